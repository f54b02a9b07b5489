#!/bin/bash
# N Deployments of three Pods: create and restart
# Sizes: 20 200
set -e
for node in $(seq $(($1 / 20))); do sim node add "extra-$node"; done
for app in $(seq "$1"); do kubectl create deployment "app-$app" --image=nginx:1.25 --replicas=3; done
kubectl wait deployments --all --for=condition=Available --timeout=1h
kubectl rollout restart deployments
sleep 120
test "$(kubectl get deployments --no-headers | grep -cE '3/3 +3 +3')" = "$1"
test "$(kubectl get replicasets -o name | wc -l)" = $(($1 * 2))
