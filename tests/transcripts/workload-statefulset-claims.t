# Retention policies, a claim that is in use, and a volume that holds its Pod to one node.
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: StatefulSet
> metadata: {name: db}
> spec:
>   replicas: 2
>   serviceName: db
>   persistentVolumeClaimRetentionPolicy: {whenScaled: Delete, whenDeleted: Retain}
>   volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
>   selector: {matchLabels: {app: db}}
>   template: {metadata: {labels: {app: db}}, spec: {containers: [{name: web, image: "nginx:1.25"}]}}
> END
statefulset.apps/db created
$ kubectl rollout status sts/db --timeout=120s
Waiting for 2 pods to be ready...
Waiting for 1 pods to be ready...
Waiting for 1 pods to be ready...
partitioned roll out complete: 2 new pods have been updated...
$ kubectl get pvc data-db-0 -o jsonpath='{.metadata.labels} {.metadata.finalizers} {.status}'; echo; kubectl get pv --sort-by=.spec.claimRef.name
{"app":"db"} ["kubernetes.io/pvc-protection"] {"accessModes":["ReadWriteOnce"],"capacity":{"storage":"1Gi"},"phase":"Bound"}
NAME                                       CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS   CLAIM               STORAGECLASS   VOLUMEATTRIBUTESCLASS   REASON   AGE
pvc-5e2d29c5-d888-4979-9f61-8f86f205aa90   1Gi        RWO            Retain           Bound    default/data-db-0   standard       <unset>                          6s
pvc-d43e8a04-9c1c-42ab-97e7-4831f6560ef2   1Gi        RWO            Retain           Bound    default/data-db-1   standard       <unset>                          3s
$ NODE=$(kubectl get pod db-1 -o jsonpath='{.spec.nodeName}'); kubectl cordon $NODE >/dev/null; kubectl delete pod db-1; sleep 6
pod "db-1" deleted from default namespace
$ kubectl get pod db-1 -o jsonpath='{.status.conditions[0].message}'; kubectl uncordon $NODE >/dev/null
0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match PersistentVolume's node affinity. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
$ kubectl rollout status sts/db --timeout=120s; kubectl scale sts db --replicas=1; sleep 14; kubectl get pvc -o name
Waiting for 1 pods to be ready...
partitioned roll out complete: 2 new pods have been updated...
statefulset.apps/db scaled
persistentvolumeclaim/data-db-0
$ kubectl get pv --sort-by=.spec.claimRef.name -o custom-columns=:.spec.claimRef.name,:.status.phase
            
data-db-0   Bound
data-db-1   Released
$ kubectl delete pvc data-db-0 --wait=false; sleep 3; kubectl get pvc
persistentvolumeclaim "data-db-0" deleted from default namespace
NAME        STATUS        VOLUME                                     CAPACITY   ACCESS MODES   STORAGECLASS   VOLUMEATTRIBUTESCLASS   AGE
data-db-0   Terminating   pvc-5e2d29c5-d888-4979-9f61-8f86f205aa90   1Gi        RWO            standard       <unset>                 33s
$ kubectl patch sts db -p '{"spec":{"replicas":2,"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Delete"}}}'; sleep 14
statefulset.apps/db patched
$ kubectl get pvc -o custom-columns=:.metadata.name,:.metadata.ownerReferences[*].kind
            
data-db-0   StatefulSet
data-db-1   StatefulSet
$ kubectl delete sts db; sleep 14; kubectl get pvc,pods
statefulset.apps "db" deleted from default namespace
No resources found in default namespace.
