#!/bin/bash
# Creating N Pods, and `get -o yaml`
# Sizes: 300 3000
set -e
for node in $(seq $(($1 / 100))); do sim node add "extra-$node"; done
kubectl create deployment web --image=nginx:1.25 --replicas="$1"
kubectl rollout status deployment/web
test "$(kubectl get pods -o yaml | grep -c '^  kind: Pod$')" = "$1"
