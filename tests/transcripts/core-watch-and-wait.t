# get --watch, wait and events.
$ kubectl create configmap first --from-literal=a=1
configmap/first created
$ kubectl label configmap first watched=yes
configmap/first labeled
$ kubectl get configmaps -l watched -w --output-watch-events > table.txt & TABLE=$!
$ kubectl get configmap first --watch-only -o jsonpath='{.metadata.labels}{"\n"}' > labels.txt & LABELS=$!
$ kubectl get configmaps -w -o custom-columns=NAME:.metadata.name,WATCHED:.metadata.labels.watched > columns.txt & COLUMNS=$!
$ sleep 4
$ kubectl create configmap a-much-longer-name
configmap/a-much-longer-name created
$ kubectl label configmap a-much-longer-name watched=yes
configmap/a-much-longer-name labeled
$ kubectl label configmap first watched=still --overwrite
configmap/first labeled
$ kubectl label configmap first watched-
configmap/first unlabeled
$ kubectl delete configmap a-much-longer-name
configmap "a-much-longer-name" deleted from default namespace
$ sleep 2; kill $TABLE $LABELS $COLUMNS
$ cat table.txt labels.txt columns.txt
EVENT      NAME    DATA   AGE
ADDED      first   1      2s
ADDED      a-much-longer-name   0      0s
MODIFIED   first                1      7s
DELETED    first                1      8s
DELETED    a-much-longer-name   0      3s
{"watched":"still"}

NAME               WATCHED
first              yes
kube-root-ca.crt   <none>
a-much-longer-name   <none>
a-much-longer-name   yes
first                still
first                <none>
a-much-longer-name   yes
$ kubectl get configmap first -w -o name --request-timeout=2s
configmap/first
$ kubectl get pods,configmaps -w
error: you may only specify a single resource type
[1]
$ kubectl get configmap first kube-root-ca.crt -w
NAME               DATA   AGE
first              1      14s
kube-root-ca.crt   1      29s
error: you may only watch a single resource or type of resource at a time
[1]
$ kubectl get configmap absent -w
Error from server (NotFound): configmaps "absent" not found
[1]
$ kubectl run good --image=nginx:1.25 --labels=app=shop
pod/good created
$ kubectl run late --image=nginx:1.25 --labels=app=shop
pod/late created
$ kubectl run held --image=nginx:1.25 --labels=app=shop --overrides='{"spec":{"schedulingGates":[{"name":"hold"}]}}'
pod/held created
$ kubectl wait --for=condition=ready pod/good pod/absent pod/late --timeout=60s
pod/good condition met
pod/late condition met
Error from server (NotFound): pods "absent" not found
[1]
$ kubectl wait --for=condition=Ready pods -l app=shop --timeout=3s
pod/good condition met
timed out waiting for the condition on pods/held
timed out waiting for the condition on pods/late
[1]
$ kubectl wait --for=condition=Ready pods --all --timeout=0
pod/good condition met
pod/late condition met
error: condition not met for pods/held
[1]
$ kubectl wait --for=condition=PodScheduled=false pod held -o name
pod/held
$ kubectl wait --for=jsonpath=.status.phase=Running pod/good
pod/good condition met
$ kubectl wait --for=jsonpath='{.status.conditions[?(@.type=="Ready")].status}'=True pod/good
pod/good condition met
$ kubectl wait --for=jsonpath='{.status.podIP}' pod/good
pod/good condition met
$ kubectl wait --for=jsonpath='{.status.podIP}' pod/held --timeout=1s
error: timed out waiting for the condition on pods/held
[1]
$ kubectl wait --for=jsonpath='{.status}'=Running pod/good
error: jsonpath leads to a nested object or list which is not supported
[1]
$ kubectl wait --for=jsonpath='{.status.conditions[*].status}'=True pod/good
error: given jsonpath expression matches more than one value
[1]
$ kubectl wait --for=jsonpath='{.status.phase}'= pod/good
error: jsonpath wait has to have a value after equal sign, like --for=jsonpath='{.status.readyReplicas}'=3
[1]
$ kubectl wait --for=jsonpath='{.status.phase}'==Running pod/good
error: unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'
[1]
$ kubectl wait --for=ready pod/good
error: unrecognized condition: "ready"
[1]
$ kubectl wait pod/good
error: unrecognized condition: ""
[1]
$ kubectl wait --for=condition=Ready pods
error: resource(s) were provided, but no name was specified
[1]
$ kubectl wait --for=condition=Ready pods -l app=absent
error: no matching resources found
[1]
$ kubectl wait --for=condition=Ready pod/good --timeout=60
error: invalid argument "60" for "--timeout" flag: time: missing unit in duration "60"
See 'kubectl wait --help' for usage.
[1]
$ kubectl wait --for=delete pod/absent
$ kubectl wait --for=delete pods -l app=absent
$ kubectl wait --for=delete pod/good --timeout=1s
error: timed out waiting for the condition on pods/good
[1]
$ kubectl wait --for=create configmap/later --timeout=2s
error: timed out waiting for the condition
[1]
$ (sleep 2; kubectl create configmap later > /dev/null) & kubectl wait --for=create configmap/later
configmap/later condition met
$ (sleep 3; kubectl delete configmap later > /dev/null) & kubectl wait --for=delete configmap/later
configmap/later condition met
$ kubectl create deployment web --image=nginx:1.25 && kubectl wait --for=condition=available deployment/web --timeout=60s
deployment.apps/web created
deployment.apps/web condition met
$ kubectl events --for deployment/web -w > events.txt & EVENTS=$!
$ sleep 4; kubectl scale deployment web --replicas=0; sleep 3; kill $EVENTS; cat events.txt
deployment.apps/web scaled
LAST SEEN   TYPE     REASON              OBJECT           MESSAGE
2s          Normal   ScalingReplicaSet   Deployment/web   Scaled up replica set web-7f8f9d5f9d from 0 to 1
0s          Normal   ScalingReplicaSet   Deployment/web   Scaled down replica set web-7f8f9d5f9d from 1 to 0
$ kubectl events --for deploy/web --types=normal --no-headers
9s    Normal   ScalingReplicaSet   Deployment/web   Scaled up replica set web-7f8f9d5f9d from 0 to 1
3s    Normal   ScalingReplicaSet   Deployment/web   Scaled down replica set web-7f8f9d5f9d from 1 to 0
$ kubectl events --for deploy/web -A
NAMESPACE   LAST SEEN   TYPE     REASON              OBJECT           MESSAGE
default     9s          Normal   ScalingReplicaSet   Deployment/web   Scaled up replica set web-7f8f9d5f9d from 0 to 1
default     3s          Normal   ScalingReplicaSet   Deployment/web   Scaled down replica set web-7f8f9d5f9d from 1 to 0
$ kubectl events --for deploy/web -o jsonpath='{.kind} {.items[*].reason}{"\n"}'
EventList ScalingReplicaSet ScalingReplicaSet
$ kubectl events --for deploy/web --types=Warning
No events found in default namespace.
$ kubectl events --for web
error: --for must be in resource/name form
[1]
$ kubectl events --types=Error
error: valid --types are Normal or Warning
[1]
$ kubectl get events --field-selector involvedObject.kind=Deployment -o wide | sed 's/web\.[0-9a-f]*$/web/'
LAST SEEN   TYPE     REASON              OBJECT           SUBOBJECT   SOURCE                  MESSAGE                                              FIRST SEEN   COUNT   NAME
10s         Normal   ScalingReplicaSet   deployment/web               deployment-controller   Scaled up replica set web-7f8f9d5f9d from 0 to 1     10s          1       web
4s          Normal   ScalingReplicaSet   deployment/web               deployment-controller   Scaled down replica set web-7f8f9d5f9d from 1 to 0   4s           1       web
