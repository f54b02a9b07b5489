#!/bin/bash
# A DaemonSet on N nodes: create and roll
# Sizes: 30 300
set -e
for node in $(seq 4 "$1"); do sim node add "worker-$node"; done
kubectl apply -f - <<END
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: agent, image: "nginx:1.25"}]
END
sleep 10
kubectl rollout status daemonset/agent
kubectl set image daemonset/agent agent=nginx:1.26
kubectl rollout status daemonset/agent
test "$(kubectl get daemonset agent -o jsonpath='{.status.updatedNumberScheduled} {.status.numberReady}')" = "$1 $1"
