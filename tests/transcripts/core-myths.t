# Things that tutorials say, and what happens instead. The book's appendix of myths rests on this and on the other transcripts.
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
>   labels: {team: red}
> spec:
>   replicas: 4
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web, tier: front}
>     spec:
>       containers:
>       - {name: web, image: "nginx:1.25"}
> EOF
$ kubectl apply -f web.yaml; kubectl rollout status deploy/web --timeout=120s >/dev/null
deployment.apps/web created
$ kubectl get deploy,rs -o custom-columns=KIND:.kind,SELECTOR:.spec.selector.matchLabels,TEMPLATE:.spec.template.metadata.labels
KIND         SELECTOR                                    TEMPLATE
Deployment   map[app:web]                                map[app:web tier:front]
ReplicaSet   map[app:web pod-template-hash:68b5c95bdf]   map[app:web pod-template-hash:68b5c95bdf tier:front]
$ sed -i 's/team: red/team: blue/' web.yaml; kubectl apply -f web.yaml; sleep 3; kubectl get rs -o name | wc -l
deployment.apps/web configured
1
$ before=$(kubectl get rs -o name); kubectl delete -f web.yaml --cascade=foreground; kubectl apply -f web.yaml
deployment.apps "web" deleted from default namespace
deployment.apps/web created
$ kubectl rollout status deploy/web --timeout=120s >/dev/null; [ "$(kubectl get rs -o name)" = "$before" ] && echo same name
same name
$ kubectl delete $(kubectl get pods -o name | head -n 1) >/dev/null; sleep 5
$ kubectl get events --field-selector reason=SuccessfulCreate -o custom-columns=:.source.component --no-headers | sort -u
replicaset-controller
$ kubectl set env deploy/web DEBUG=1; kubectl rollout status deploy/web --timeout=120s >/dev/null
deployment.apps/web env updated
$ kubectl scale deploy/web --replicas=5; sleep 3; kubectl get rs --no-headers -o custom-columns=:.spec.replicas | sort
deployment.apps/web scaled
0
5
$ kubectl apply -f web.yaml; kubectl get deploy web -o jsonpath='{.spec.replicas} {.spec.template.spec.containers[0].env}{"\n"}'
deployment.apps/web configured
4 [{"name":"DEBUG","value":"1"}]
$ kubectl expose deploy web --port=80; sleep 8
service/web exposed
$ kubectl patch deploy web -p '{"spec":{"minReadySeconds":300,"strategy":{"rollingUpdate":{"maxUnavailable":0}}}}'
deployment.apps/web patched
$ kubectl set image deploy/web web=nginx:1.26; sleep 15; kubectl get deploy web -o custom-columns=READY:.status.readyReplicas,WANTED:.spec.replicas; kubectl get deploy web --no-headers | awk '{print $2}'
deployment.apps/web image updated
READY   WANTED
5       4
5/4
$ kubectl get endpointslices -l kubernetes.io/service-name=web -o jsonpath='{.items[*].endpoints[*].conditions.ready}{"\n"}'
true true true true true
$ kubectl delete deploy web --cascade=foreground
deployment.apps "web" deleted from default namespace
$ kubectl create deployment wide --image=nginx:1.161 --replicas=10; sleep 8; kubectl get rs
deployment.apps/wide created
NAME              DESIRED   CURRENT   READY   AGE
wide-546db68b7d   10        10        0       8s
$ kubectl set image deploy/wide nginx=nginx:1.162; sleep 5
deployment.apps/wide image updated
$ kubectl get events --field-selector involvedObject.name=wide -o custom-columns=:.message --no-headers | grep -o 'from 0 to [0-9]*'
from 0 to 10
from 0 to 3
$ kubectl delete deploy wide --cascade=foreground
deployment.apps "wide" deleted from default namespace
$ sed 's/replicas: 4/replicas: 1\n  progressDeadlineSeconds: 5/; s/"nginx:1.25"/&, envFrom: [{configMapRef: {name: late}}]/' web.yaml | kubectl apply -f -
deployment.apps/web created
$ kubectl rollout status deploy/web >/dev/null
error: deployment "web" exceeded its progress deadline
[1]
$ kubectl create configmap late; kubectl wait --for=condition=Available deploy/web --timeout=90s; sleep 3; kubectl rollout status deploy/web
configmap/late created
deployment.apps/web condition met
deployment "web" successfully rolled out
$ kubectl delete deploy web --cascade=foreground
deployment.apps "web" deleted from default namespace
$ sed 's/Deployment/ReplicaSet/; s/replicas: 4/replicas: 1/' web.yaml | kubectl apply -f -; sleep 3
replicaset.apps/web created
$ kubectl set image rs/web web=nginx:1.26; kubectl scale rs/web --replicas=2; sleep 4
replicaset.apps/web image updated
replicaset.apps/web scaled
$ kubectl get pods --no-headers -o 'custom-columns=:.spec.containers[0].image' | sort; kubectl delete rs web --cascade=foreground
nginx:1.25
nginx:1.26
replicaset.apps "web" deleted from default namespace
$ sed 's/Deployment/StatefulSet/; s/replicas: 4/replicas: 1/' web.yaml | kubectl apply -f -; sleep 5
statefulset.apps/web created
$ kubectl get rs,controllerrevisions,pods -o 'custom-columns=KIND:.kind,OWNER:.metadata.ownerReferences[0].kind'
KIND                 OWNER
ControllerRevision   StatefulSet
Pod                  StatefulSet
