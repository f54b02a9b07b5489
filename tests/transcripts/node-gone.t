# A lost node's conditions, its Pods' conditions, the out-of-service taint, and the Pods of a deleted node.
$ on() { kubectl run $1 --image=nginx:1.25 --overrides="{\"spec\":{\"nodeName\":\"$2\"}}"; }
$ on one worker-1; on two worker-2; on three worker-3; on nowhere worker-9
pod/one created
pod/two created
pod/three created
pod/nowhere created
$ sleep 8; sim node disconnect worker-1; sim node disconnect worker-2; kubectl get pods
node/worker-1 disconnected
node/worker-2 disconnected
NAME      READY   STATUS    RESTARTS   AGE
nowhere   0/1     Pending   0          9s
one       1/1     Running   0          17s
three     1/1     Running   0          12s
two       1/1     Running   0          14s
$ sleep 80; kubectl get nodes; kubectl get pods
NAME       STATUS     ROLES    AGE    VERSION
worker-1   NotReady   <none>   106s   v1.34.3
worker-2   NotReady   <none>   105s   v1.34.3
worker-3   Ready      <none>   110s   v1.34.3
NAME    READY   STATUS    RESTARTS   AGE
one     1/1     Running   0          97s
three   1/1     Running   0          92s
two     1/1     Running   0          94s
$ kubectl get node worker-2 -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
MemoryPressure=Unknown NodeStatusUnknown: Kubelet stopped posting node status.
DiskPressure=Unknown NodeStatusUnknown: Kubelet stopped posting node status.
PIDPressure=Unknown NodeStatusUnknown: Kubelet stopped posting node status.
Ready=Unknown NodeStatusUnknown: Kubelet stopped posting node status.
$ kubectl get pod two -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}{"\n"}{end}'
PodReadyToStartContainers=True 
Initialized=True 
Ready=False 
ContainersReady=True 
PodScheduled=True 
$ kubectl get events --field-selector reason=NodeNotReady -o custom-columns=:.involvedObject.name,:.type,:.message --no-headers | sort
one        Warning   Node is not ready
two        Warning   Node is not ready
worker-1   Normal    Node worker-1 status is now: NodeNotReady
worker-2   Normal    Node worker-2 status is now: NodeNotReady
$ kubectl taint node worker-1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
node/worker-1 tainted
$ kubectl delete node worker-2
node "worker-2" deleted
$ sleep 30; kubectl get pods
NAME    READY   STATUS    RESTARTS   AGE
three   1/1     Running   0          2m4s
two     1/1     Running   0          2m6s
$ sleep 50; kubectl get pods
NAME    READY   STATUS    RESTARTS   AGE
three   1/1     Running   0          2m54s
$ sim node reconnect worker-1; sleep 20; kubectl get nodes; kubectl get node worker-1 -o jsonpath='{.spec.taints}'
node/worker-1 reconnected
NAME       STATUS   ROLES    AGE     VERSION
worker-1   Ready    <none>   3m29s   v1.34.3
worker-3   Ready    <none>   3m33s   v1.34.3
[{"effect":"NoExecute","key":"node.kubernetes.io/out-of-service","value":"nodeshutdown"}]
