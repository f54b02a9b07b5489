# `type: RollingUpdate` alone gets no partition by default. A deleted Pod then comes back from the old revision if its
# ordinal is below the number of old Pods that are left.
$ kubectl apply -f - <<'END'
> {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 3, podManagementPolicy: Parallel,
>   updateStrategy: {type: RollingUpdate}, selector: {matchLabels: {app: db}},
>   volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}],
>   template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: 'nginx:1.25'}]}}}}
> END
statefulset.apps/db created
$ kubectl wait sts/db --for=jsonpath='{.status.readyReplicas}'=3 --timeout=90s
statefulset.apps/db condition met
$ kubectl set image sts/db main=nginx:0.404; sleep 8
statefulset.apps/db image updated
$ kubectl delete pod db-0; sleep 6
pod "db-0" deleted from default namespace
$ kubectl delete pod db-1; sleep 3
pod "db-1" deleted from default namespace
$ kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image
NAME   IMAGE
db-0   nginx:1.25
db-1   nginx:0.404
db-2   nginx:0.404
# A claim names the provisioner that it waited for.
$ kubectl get pvc data-db-0 -o yaml | grep storage-provisioner
    volume.beta.kubernetes.io/storage-provisioner: example.com/local-path
    volume.kubernetes.io/storage-provisioner: example.com/local-path
