# A Pod on a lost node keeps its name, and so is not replaced until it is deleted by force.
$ kubectl cordon worker-1 worker-3
node/worker-1 cordoned
node/worker-3 cordoned
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: StatefulSet
> metadata: {name: db}
> spec:
>   serviceName: db
>   selector: {matchLabels: {app: db}}
>   template: {metadata: {labels: {app: db}}, spec: {tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 5}], containers: [{name: web, image: "nginx:1.25"}]}}
> ---
> apiVersion: apps/v1
> kind: DaemonSet
> metadata: {name: agent}
> spec:
>   selector: {matchLabels: {app: agent}}
>   template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: web, image: "nginx:1.25"}]}}
> END
statefulset.apps/db created
daemonset.apps/agent created
$ kubectl rollout status sts/db; kubectl rollout status ds/agent; kubectl uncordon worker-1; sim node disconnect worker-2; sleep 85
Waiting for 1 pods to be ready...
partitioned roll out complete: 1 new pods have been updated...
daemon set "agent" successfully rolled out
node/worker-1 uncordoned
node/worker-2 disconnected
$ kubectl get sts,ds; kubectl get pod db-0
NAME                  READY   AGE
statefulset.apps/db   0/1     92s

NAME                   DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
daemonset.apps/agent   2         2         2       2            2           <none>          92s
NAME   READY   STATUS        RESTARTS   AGE
db-0   1/1     Terminating   0          92s
$ kubectl get ds agent -o jsonpath='{.status}'
{"currentNumberScheduled":2,"desiredNumberScheduled":2,"numberAvailable":2,"numberMisscheduled":1,"numberReady":2,"observedGeneration":1,"updatedNumberScheduled":2}
$ kubectl delete pod db-0 --force; sleep 8; kubectl get pod db-0 -o custom-columns=:.status.phase,:.spec.nodeName
Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
pod "db-0" force deleted from default namespace
          
Running   worker-1
