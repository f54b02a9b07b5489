# What admission adds to the Pods of a controller, and what it refuses although the template passed.
$ deploy() { printf '%s\n' 'apiVersion: apps/v1' 'kind: Deployment' "metadata: {name: $1}" "spec: {selector: {matchLabels: {app: $1}}, template: {metadata: {labels: {app: $1}}, spec: {$2}}}" | kubectl apply -f -; }
$ printf '%s\n' 'apiVersion: v1' 'kind: ServiceAccount' 'metadata: {name: quiet}' 'automountServiceAccountToken: false' 'imagePullSecrets: [{name: registry}]' | kubectl apply -f -
serviceaccount/quiet created
$ deploy quiet 'serviceAccountName: quiet, containers: [{name: c, image: nginx}]'
deployment.apps/quiet created
$ deploy loud 'serviceAccountName: quiet, automountServiceAccountToken: true, imagePullSecrets: [{name: own}], containers: [{name: c, image: nginx}]'
deployment.apps/loud created
$ deploy nobody 'serviceAccountName: nobody, containers: [{name: c, image: nginx}]'
deployment.apps/nobody created
$ deploy spaced 'containers: [{name: c, image: "nginx "}]'
deployment.apps/spaced created
$ deploy urgent 'priorityClassName: urgent, containers: [{name: c, image: nginx}]'
deployment.apps/urgent created
$ sleep 8
$ for app in quiet loud; do kubectl get pods -l app=$app -o jsonpath='{.items[0].spec.imagePullSecrets} {.items[0].spec.volumes[*].name}{"\n"}'; done
[{"name":"registry"}] 
[{"name":"own"}] kube-api-access-hgcts
$ for app in nobody spaced urgent; do kubectl get deploy $app -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}{"\n"}'; done
pods "nobody-6d68cbf68d-" is forbidden: error looking up service account default/nobody: serviceaccount "nobody" not found
Pod "spaced-6776cf867-v7x24" is invalid: spec.containers[0].image: Invalid value: "nginx ": must not have leading or trailing whitespace
pods "urgent-84db45f9c7-" is forbidden: no PriorityClass with name urgent was found
$ kubectl create namespace leaving; kubectl delete namespace leaving --wait=false; sleep 1; kubectl -n leaving create configmap a
namespace/leaving created
namespace "leaving" deleted
error: failed to create configmap: configmaps "a" is forbidden: unable to create new content in namespace leaving because it is being terminated
[1]
$ kubectl create service clusterip far --tcp=80 --clusterip=192.168.0.1
error: failed to create ClusterIP service: Service "far" is invalid: spec.clusterIPs: Invalid value: ["192.168.0.1"]: failed to allocate IP 192.168.0.1: the provided network does not match the current range
[1]
$ kubectl create service nodeport low --tcp=80 --node-port=8080
error: failed to create NodePort service: Service "low" is invalid: spec.ports[0].nodePort: Invalid value: 8080: provided port is not in the valid range. The range of valid ports is 30000-32767
[1]
$ kubectl patch deploy quiet -p '{"metadata":{"finalizers":["mine"]}}'
The Deployment "quiet" is invalid: metadata.finalizers[0]: Invalid value: "mine": name is neither a standard finalizer name nor is it fully qualified
[1]
$ kubectl patch deploy quiet -p '{"spec":{"template":{"spec":{"containers":[{"name":"c","resources":{"limits":{"memory":"100m"}}}]}}}}' --dry-run=server
Warning: spec.template.spec.containers[0].resources.limits[memory]: fractional byte value "100m" is invalid, must be an integer
deployment.apps/quiet patched
$ kubectl label namespace default kubernetes.io/metadata.name-; kubectl get namespace default --show-labels
namespace/default unlabeled
NAME      STATUS   AGE   LABELS
default   Active   24s   kubernetes.io/metadata.name=default
