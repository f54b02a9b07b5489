#!/bin/bash
# An autoscaler that follows traffic up to N Pods and back
# Sizes: 30 300
set -e
for node in $(seq $(($1 / 50))); do sim node add "extra-$node"; done
kubectl create deployment board --image=taskboard:1.0.0 --port=8080
kubectl set resources deployment/board --requests=cpu=20m
kubectl expose deployment board
kubectl autoscale deployment board --min=1 --max="$1" --cpu=50%
kubectl rollout status deployment/board
sim traffic start board --rate $(($1 * 10))
kubectl wait deployment/board --for=jsonpath='{.status.readyReplicas}'="$1" --timeout=1h
sim traffic stop board
kubectl wait deployment/board --for=jsonpath='{.status.replicas}'=1 --timeout=2h
