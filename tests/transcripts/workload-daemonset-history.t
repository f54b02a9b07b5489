# A revision that is still in use is never deleted. For a DaemonSet it counts towards `revisionHistoryLimit`, and for a
# StatefulSet it does not.
$ workload() { echo "{apiVersion: apps/v1, kind: $1, metadata: {name: $2}, spec: {revisionHistoryLimit: 2,
>   updateStrategy: {type: OnDelete}, selector: {matchLabels: {app: $2}},
>   template: {metadata: {labels: {app: $2}}, spec: {containers: [{name: main, image: 'nginx:1.21'}]}}}}" | kubectl apply -f -; }
$ workload DaemonSet agent; workload StatefulSet db; sleep 6
daemonset.apps/agent created
statefulset.apps/db created
$ for tag in 1.22 1.23 1.24 1.25; do kubectl set image ds/agent sts/db main=nginx:$tag >/dev/null; sleep 2; done
$ kubectl get controllerrevisions -o custom-columns=NAME:.metadata.name,REVISION:.revision
NAME               REVISION
agent-5cf6df6996   5
agent-6f6b5487dd   1
agent-84b5c85589   4
db-5849c676dd      3
db-694b4d67d       1
db-7c6fd665f8      5
db-869b944bf9      4
