# With OrderedReady a new retention policy reaches claims in order, and stops at a Pod that runs but is not ready.
$ make() {
>   kubectl apply -f - <<END
> {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: $1}, spec: {replicas: 3, serviceName: $1, podManagementPolicy: $2,
>   updateStrategy: {type: OnDelete}, selector: {matchLabels: {app: $1}},
>   volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}],
>   template: {metadata: {labels: {app: $1}}, spec: {containers: [{name: main, image: 'nginx:1.26'}]}}}}
> END
> }
$ owners() { kubectl get pvc -o 'custom-columns=NAME:.metadata.name,OWNER:.metadata.ownerReferences[*].name'; }
$ make ordered OrderedReady; make parallel Parallel; make pending OrderedReady
statefulset.apps/ordered created
statefulset.apps/parallel created
statefulset.apps/pending created
$ for set in ordered parallel pending; do kubectl wait statefulset $set --for=jsonpath='{.status.readyReplicas}'=3 --timeout=90s; done
statefulset.apps/ordered condition met
statefulset.apps/parallel condition met
statefulset.apps/pending condition met
$ PROBE='{"spec":{"template":{"spec":{"containers":[{"name":"main","readinessProbe":{"httpGet":{"path":"/missing","port":80}}}]}}}}'
$ kubectl patch statefulset ordered parallel -p "$PROBE"; kubectl set image statefulset/pending main=nginx:1.161
statefulset.apps/ordered patched
statefulset.apps/parallel patched
statefulset.apps/pending image updated
$ sleep 2; kubectl delete pod ordered-1 parallel-1 pending-1; sleep 12
pod "ordered-1" deleted from default namespace
pod "parallel-1" deleted from default namespace
pod "pending-1" deleted from default namespace
$ kubectl get pods -o 'custom-columns=NAME:.metadata.name,PHASE:.status.phase,READY:.status.containerStatuses[0].ready'
NAME         PHASE     READY
ordered-0    Running   true
ordered-1    Running   false
ordered-2    Running   true
parallel-0   Running   true
parallel-1   Running   false
parallel-2   Running   true
pending-0    Running   true
pending-1    Pending   false
pending-2    Running   true
$ kubectl patch statefulset ordered parallel pending -p '{"spec":{"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Delete"}}}'
statefulset.apps/ordered patched
statefulset.apps/parallel patched
statefulset.apps/pending patched
$ sleep 5; owners
NAME              OWNER
data-ordered-0    ordered
data-ordered-1    <none>
data-ordered-2    <none>
data-parallel-0   parallel
data-parallel-1   parallel
data-parallel-2   parallel
data-pending-0    pending
data-pending-1    pending
data-pending-2    <none>
$ kubectl delete statefulset ordered parallel pending; sleep 15; owners
statefulset.apps "ordered" deleted from default namespace
statefulset.apps "parallel" deleted from default namespace
statefulset.apps "pending" deleted from default namespace
NAME             OWNER
data-ordered-1   <none>
data-ordered-2   <none>
data-pending-2   <none>
