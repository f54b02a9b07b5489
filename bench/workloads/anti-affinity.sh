#!/bin/bash
# N Pods that must each have a node of their own
# Sizes: 30 300
set -e
for node in $(seq 4 "$1"); do sim node add "worker-$node"; done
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
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
END
kubectl rollout status deployment/web
test "$(kubectl get pods --no-headers -o custom-columns=:.spec.nodeName | sort -u | wc -l)" = "$1"
