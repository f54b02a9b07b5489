# A daemon counts as up to date if its hash or its template generation is the DaemonSet's. One that is made anew starts
# at generation 1 again, so it takes the orphans of another template for its own, and replaces none.
$ agent() { echo "{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {selector: {matchLabels: {app: agent}},
>   template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: '$1'}]}}}}" | kubectl apply -f -; }
$ agent nginx:1.25; kubectl rollout status ds/agent
daemonset.apps/agent created
Waiting for daemon set "agent" rollout to finish: 0 of 3 updated pods are available...
Waiting for daemon set "agent" rollout to finish: 1 of 3 updated pods are available...
Waiting for daemon set "agent" rollout to finish: 2 of 3 updated pods are available...
daemon set "agent" successfully rolled out
$ kubectl delete ds agent --cascade=orphan
daemonset.apps "agent" deleted from default namespace
$ agent nginx:1.26; sleep 10
daemonset.apps/agent created
$ kubectl get ds agent
NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
agent   3         3         3       3            3           <none>          11s
$ kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,OWNER:.metadata.ownerReferences[0].name
NAME          IMAGE        OWNER
agent-257xc   nginx:1.25   agent
agent-4k44l   nginx:1.25   agent
agent-s42gt   nginx:1.25   agent
# OnDelete allows no surge, whatever `maxSurge` is left over, so the younger of a node's two Pods goes.
$ kubectl patch ds agent -p 'spec: {updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}}'
daemonset.apps/agent patched
$ kubectl set image ds/agent main=nginx:0.404; sleep 8
daemonset.apps/agent image updated
$ kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image
NAME          IMAGE
agent-257xc   nginx:1.25
agent-4k44l   nginx:1.25
agent-s42gt   nginx:1.25
agent-tzctz   nginx:0.404
$ kubectl patch ds agent -p 'spec: {updateStrategy: {type: OnDelete}}'; sleep 3
daemonset.apps/agent patched
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.deletionGracePeriodSeconds}:{.spec.containers[0].image}{"\n"}{end}' | grep ^:
:nginx:1.25
:nginx:1.25
:nginx:1.25
