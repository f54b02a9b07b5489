#!/bin/bash
# A rollout of N Pods behind a Service with traffic
# Sizes: 100 1000
set -e
for node in $(seq $(($1 / 100))); do sim node add "extra-$node"; done
kubectl create deployment board --image=taskboard:1.0.0 --port=8080 --replicas="$1"
kubectl expose deployment board
kubectl rollout status deployment/board
sim traffic start board --rate 100
kubectl set image deployment/board taskboard=taskboard:1.1.0
kubectl rollout status deployment/board
sleep 60
test "$(kubectl get endpointslices -l kubernetes.io/service-name=board -o jsonpath='{..addresses[0]}' | wc -w)" = "$1"
