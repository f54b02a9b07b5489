# Foreground deletion waits for dependents, a finalizer holds the whole chain, and a dangling owner means deletion.
$ kubectl create deployment web --image=nginx:1.25 --replicas=2
deployment.apps/web created
$ kubectl rollout status deployment/web
Waiting for deployment "web" rollout to finish: 0 of 2 updated replicas are available...
Waiting for deployment "web" rollout to finish: 1 of 2 updated replicas are available...
deployment "web" successfully rolled out
$ POD=$(kubectl get pods -o name | head -1)
$ kubectl patch $POD -p '{"metadata":{"finalizers":["example.com/hold"]}}'
pod/web-7f8f9d5f9d-wkscw patched
$ kubectl delete deployment web --cascade=foreground --wait=false
deployment.apps "web" deleted from default namespace
$ sleep 12
$ kubectl get deploy,rs,po -o custom-columns=KIND:.kind,FINALIZERS:.metadata.finalizers,GRACE:.metadata.deletionGracePeriodSeconds,GENERATION:.metadata.generation
KIND         FINALIZERS             GRACE   GENERATION
Deployment   [foregroundDeletion]   0       2
ReplicaSet   [foregroundDeletion]   0       2
Pod          [example.com/hold]     0       2
$ kubectl get deploy,rs,po
NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/web   0/2     0            0           16s

NAME                             DESIRED   CURRENT   READY   AGE
replicaset.apps/web-7f8f9d5f9d   2         0         0       16s

NAME                       READY   STATUS      RESTARTS   AGE
pod/web-7f8f9d5f9d-wkscw   0/1     Completed   0          16s
$ kubectl patch $POD --type=json -p '[{"op":"remove","path":"/metadata/finalizers"}]'
pod/web-7f8f9d5f9d-wkscw patched
$ sleep 6
$ kubectl get deploy,rs,po
No resources found in default namespace.
$ kubectl create deployment web --image=nginx:1.25 --replicas=2
deployment.apps/web created
$ kubectl rollout status deployment/web
Waiting for deployment "web" rollout to finish: 0 of 2 updated replicas are available...
Waiting for deployment "web" rollout to finish: 1 of 2 updated replicas are available...
deployment "web" successfully rolled out
$ BEFORE=$(kubectl get pods -o name)
$ kubectl delete rs -l app=web --cascade=orphan
replicaset.apps "web-7f8f9d5f9d" deleted from default namespace
$ sleep 10
$ kubectl get rs
NAME             DESIRED   CURRENT   READY   AGE
web-7f8f9d5f9d   2         2         2       11s
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.ownerReferences[*].kind}{"\n"}{end}'
ReplicaSet
ReplicaSet
$ kubectl delete rs -l app=web
replicaset.apps "web-7f8f9d5f9d" deleted from default namespace
$ sleep 10
$ kubectl get rs,po
NAME                             DESIRED   CURRENT   READY   AGE
replicaset.apps/web-7f8f9d5f9d   2         2         2       10s

NAME                       READY   STATUS    RESTARTS   AGE
pod/web-7f8f9d5f9d-6s7pw   1/1     Running   0          10s
pod/web-7f8f9d5f9d-ddkj7   1/1     Running   0          10s
$ kubectl rollout history deploy/web
deployment.apps/web 
REVISION  CHANGE-CAUSE
1         <none>

$ kubectl create configmap parent; kubectl create configmap other
configmap/parent created
configmap/other created
$ OWNER=$(kubectl get cm parent -o jsonpath='{.metadata.uid}'); OTHER=$(kubectl get cm other -o jsonpath='{.metadata.uid}')
$ kubectl apply -f - <<END
> apiVersion: v1
> kind: ConfigMap
> metadata:
>   name: child
>   ownerReferences:
>   - {apiVersion: v1, kind: ConfigMap, name: parent, uid: $OWNER}
>   - {apiVersion: v1, kind: ConfigMap, name: other, uid: $OTHER}
> ---
> apiVersion: v1
> kind: ConfigMap
> metadata:
>   name: dangling
>   ownerReferences:
>   - {apiVersion: v1, kind: ConfigMap, name: parent, uid: 00000000-0000-0000-0000-000000000000}
> END
configmap/child created
configmap/dangling created
$ kubectl delete cm parent
configmap "parent" deleted from default namespace
$ sleep 6
$ kubectl get cm -o custom-columns=NAME:.metadata.name,OWNERS:.metadata.ownerReferences[*].name
NAME               OWNERS
child              other
kube-root-ca.crt   <none>
other              <none>
$ kubectl delete cm other kube-root-ca.crt
configmap "other" deleted from default namespace
configmap "kube-root-ca.crt" deleted from default namespace
$ sleep 6
$ kubectl get cm,sa
NAME                         DATA   AGE
configmap/kube-root-ca.crt   1      6s

NAME                     SECRETS   AGE
serviceaccount/default   0         64s
