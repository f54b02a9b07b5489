# A node may be named with its type, and the old spellings of --dry-run are warned of once.
$ kubectl cordon nothing/worker-1
error: the server doesn't have a resource type "nothing"
[1]
$ kubectl cordon no/worker-1
node/worker-1 cordoned
$ kubectl uncordon Node/worker-1
node/worker-1 uncordoned
$ kubectl drain worker-1 --dry-run 2>&1 | sed 's/^W.*helpers.go/helpers.go/'
helpers.go:731] --dry-run is deprecated and can be replaced with --dry-run=client.
node/worker-1 cordoned (dry run)
node/worker-1 drained (dry run)
$ kubectl drain nodes/worker-1 --dry-run=true 2>&1 | sed 's/^W.*helpers.go/helpers.go/'
helpers.go:745] --dry-run=true is deprecated (boolean value) and can be replaced with --dry-run=client.
node/worker-1 cordoned (dry run)
node/worker-1 drained (dry run)
$ kubectl cordon worker-1 --dry-run=false 2>&1 | sed 's/^W.*helpers.go/helpers.go/'
helpers.go:748] --dry-run=false is deprecated (boolean value) and can be replaced with --dry-run=none.
node/worker-1 cordoned
$ kubectl get nodes -o 'custom-columns=NAME:.metadata.name,CLOSED:.spec.unschedulable'
NAME       CLOSED
worker-1   true
worker-2   <none>
worker-3   <none>
