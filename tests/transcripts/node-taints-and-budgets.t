# taint and cordon in their many forms, tolerationSeconds, and what a budget counts.
$ kubectl taint node worker-2 a=b:NoSchedule; kubectl taint node worker-2 a=c:NoSchedule; kubectl taint node worker-2 a=c:NoSchedule --overwrite
node/worker-2 tainted
error: node worker-2 already has a taint(s) with same effect(s) and --overwrite is false
node/worker-2 modified
$ kubectl taint node worker-2 a=c
error: invalid taint spec: a=c, name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
See 'kubectl taint -h' for help and examples
[1]
$ kubectl taint node worker-2 a=c:Bad
error: invalid taint effect: Bad, unsupported taint effect
See 'kubectl taint -h' for help and examples
[1]
$ kubectl taint node worker-2 zz-; kubectl taint node worker-2 zz:NoSchedule-; kubectl taint node worker-2
error: taint "zz" not found
error: taint "zz:NoSchedule" not found
error: at least one taint update is required
[1]
$ kubectl taint pod big a=b:NoSchedule; kubectl taint a=b:NoSchedule; kubectl taint node a=b:NoSchedule
error: invalid resource type pod, only node types are supported
error: one or more resources must be specified as <resource> <name>
error: at least one resource name must be specified since 'all' parameter is not set
[1]
$ kubectl taint nodes --all b:PreferNoSchedule; kubectl get node worker-2 -o jsonpath='{.spec}'
node/worker-1 tainted
node/worker-2 tainted
node/worker-3 tainted
{"taints":[{"effect":"PreferNoSchedule","key":"b"},{"effect":"NoSchedule","key":"a","value":"c"}]}
$ kubectl taint node worker-2 a- c=d:NoSchedule; kubectl taint nodes --all b-; kubectl taint node worker-2 c-
node/worker-2 modified
node/worker-1 untainted
node/worker-2 untainted
node/worker-3 untainted
node/worker-2 untainted
$ kubectl cordon; kubectl cordon nope; kubectl drain; kubectl uncordon worker-1
error: USAGE: cordon NODE [flags]
See 'kubectl cordon -h' for help and examples
Error from server (NotFound): nodes "nope" not found
error: USAGE: drain NODE [flags]
See 'kubectl drain -h' for help and examples
node/worker-1 already uncordoned
$ kubectl cordon -l topology.kubernetes.io/zone=zone-a; sleep 3; kubectl get node worker-1 -o jsonpath='{.spec}'
node/worker-1 cordoned
node/worker-2 cordoned
{"taints":[{"effect":"NoSchedule","key":"node.kubernetes.io/unschedulable","timeAdded":"2027-01-02T08:58:02Z"}],"unschedulable":true}
$ on3() { kubectl run $1 --image=nginx:1.25 --overrides="{\"spec\":{\"tolerations\":[$2]}}"; }
$ on3 brief '{"key":"x","operator":"Exists","effect":"NoExecute","tolerationSeconds":15}'; on3 lasting '{"key":"x","value":"y"}'; on3 wrong '{"key":"x","value":"z"}'
pod/brief created
pod/lasting created
pod/wrong created
$ sleep 6; kubectl taint node worker-3 x=y:NoExecute; sleep 7; kubectl get pods
node/worker-3 tainted
NAME      READY   STATUS    RESTARTS   AGE
brief     1/1     Running   0          17s
lasting   1/1     Running   0          16s
$ sleep 16; kubectl get pods
NAME      READY   STATUS    RESTARTS   AGE
lasting   1/1     Running   0          35s
$ kubectl get events --field-selector reason=TaintManagerEviction -o custom-columns=:.message --no-headers | grep Marking
Marking for deletion Pod default/brief
Marking for deletion Pod default/wrong
$ kubectl taint node worker-3 x-
node/worker-3 untainted
$ kubectl create deployment web --image=nginx:1.25 --replicas=3; kubectl rollout status deploy/web
deployment.apps/web created
Waiting for deployment "web" rollout to finish: 0 of 3 updated replicas are available...
Waiting for deployment "web" rollout to finish: 1 of 3 updated replicas are available...
Waiting for deployment "web" rollout to finish: 2 of 3 updated replicas are available...
deployment "web" successfully rolled out
$ kubectl create pdb web --selector=app=web --max-unavailable=34%; kubectl create pdb none --selector=app=zz --max-unavailable=1; kubectl create pdb bare --selector=run=lasting --max-unavailable=50%; sleep 4
poddisruptionbudget.policy/web created
poddisruptionbudget.policy/none created
poddisruptionbudget.policy/bare created
$ kubectl get pdb -o jsonpath='{range .items[*]}{.metadata.name} {.status}{"\n"}{end}'
bare {"conditions":[{"lastTransitionTime":"2027-01-02T08:59:03Z","message":"","observedGeneration":1,"reason":"InsufficientPods","status":"False","type":"DisruptionAllowed"}],"currentHealthy":1,"desiredHealthy":0,"disruptionsAllowed":0,"expectedPods":0,"observedGeneration":1}
none {"conditions":[{"lastTransitionTime":"2027-01-02T08:59:00Z","message":"","observedGeneration":1,"reason":"InsufficientPods","status":"False","type":"DisruptionAllowed"}],"currentHealthy":0,"desiredHealthy":0,"disruptionsAllowed":0,"expectedPods":0,"observedGeneration":1}
web {"conditions":[{"lastTransitionTime":"2027-01-02T08:58:56Z","message":"","observedGeneration":1,"reason":"SufficientPods","status":"True","type":"DisruptionAllowed"}],"currentHealthy":3,"desiredHealthy":1,"disruptionsAllowed":2,"expectedPods":3,"observedGeneration":1}
$ kubectl get events --field-selector involvedObject.kind=PodDisruptionBudget -o custom-columns=:.reason,:.message --no-headers | sort -u
NoPods          No matching pods found
UnmanagedPods   Pods selected by this PodDisruptionBudget (selector: &LabelSelector{MatchLabels:map[string]string{run: lasting,},MatchExpressions:[]LabelSelectorRequirement{},}) were found to be unmanaged. As a result, the status of the PDB cannot be calculated correctly, which may result in undefined behavior. To account for these pods please set ".spec.minAvailable" field of the PDB to an integer value.
$ kubectl drain worker-3 --force --dry-run=client --pod-selector run=lasting
node/worker-3 cordoned (dry run)
Warning: deleting Pods that declare no controller: default/lasting
evicting pod default/lasting (dry run)
node/worker-3 drained (dry run)
$ kubectl drain worker-3 --force --pod-selector run=lasting --timeout=3s
node/worker-3 cordoned
Warning: deleting Pods that declare no controller: default/lasting
evicting pod default/lasting
error when evicting pods/"lasting" -n "default" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
evicting pod default/lasting
There are pending pods in node "worker-3" when an error occurred: error when evicting pods/"lasting" -n "default": global timeout reached: 3s
pod/lasting
error: unable to drain node "worker-3" due to error: error when evicting pods/"lasting" -n "default": global timeout reached: 3s, continuing command...
There are pending nodes to be drained:
 worker-3
error when evicting pods/"lasting" -n "default": global timeout reached: 3s
[1]
$ kubectl drain worker-3 --force --pod-selector run=lasting --disable-eviction
node/worker-3 already cordoned
Warning: deleting Pods that declare no controller: default/lasting
pod/lasting deleted
node/worker-3 drained
$ kubectl drain worker-3 --timeout=9s 2>/dev/null | grep -c evicted; sleep 2; kubectl get pdb web; kubectl get pods
2
NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
web    N/A             34%               0                     53s
NAME                   READY   STATUS    RESTARTS   AGE
web-7f8f9d5f9d-7pkfz   0/1     Pending   0          18s
web-7f8f9d5f9d-865c5   1/1     Running   0          65s
web-7f8f9d5f9d-j27qz   0/1     Pending   0          19s
$ kubectl uncordon worker-1; kubectl rollout status deploy/web; sleep 2; kubectl drain worker-3 | tail -1
node/worker-1 uncordoned
Waiting for deployment "web" rollout to finish: 1 of 3 updated replicas are available...
Waiting for deployment "web" rollout to finish: 2 of 3 updated replicas are available...
deployment "web" successfully rolled out
node/worker-3 drained
