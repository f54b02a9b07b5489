# A refused request is tried again after 5 ms, then 10, 20 and so on, and a Job's after 1 s, then 2 and 4. From the
# tenth message on, the events are folded into one.
$ kubectl create quota none --hard=pods=0; sleep 3
resourcequota/none created
$ workload() { echo "{apiVersion: apps/v1, kind: $1, metadata: {name: app}, spec: {selector: {matchLabels: {app: $1}},
>   template: {metadata: {labels: {app: $1}}, spec: {containers: [{name: main, image: nginx}]}}}}"; echo ---; }
$ for kind in ReplicaSet StatefulSet DaemonSet; do workload $kind; done | kubectl apply -f -
replicaset.apps/app created
statefulset.apps/app created
daemonset.apps/app created
$ kubectl create job app --image=nginx; sleep 24
job.batch/app created
$ kubectl get events --field-selector reason=FailedCreate -o custom-columns=:.involvedObject.kind,:.count,:.message --no-headers |
>   awk '{print $1, "x" $2, $3}' | sort | uniq -c
      9 DaemonSet x1 Error
      1 DaemonSet x4 (combined
      5 Job x1 Error
      9 ReplicaSet x1 Error
      1 ReplicaSet x4 (combined
      1 StatefulSet x13 create
