# A Service's selector cannot hold expressions.
$ workload() { echo "{apiVersion: apps/v1, kind: $1, metadata: {name: $2}, spec: {replicas: 0,
>   selector: {$3 matchExpressions: [{key: app, operator: In, values: [a, b]}, {key: old, operator: DoesNotExist}]},
>   template: {metadata: {labels: {app: a}}, spec: {containers: [{name: main, image: nginx}]}}}}" | kubectl apply -f -; }
$ for kind in ReplicaSet Deployment; do workload $kind only; workload $kind both 'matchLabels: {app: a},'; done
replicaset.apps/only created
replicaset.apps/both created
deployment.apps/only created
deployment.apps/both created
$ kubectl expose rs only --port=80
error: couldn't retrieve selectors via --selector flag or introspection: invalid replicaset: no selectors, therefore cannot be exposed
[1]
$ kubectl expose rs both --port=80
error: couldn't retrieve selectors via --selector flag or introspection: couldn't convert expressions - "[{Key:app Operator:In Values:[a b]} {Key:old Operator:DoesNotExist Values:[]}]" to map-based selector format
[1]
$ kubectl expose deployment only --port=80
error: couldn't retrieve selectors via --selector flag or introspection: invalid deployment: no selectors, therefore cannot be exposed
[1]
$ kubectl expose deployment both --port=80
error: couldn't retrieve selectors via --selector flag or introspection: couldn't convert expressions - "[{Key:app Operator:In Values:[a b]} {Key:old Operator:DoesNotExist Values:[]}]" to map-based selector format
[1]
