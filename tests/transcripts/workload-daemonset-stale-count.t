# A NoSchedule taint gives the controller nothing to do, so its status changes only when something else makes it look.
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: DaemonSet
> metadata: {name: agent}
> spec:
>   selector: {matchLabels: {app: agent}}
>   template:
>     metadata: {labels: {app: agent}}
>     spec: {containers: [{name: web, image: "nginx:1.25"}]}
> END
daemonset.apps/agent created
$ counts() { kubectl get ds agent -o jsonpath='{.status.desiredNumberScheduled} desired, {.status.numberMisscheduled} misscheduled{"\n"}'; }
$ sleep 10; kubectl taint node worker-3 gpu=true:NoSchedule; sleep 15; counts
node/worker-3 tainted
3 desired, 0 misscheduled
$ kubectl annotate ds agent look=again; sleep 4; counts
daemonset.apps/agent annotated
2 desired, 1 misscheduled
$ kubectl taint node worker-3 gpu-; sleep 8; counts
node/worker-3 untainted
3 desired, 0 misscheduled
