# With `whenScaled: Delete`, a surplus Pod owns its claim only once the Pods that are wanted are healthy.
$ kubectl apply -f - <<'END'
> {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {selector: {matchLabels: {app: db}},
>   persistentVolumeClaimRetentionPolicy: {whenScaled: Delete},
>   volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}],
>   template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'nginx:0.404'}]}}}}
> END
statefulset.apps/db created
$ sleep 4; kubectl patch sts db -p 'spec: {ordinals: {start: 1}}'; sleep 4
statefulset.apps/db patched
$ kubectl get pvc -o custom-columns=NAME:.metadata.name,OWNER:.metadata.ownerReferences[0].name
NAME        OWNER
data-db-0   <none>
data-db-1   <none>
