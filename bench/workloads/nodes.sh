#!/bin/bash
# N nodes with ten Pods each: create, roll, idle for an hour
# Sizes: 10 100
set -e
for node in $(seq 4 "$1"); do sim node add "worker-$node"; done
kubectl create deployment web --image=nginx:1.25 --replicas=$(($1 * 10))
kubectl rollout status deployment/web
kubectl set image deployment/web nginx=nginx:1.26
kubectl rollout status deployment/web
sleep 3600
test "$(kubectl get nodes --no-headers | grep -cw Ready)" = "$1"
test "$(kubectl get pods --no-headers | grep -c Running)" = $(($1 * 10))
