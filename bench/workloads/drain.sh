#!/bin/bash
# Draining a node of N Pods under a disruption budget
# Sizes: 10 100
set -e
kubectl cordon worker-2 worker-3
kubectl create deployment web --image=nginx:1.25 --replicas="$1"
kubectl create pdb web --selector=app=web --max-unavailable=2
kubectl rollout status deployment/web
kubectl uncordon worker-2 worker-3
test "$(kubectl drain worker-1 --ignore-daemonsets 2>/dev/null | grep -c '^pod/.* evicted')" = "$1"
kubectl rollout status deployment/web
