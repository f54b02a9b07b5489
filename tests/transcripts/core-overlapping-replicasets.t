# Two ReplicaSets with one selector each keep their own Pod, and neither counts or deletes the other's.
$ for name in left right; do kubectl apply -f - <<END
> apiVersion: apps/v1
> kind: ReplicaSet
> metadata: {name: $name}
> spec:
>   selector: {matchLabels: {app: shared}}
>   template:
>     metadata: {labels: {app: shared}}
>     spec: {containers: [{name: web, image: "nginx:1.25"}]}
> END
> done
replicaset.apps/left created
replicaset.apps/right created
$ sleep 10; kubectl get rs
NAME    DESIRED   CURRENT   READY   AGE
left    1         1         1       11s
right   1         1         1       10s
$ kubectl get pods -l app=shared -o 'custom-columns=NAME:.metadata.name,OWNER:.metadata.ownerReferences[0].name'
NAME          OWNER
left-dtzts    left
right-zsxd2   right
$ kubectl get events --field-selector involvedObject.kind=ReplicaSet -o custom-columns=:.involvedObject.name,:.reason --no-headers | sort
left    SuccessfulCreate
right   SuccessfulCreate
