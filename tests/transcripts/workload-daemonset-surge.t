# maxSurge keeps the old Pod until the new one is available; OnDelete waits for the reader.
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: DaemonSet
> metadata: {name: agent}
> spec:
>   updateStrategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
>   selector: {matchLabels: {app: agent}}
>   template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: web, image: "nginx:1.25"}]}}
> END
daemonset.apps/agent created
$ kubectl rollout status ds/agent --timeout=120s; kubectl set image ds/agent web=nginx:1.161; sleep 10
Waiting for daemon set "agent" rollout to finish: 0 of 3 updated pods are available...
Waiting for daemon set "agent" rollout to finish: 1 of 3 updated pods are available...
Waiting for daemon set "agent" rollout to finish: 2 of 3 updated pods are available...
daemon set "agent" successfully rolled out
daemonset.apps/agent image updated
$ kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,READY:.status.containerStatuses[0].ready --no-headers
agent-2vs4d   nginx:1.25    true
agent-9h6h8   nginx:1.25    true
agent-p8dxq   nginx:1.161   false
agent-s275l   nginx:1.25    true
agent-zxjps   nginx:1.161   false
$ kubectl get ds agent -o jsonpath='{.status}'
{"currentNumberScheduled":3,"desiredNumberScheduled":3,"numberAvailable":3,"numberMisscheduled":0,"numberReady":3,"observedGeneration":2}
$ kubectl set image ds/agent web=nginx:1.26; kubectl rollout status ds/agent --timeout=120s; sleep 6
daemonset.apps/agent image updated
Waiting for daemon set "agent" rollout to finish: 0 out of 3 new pods have been updated...
Waiting for daemon set "agent" rollout to finish: 1 out of 3 new pods have been updated...
Waiting for daemon set "agent" rollout to finish: 2 out of 3 new pods have been updated...
daemon set "agent" successfully rolled out
$ kubectl get pods -o custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image,READY:.status.containerStatuses[0].ready --no-headers
agent-4q5mw   nginx:1.26   true
agent-jxjj2   nginx:1.26   true
agent-mjw4f   nginx:1.26   true
$ kubectl patch ds agent -p '{"spec":{"updateStrategy":{"type":"OnDelete","rollingUpdate":null}}}'; kubectl set image ds/agent web=nginx:1.27; sleep 3
daemonset.apps/agent patched
daemonset.apps/agent image updated
$ kubectl delete $(kubectl get pods -o name | head -1); sleep 8; kubectl get ds -o wide
pod "agent-4q5mw" deleted from default namespace
NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE   CONTAINERS   IMAGES       SELECTOR
agent   3         3         3       1            3           <none>          51s   web          nginx:1.27   app=agent
$ kubectl rollout status ds/agent; kubectl rollout history ds/agent
error: rollout status is only available for RollingUpdate strategy type
daemonset.apps/agent 
REVISION  CHANGE-CAUSE
1         <none>
2         <none>
3         <none>
4         <none>

