# A namespace takes nothing new once deleted, loses its Pods first, and stays until the last finalizer lets go.
$ kubectl create namespace shop
namespace/shop created
$ sleep 2
$ kubectl -n shop create deployment web --image=busybox:1.36 -- sleep 3600
deployment.apps/web created
$ kubectl -n shop create configmap held
configmap/held created
$ kubectl -n shop patch configmap held -p '{"metadata":{"finalizers":["example.com/hold"]}}'
configmap/held patched
$ kubectl -n shop rollout status deployment/web
Waiting for deployment "web" rollout to finish: 0 of 1 updated replicas are available...
deployment "web" successfully rolled out
$ kubectl delete namespace shop --wait=false
namespace "shop" deleted
$ sleep 15
$ kubectl get ns shop
NAME   STATUS        AGE
shop   Terminating   19s
$ kubectl -n shop get deploy,rs,po,cm
NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/web   0/1     0            0           17s

NAME                             DESIRED   CURRENT   READY   AGE
replicaset.apps/web-5bb9c88949   1         0         0       17s

NAME                       READY   STATUS        RESTARTS   AGE
pod/web-5bb9c88949-9bwzm   1/1     Terminating   0          17s

NAME                         DATA   AGE
configmap/held               0      17s
configmap/kube-root-ca.crt   1      19s
$ kubectl get ns shop -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
NamespaceDeletionDiscoveryFailure=False ResourcesDiscovered: All resources successfully discovered
NamespaceDeletionGroupVersionParsingFailure=False ParsedGroupVersions: All legacy kube types successfully parsed
NamespaceDeletionContentFailure=False ContentDeleted: All content successfully deleted, may be waiting on finalization
NamespaceContentRemaining=False ContentRemoved: All content successfully removed
NamespaceFinalizersRemaining=False ContentHasNoFinalizers: All content-preserving finalizers finished
$ kubectl -n shop run late --image=nginx
Error from server (Forbidden): pods "late" is forbidden: unable to create new content in namespace shop because it is being terminated
[1]
$ sleep 60
$ kubectl -n shop get deploy,rs,po,cm,sa
NAME             DATA   AGE
configmap/held   0      78s
$ kubectl get ns shop -o yaml
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2027-01-02T08:33:32Z"
  deletionTimestamp: "2027-01-02T08:33:36Z"
  labels:
    kubernetes.io/metadata.name: shop
  name: shop
  resourceVersion: "201"
  uid: b86bdaae-49c7-4cee-9441-609d56e96049
spec:
  finalizers:
  - kubernetes
status:
  conditions:
  - lastTransitionTime: "2027-01-02T08:33:41Z"
    message: All resources successfully discovered
    reason: ResourcesDiscovered
    status: "False"
    type: NamespaceDeletionDiscoveryFailure
  - lastTransitionTime: "2027-01-02T08:33:41Z"
    message: All legacy kube types successfully parsed
    reason: ParsedGroupVersions
    status: "False"
    type: NamespaceDeletionGroupVersionParsingFailure
  - lastTransitionTime: "2027-01-02T08:33:41Z"
    message: All content successfully deleted, may be waiting on finalization
    reason: ContentDeleted
    status: "False"
    type: NamespaceDeletionContentFailure
  - lastTransitionTime: "2027-01-02T08:34:18Z"
    message: 'Some resources are remaining: configmaps. has 1 resource instances'
    reason: SomeResourcesRemain
    status: "True"
    type: NamespaceContentRemaining
  - lastTransitionTime: "2027-01-02T08:34:18Z"
    message: 'Some content in the namespace has finalizers remaining: example.com/hold
      in 1 resource instances'
    reason: SomeFinalizersRemain
    status: "True"
    type: NamespaceFinalizersRemaining
  phase: Terminating
$ kubectl delete namespace shop --wait=false
namespace "shop" deleted
$ kubectl -n shop patch configmap held -p '{"metadata":{"finalizers":null}}'
configmap/held patched
$ kubectl wait --for=delete namespace/shop --timeout=120s
namespace/shop condition met
$ kubectl delete namespace default
Error from server (Forbidden): namespaces "default" is forbidden: this namespace may not be deleted
[1]
