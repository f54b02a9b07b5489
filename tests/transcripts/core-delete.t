# delete: waiting, grace periods, finalizers and what it prints.
$ for p in a b c d; do kubectl run $p --image=busybox -l set=x -- sleep 3600; done
pod/a created
pod/b created
pod/c created
pod/d created
$ kubectl wait --for=condition=Ready pods --all --timeout=60s
pod/a condition met
pod/b condition met
pod/c condition met
pod/d condition met
$ kubectl delete pod a nope --dry-run=server
pod "a" deleted from default namespace (server dry run)
Error from server (NotFound): pods "nope" not found
[1]
$ kubectl delete pod a --now --grace-period=3
error: --now and --grace-period cannot be specified together
[1]
$ kubectl delete pod a --force --grace-period=3 --dry-run=client
error: --force and --grace-period greater than 0 cannot be specified together
[1]
$ kubectl delete pod a --force --dry-run=client
Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
pod "a" force deleted from default namespace (dry run)
$ kubectl delete pod a --cascade=maybe
error: invalid cascade value (maybe). Must be "background", "foreground", or "orphan"
[1]
$ kubectl delete pod a -o yaml
error: unexpected -o output mode: yaml. We only support '-o name'
[1]
$ kubectl delete pod a --timeout=2s
pod "a" deleted from default namespace
error: timed out waiting for the condition on pods/a
[1]
$ kubectl get pod a -o jsonpath='{.metadata.deletionGracePeriodSeconds}'
30
$ kubectl delete pod a --grace-period=0
pod "a" deleted from default namespace
$ kubectl delete pod b --force
Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
pod "b" force deleted from default namespace
$ kubectl delete pod c --now -o name
pod/c
$ kubectl delete pod d --grace-period=20 --wait=false
pod "d" deleted from default namespace
$ kubectl get pods -o custom-columns=NAME:.metadata.name,GRACE:.metadata.deletionGracePeriodSeconds
NAME   GRACE
d      20
$ kubectl delete pod nope --ignore-not-found
$ kubectl delete pod nope none
Error from server (NotFound): pods "nope" not found
Error from server (NotFound): pods "none" not found
[1]
$ kubectl delete pod nope -n nowhere
Error from server (NotFound): pods "nope" not found
[1]
$ kubectl delete pods -l set=y
No resources found
$ kubectl delete sts --all
No resources found
$ kubectl create ns shop; kubectl -n shop create deploy web --image=nginx -r 0; kubectl -n shop expose deploy web --port=80; sleep 2
namespace/shop created
deployment.apps/web created
service/web exposed
$ kubectl delete all -l app=web -A --dry-run=client
service "web" deleted from shop namespace (dry run)
deployment.apps "web" deleted from shop namespace (dry run)
replicaset.apps "web-64c966cf88" deleted from shop namespace (dry run)
$ kubectl -n shop delete deploy,svc web --cascade=false
warning: --cascade=false is deprecated (boolean value) and can be replaced with --cascade=orphan.
deployment.apps "web" deleted from shop namespace
service "web" deleted from shop namespace
$ kubectl -n shop delete all --all
replicaset.apps "web-64c966cf88" deleted from shop namespace
$ kubectl create cm held; kubectl patch cm held -p '{"metadata":{"finalizers":["example.com/hold"]}}'
configmap/held created
configmap/held patched
$ kubectl delete cm held --timeout=2s
configmap "held" deleted from default namespace
error: timed out waiting for the condition on configmaps/held
[1]
$ kubectl create cm held --dry-run=client -o yaml | kubectl apply -f - 2>&1 | tail -n 2
Warning: Detected changes to resource held which is currently being deleted.
configmap/held configured
$ kubectl delete ns default
Error from server (Forbidden): namespaces "default" is forbidden: this namespace may not be deleted
[1]
$ kubectl delete ns shop -n shop
Warning: deleting cluster-scoped resources, not scoped to the provided namespace
namespace "shop" deleted
$ kubectl get ns shop
Error from server (NotFound): namespaces "shop" not found
[1]
