# Parallel with a start ordinal, OnDelete, and moving the range of ordinals.
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: StatefulSet
> metadata: {name: db}
> spec:
>   replicas: 3
>   podManagementPolicy: Parallel
>   ordinals: {start: 5}
>   updateStrategy: {type: OnDelete}
>   minReadySeconds: 25
>   selector: {matchLabels: {app: db}}
>   template: {metadata: {labels: {app: db}}, spec: {containers: [{name: web, image: "nginx:1.25"}]}}
> END
statefulset.apps/db created
$ sleep 14; kubectl get pods; kubectl get sts db -o jsonpath='{.status}'
NAME   READY   STATUS    RESTARTS   AGE
db-5   1/1     Running   0          15s
db-6   1/1     Running   0          15s
db-7   1/1     Running   0          15s
{"availableReplicas":0,"collisionCount":0,"currentReplicas":3,"currentRevision":"db-5cb7d4b9d7","observedGeneration":1,"readyReplicas":3,"replicas":3,"updateRevision":"db-5cb7d4b9d7","updatedReplicas":3}
$ sleep 22; kubectl rollout status sts/db
error: rollout status is only available for RollingUpdate strategy type
[1]
$ kubectl set image sts/db web=nginx:1.26; sleep 4; kubectl delete pod db-6; sleep 8; kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,READY:.status.containerStatuses[0].ready
statefulset.apps/db image updated
pod "db-6" deleted from default namespace
NAME   IMAGE        READY
db-5   nginx:1.25   true
db-6   nginx:1.26   true
db-7   nginx:1.25   true
$ kubectl get sts db -o jsonpath='{.status.currentReplicas} {.status.updatedReplicas} {.status.availableReplicas}'
2 1 2
$ kubectl patch sts db -p '{"spec":{"ordinals":{"start":6}}}'; sleep 10; kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,READY:.status.containerStatuses[0].ready
statefulset.apps/db patched
NAME   IMAGE        READY
db-6   nginx:1.26   true
db-7   nginx:1.25   true
db-8   nginx:1.26   true
$ kubectl get controllerrevisions --sort-by=.revision; kubectl get sts -o wide
NAME            CONTROLLER            REVISION   AGE
db-5cb7d4b9d7   statefulset.apps/db   1          76s
db-7f7464c7cd   statefulset.apps/db   2          36s
NAME   READY   AGE   CONTAINERS   IMAGES
db     3/3     83s   web          nginx:1.26
