#!/bin/bash
# Losing a third of the nodes under N Pods
# Sizes: 100 1000
set -e
nodes=$(($1 * 3 / 100))
for node in $(seq 4 "$nodes"); do sim node add "worker-$node"; done
kubectl create deployment web --image=nginx:1.25 --replicas="$1"
kubectl rollout status deployment/web
for node in $(seq 3 3 "$nodes"); do sim node disconnect "worker-$node"; done
sleep 900
kubectl get pods --no-headers >listing
grep -q Terminating listing
test "$(grep -c Running listing)" = "$1"
