# describe and get for a node, its Pods and their budget.
$ kubectl run small --image=nginx:1.25 --labels=app=shop --overrides='{"spec":{"nodeName":"worker-1","containers":[{"name":"small","image":"nginx:1.25","resources":{"requests":{"cpu":"150m","memory":"100M"},"limits":{"cpu":"3","memory":"1Gi"}}}]}}'
pod/small created
$ kubectl run steady --image=nginx:1.25 --labels=app=shop --overrides='{"spec":{"nodeName":"worker-1","containers":[{"name":"steady","image":"nginx:1.25","resources":{"limits":{"cpu":"500m","memory":"256Mi"}}}]}}'
pod/steady created
$ kubectl run mixed --image=busybox --restart=Never --overrides='{"spec":{"nodeName":"worker-1","containers":[{"name":"one","image":"busybox"},{"name":"two","image":"busybox","command":["false"]}]}}'
pod/mixed created
$ kubectl run half --image=busybox --restart=Never --overrides='{"spec":{"nodeName":"worker-2","containers":[{"name":"one","image":"busybox"},{"name":"two","image":"nginx"}]}}'
pod/half created
$ kubectl run stuck --image=nginx --restart=Never --overrides='{"spec":{"nodeName":"worker-2","initContainers":[{"name":"one","image":"busybox"},{"name":"two","image":"busybox","command":["sh","-c","exit 3"]}]}}'
pod/stuck created
$ kubectl create pdb shop --selector=app=shop --min-available=50%
poddisruptionbudget.policy/shop created
$ kubectl label node worker-1 node-role.kubernetes.io/edge= kubernetes.io/role=worker
node/worker-1 labeled
$ kubectl taint node worker-1 team=shop:PreferNoSchedule
node/worker-1 tainted
$ kubectl cordon worker-1
node/worker-1 cordoned
$ sleep 20
$ kubectl get nodes
NAME       STATUS                     ROLES         AGE   VERSION
worker-1   Ready,SchedulingDisabled   edge,worker   29s   v1.34.3
worker-2   Ready                      <none>        31s   v1.34.3
worker-3   Ready                      <none>        28s   v1.34.3
$ kubectl get pods
NAME     READY   STATUS       RESTARTS   AGE
half     1/2     NotReady     0          24s
mixed    0/2     Completed    0          25s
small    1/1     Running      0          26s
steady   1/1     Running      0          25s
stuck    0/1     Init:Error   0          23s
$ kubectl get pods --sort-by=.spec.containers[0].resources.requests.memory -l app=shop -o name
pod/small
pod/steady
$ kubectl describe node worker-1 | sed -n '/^Name/,/^Roles/p; /^Taints/,/^Addresses/p'
Name:               worker-1
Roles:              edge,worker
Taints:             node.kubernetes.io/unschedulable:NoSchedule
                    team=shop:PreferNoSchedule
Unschedulable:      true
Lease:
  HolderIdentity:  worker-1
  AcquireTime:     <unset>
  RenewTime:       Sat, 02 Jan 2027 09:07:16 +0000
Conditions:
  Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason                       Message
  ----             ------  -----------------                 ------------------                ------                       -------
  MemoryPressure   False   Sat, 02 Jan 2027 09:06:56 +0000   Sat, 02 Jan 2027 09:06:56 +0000   KubeletHasSufficientMemory   kubelet has sufficient memory available
  DiskPressure     False   Sat, 02 Jan 2027 09:06:56 +0000   Sat, 02 Jan 2027 09:06:56 +0000   KubeletHasNoDiskPressure     kubelet has no disk pressure
  PIDPressure      False   Sat, 02 Jan 2027 09:06:56 +0000   Sat, 02 Jan 2027 09:06:56 +0000   KubeletHasSufficientPID      kubelet has sufficient PID available
  Ready            True    Sat, 02 Jan 2027 09:06:56 +0000   Sat, 02 Jan 2027 09:06:56 +0000   KubeletReady                 kubelet is posting ready status
Addresses:
$ kubectl describe node worker-1 | sed -n '/^Non-terminated/,/ephemeral-storage/p'
Non-terminated Pods:          (2 in total)
  Namespace                   Name      CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
  ---------                   ----      ------------  ----------  ---------------  -------------  ---
  default                     small     150m (7%)     3 (150%)    100M (2%)        1Gi (25%)      27s
  default                     steady    500m (25%)    500m (25%)  256Mi (6%)       256Mi (6%)     26s
Allocated resources:
  (Total limits may be over 100 percent, i.e., overcommitted.)
  Resource           Requests        Limits
  --------           --------        ------
  cpu                650m (32%)      3500m (175%)
  memory             368435456 (8%)  1280Mi (31%)
  ephemeral-storage  0 (0%)          0 (0%)
$ kubectl describe pod stuck | sed -n '/^Status/,/^Volumes/p'
Status:           Failed
IP:               10.244.2.4
IPs:
  IP:  10.244.2.4
Init Containers:
  one:
    Container ID:   sim://df9131bfbae8b901edd23c1c614176fa9b6f37be9b169e7d1b2f0713c8552ca6
    Image:          busybox
    Image ID:       sha256:3726e854f7e14d58c1dc2b1156c3759b194984a1e8484ee0f3e637bc0212cad8
    Port:           <none>
    Host Port:      <none>
    State:          Terminated
      Reason:       Completed
      Exit Code:    0
      Started:      Sat, 02 Jan 2027 09:07:03 +0000
      Finished:     Sat, 02 Jan 2027 09:07:03 +0000
    Ready:          True
    Restart Count:  0
    Environment:    <none>
    Mounts:
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-s2vmt (ro)
  two:
    Container ID:  sim://4f0c4016d4015c378fe987fc161e1cc68751dc6a999b19bdbdb959313f060898
    Image:         busybox
    Image ID:      sha256:3726e854f7e14d58c1dc2b1156c3759b194984a1e8484ee0f3e637bc0212cad8
    Port:          <none>
    Host Port:     <none>
    Command:
      sh
      -c
      exit 3
    State:          Terminated
      Reason:       Error
      Exit Code:    3
      Started:      Sat, 02 Jan 2027 09:07:05 +0000
      Finished:     Sat, 02 Jan 2027 09:07:05 +0000
    Ready:          False
    Restart Count:  0
    Environment:    <none>
    Mounts:
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-s2vmt (ro)
Containers:
  stuck:
    Container ID:   
    Image:          nginx
    Image ID:       
    Port:           <none>
    Host Port:      <none>
    State:          Waiting
      Reason:       PodInitializing
    Ready:          False
    Restart Count:  0
    Environment:    <none>
    Mounts:
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-s2vmt (ro)
Conditions:
  Type                        Status
  PodReadyToStartContainers   False 
  Initialized                 False 
  Ready                       False 
  ContainersReady             False 
  PodScheduled                True 
Volumes:
$ kubectl get pdb
NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
shop   50%             N/A               0                     24s
$ kubectl describe pdb --show-events=false
Name:           shop
Namespace:      default
Min available:  50%
Selector:       app=shop
Status:
    Allowed disruptions:  0
    Current:              2
    Desired:              0
    Total:                0
$ kubectl delete pod half --wait=false --grace-period=0 --force 2>/dev/null
pod "half" force deleted from default namespace
$ kubectl patch pod small -p '{"metadata":{"finalizers":["example.com/hold"]}}'
pod/small patched
$ kubectl delete pod small --wait=false; sleep 8
pod "small" deleted from default namespace
$ kubectl get pod small
NAME    READY   STATUS      RESTARTS   AGE
small   0/1     Completed   0          37s
$ kubectl describe pod small | grep -E '^(Status|Termination)'
Status:           Succeeded
