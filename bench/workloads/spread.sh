#!/bin/bash
# N Pods spread evenly over 20 nodes
# Sizes: 200 2000
set -e
for node in $(seq 4 20); do sim node add "worker-$node"; done
sleep 10
kubectl apply -f - <<END
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: $1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: web, image: "nginx:1.25"}]
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        labelSelector: {matchLabels: {app: web}}
END
kubectl rollout status deployment/web
test "$(kubectl get pods --no-headers -o custom-columns=:.spec.nodeName | sort | uniq -c | awk '{print $1}' | sort -u)" = $(($1 / 20))
