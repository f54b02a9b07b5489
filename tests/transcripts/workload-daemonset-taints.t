# What a daemon tolerates by itself, and how labels and taints move it.
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: DaemonSet
> metadata: {name: agent}
> spec:
>   selector: {matchLabels: {app: agent}}
>   template: {metadata: {labels: {app: agent}}, spec: {nodeSelector: {role: edge}, containers: [{name: web, image: "nginx:1.25"}]}}
> END
daemonset.apps/agent created
$ sleep 3; kubectl get ds; kubectl rollout status ds/agent
NAME    DESIRED   CURRENT   READY   UP-TO-DATE   AVAILABLE   NODE SELECTOR   AGE
agent   0         0         0       0            0           role=edge       4s
daemon set "agent" successfully rolled out
$ kubectl label node worker-1 role=edge; sleep 8; kubectl describe ds agent
node/worker-1 labeled
Name:           agent
Namespace:      default
Selector:       app=agent
Node-Selector:  role=edge
Labels:         <none>
Annotations:    deprecated.daemonset.template.generation: 1
Desired Number of Nodes Scheduled: 1
Current Number of Nodes Scheduled: 1
Number of Nodes Scheduled with Up-to-date Pods: 1
Number of Nodes Scheduled with Available Pods: 1
Number of Nodes Misscheduled: 0
Pods Status:  1 Running / 0 Waiting / 0 Succeeded / 0 Failed
Pod Template:
  Labels:  app=agent
  Containers:
   web:
    Image:         nginx:1.25
    Port:          <none>
    Host Port:     <none>
    Environment:   <none>
    Mounts:        <none>
  Volumes:         <none>
  Node-Selectors:  role=edge
  Tolerations:     <none>
Events:
  Type    Reason            Age   From                  Message
  ----    ------            ----  ----                  -------
  Normal  SuccessfulCreate  15s   daemonset-controller  Created pod: agent-46pdx
$ kubectl get pods -o jsonpath='{.items[0].metadata.labels}{"\n"}{.items[0].spec.tolerations}{"\n"}{.items[0].spec.affinity}'
{"app":"agent","controller-revision-hash":"7b4c445f9","pod-template-generation":"1"}
[{"effect":"NoExecute","key":"node.kubernetes.io/not-ready","operator":"Exists"},{"effect":"NoExecute","key":"node.kubernetes.io/unreachable","operator":"Exists"},{"effect":"NoSchedule","key":"node.kubernetes.io/disk-pressure","operator":"Exists"},{"effect":"NoSchedule","key":"node.kubernetes.io/memory-pressure","operator":"Exists"},{"effect":"NoSchedule","key":"node.kubernetes.io/pid-pressure","operator":"Exists"},{"effect":"NoSchedule","key":"node.kubernetes.io/unschedulable","operator":"Exists"}]
{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchFields":[{"key":"metadata.name","operator":"In","values":["worker-1"]}]}]}}}
$ kubectl label node worker-2 worker-3 role=edge; sleep 8; kubectl taint node worker-2 a:NoSchedule; kubectl taint node worker-3 a:NoExecute; sleep 8
node/worker-2 labeled
node/worker-3 labeled
node/worker-2 tainted
node/worker-3 tainted
$ kubectl get ds agent -o jsonpath='{.status}'
{"currentNumberScheduled":1,"desiredNumberScheduled":1,"numberAvailable":1,"numberMisscheduled":1,"numberReady":1,"observedGeneration":1,"updatedNumberScheduled":1}
$ kubectl label node worker-1 role-; sleep 8; kubectl get pods -o custom-columns=:.spec.nodeName
node/worker-1 unlabeled

worker-2
$ kubectl scale ds agent --replicas=2
Error from server (NotFound): the server could not find the requested resource
[1]
