# Why the scheduler refuses each node, in its own words, and what makes it try again.
$ pod() { kubectl run $1 --image=nginx:1.25 -l "${3:-x=y}" --overrides="{\"spec\":$2}" --override-type=strategic >/dev/null; }
$ pod big '{"containers":[{"name":"big","resources":{"requests":{"cpu":"3","memory":"9Gi"}}}]}'
$ pod sel '{"nodeSelector":{"a":"b"}}'
$ pod fill '{"nodeName":"worker-1","containers":[{"name":"fill","ports":[{"containerPort":80,"hostPort":8080}],"resources":{"requests":{"cpu":"1500m"}}}]}' app=fill
$ sleep 3
$ pod cpu '{"nodeSelector":{"kubernetes.io/hostname":"worker-1"},"containers":[{"name":"cpu","resources":{"requests":{"cpu":"1"}}}]}'
$ pod gpu '{"containers":[{"name":"gpu","resources":{"limits":{"nvidia.com/gpu":"1"}}}]}'
$ pod port '{"nodeSelector":{"kubernetes.io/hostname":"worker-1"},"containers":[{"name":"port","ports":[{"containerPort":80,"hostPort":8080}]}]}'
$ pod aff '{"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"none"}},"topologyKey":"kubernetes.io/hostname"}]}}}'
$ pod anti '{"nodeSelector":{"topology.kubernetes.io/zone":"zone-a"},"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"fill"}},"topologyKey":"topology.kubernetes.io/zone"}]}}}'
$ pod hermit '{"nodeSelector":{"kubernetes.io/hostname":"worker-3"},"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"loud"}},"topologyKey":"kubernetes.io/hostname"}]}}}'
$ sleep 3
$ pod loud '{"nodeSelector":{"kubernetes.io/hostname":"worker-3"}}' app=loud
$ pod nolabel '{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"rack","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"x":"y"}}}]}'
$ pod skew '{"nodeSelector":{"kubernetes.io/hostname":"worker-1"},"topologySpreadConstraints":[{"maxSkew":1,"nodeAffinityPolicy":"Ignore","topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"app":"fill"}}}]}' app=fill
$ pod claim '{"volumes":[{"name":"v","persistentVolumeClaim":{"claimName":"none"}}]}'
$ pod field '{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["worker-1"]}]}]}}},"containers":[{"name":"field","resources":{"requests":{"cpu":"1"}}}]}'
$ pod gated '{"schedulingGates":[{"name":"a.b/c"}]}'
$ pod other '{"schedulerName":"other"}'
$ sleep 6
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
aff: 0/3 nodes are available: 3 node(s) didn't match pod affinity rules. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
anti: 0/3 nodes are available: 1 node(s) didn't match Pod's node affinity/selector, 2 node(s) didn't match pod anti-affinity rules. no new claims to deallocate, preemption: 0/3 nodes are available: 1 Preemption is not helpful for scheduling, 2 No preemption victims found for incoming pod.
big: 0/3 nodes are available: 3 Insufficient cpu, 3 Insufficient memory. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
claim: 0/3 nodes are available: persistentvolumeclaim "none" not found. not found
cpu: 0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
field: 0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn't satisfy plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
fill: 
gated: Scheduling is blocked due to non-empty scheduling gates
gpu: 0/3 nodes are available: 3 Insufficient nvidia.com/gpu. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
hermit: 
loud: 0/3 nodes are available: 1 node(s) didn't satisfy existing pods anti-affinity rules, 2 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
nolabel: 0/3 nodes are available: 3 node(s) didn't match pod topology spread constraints (missing required label). no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
other: 
port: 0/3 nodes are available: 1 node(s) didn't have free ports for the requested pod ports, 2 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
sel: 0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
skew: 0/3 nodes are available: 1 node(s) didn't match pod topology spread constraints, 2 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not helpful for scheduling.
$ kubectl get pod sel -o jsonpath='{.status}'
{"conditions":[{"lastProbeTime":null,"lastTransitionTime":"2027-01-02T08:49:38Z","message":"0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.","observedGeneration":1,"reason":"Unschedulable","status":"False","type":"PodScheduled"}],"phase":"Pending","qosClass":"BestEffort"}
$ kubectl get events --field-selector involvedObject.name=sel -o custom-columns=ACTION:.action,COUNT:.count,FROM:.reportingComponent,LAST:.lastTimestamp
ACTION       COUNT    FROM                LAST
Scheduling   <none>   default-scheduler   <nil>
$ kubectl delete pod fill hermit
pod "fill" deleted from default namespace
pod "hermit" deleted from default namespace
$ kubectl label node worker-2 a=b rack=r1
node/worker-2 labeled
$ kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
pod/gated patched
$ kubectl run none --image=nginx:1.25 -l app=none
pod/none created
$ sleep 20
$ kubectl get pods
NAME      READY   STATUS    RESTARTS   AGE
aff       1/1     Running   0          42s
anti      1/1     Running   0          42s
big       0/1     Pending   0          48s
claim     0/1     Pending   0          36s
cpu       1/1     Running   0          44s
field     1/1     Running   0          36s
gated     1/1     Running   0          36s
gpu       0/1     Pending   0          43s
loud      0/1     Pending   0          38s
nolabel   1/1     Running   0          37s
none      1/1     Running   0          21s
other     0/1     Pending   0          35s
port      1/1     Running   0          43s
sel       1/1     Running   0          48s
skew      0/1     Pending   0          37s
