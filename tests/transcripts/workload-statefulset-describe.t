# A StatefulSet through a rollout and a restart: status, history, events and describe.
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: StatefulSet
> metadata: {name: db}
> spec:
>   replicas: 2
>   serviceName: db
>   revisionHistoryLimit: 1
>   selector: {matchLabels: {app: db}}
>   template: {metadata: {labels: {app: db}}, spec: {containers: [{name: web, image: "nginx:1.25"}]}}
> END
statefulset.apps/db created
$ kubectl rollout status sts/db --timeout=120s; sleep 2; kubectl describe sts db
Waiting for 2 pods to be ready...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
partitioned roll out complete: 2 new pods have been updated...
Name:               db
Namespace:          default
CreationTimestamp:  Sat, 02 Jan 2027 09:24:41 +0000
Selector:           app=db
Labels:             <none>
Annotations:        <none>
Replicas:           2 desired | 2 total
Update Strategy:    RollingUpdate
  Partition:        0
Pods Status:        2 Running / 0 Waiting / 0 Succeeded / 0 Failed
Pod Template:
  Labels:  app=db
  Containers:
   web:
    Image:         nginx:1.25
    Port:          <none>
    Host Port:     <none>
    Environment:   <none>
    Mounts:        <none>
  Volumes:         <none>
  Node-Selectors:  <none>
  Tolerations:     <none>
Volume Claims:     <none>
Events:
  Type    Reason            Age   From                    Message
  ----    ------            ----  ----                    -------
  Normal  SuccessfulCreate  9s    statefulset-controller  create Pod db-0 in StatefulSet db successful
  Normal  SuccessfulCreate  5s    statefulset-controller  create Pod db-1 in StatefulSet db successful
$ for v in 26 27; do kubectl set image sts/db web=nginx:1.$v; kubectl rollout status sts/db --timeout=120s; done; sleep 3
statefulset.apps/db image updated
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
Waiting for partitioned roll out to finish: 1 out of 2 new pods have been updated...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
partitioned roll out complete: 2 new pods have been updated...
statefulset.apps/db image updated
Waiting for 1 pods to be ready...
Waiting for partitioned roll out to finish: 1 out of 2 new pods have been updated...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
partitioned roll out complete: 2 new pods have been updated...
$ kubectl get sts db -o jsonpath='{.status}'
{"availableReplicas":2,"collisionCount":0,"currentReplicas":2,"currentRevision":"db-789d559877","observedGeneration":3,"readyReplicas":2,"replicas":2,"updateRevision":"db-789d559877","updatedReplicas":2}
$ kubectl rollout history sts/db; kubectl rollout history sts/db --revision=3
statefulset.apps/db 
REVISION  CHANGE-CAUSE
2         <none>
3         <none>

statefulset.apps/db with revision #3
Pod Template:
  Labels:	app=db
  Containers:
   web:
    Image:	nginx:1.27
    Port:	<none>
    Host Port:	<none>
    Environment:	<none>
    Mounts:	<none>
  Volumes:	<none>
  Node-Selectors:	<none>
  Tolerations:	<none>

$ kubectl rollout undo sts/db; kubectl rollout status sts/db --timeout=120s; sleep 2; kubectl rollout history sts/db; kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,READY:.status.containerStatuses[0].ready
statefulset.apps/db rolled back
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
Waiting for partitioned roll out to finish: 1 out of 2 new pods have been updated...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
partitioned roll out complete: 2 new pods have been updated...
statefulset.apps/db 
REVISION  CHANGE-CAUSE
3         <none>
4         <none>

NAME   IMAGE        READY
db-0   nginx:1.26   true
db-1   nginx:1.26   true
$ kubectl get events --field-selector involvedObject.kind=StatefulSet -o custom-columns=:.reason --no-headers | sort -u
SuccessfulCreate
SuccessfulDelete
$ kubectl delete sts db --cascade=orphan; sleep 3
statefulset.apps "db" deleted from default namespace
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: StatefulSet
> metadata: {name: db}
> spec:
>   replicas: 1
>   serviceName: db
>   selector: {matchLabels: {app: db}}
>   template: {metadata: {labels: {app: db}}, spec: {containers: [{name: web, image: "nginx:1.26"}]}}
> END
statefulset.apps/db created
$ sleep 10; kubectl get pods; kubectl rollout history sts/db
NAME   READY   STATUS    RESTARTS   AGE
db-0   1/1     Running   0          19s
statefulset.apps/db 
REVISION  CHANGE-CAUSE
3         <none>
4         <none>

