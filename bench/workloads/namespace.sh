#!/bin/bash
# A namespace of N Pods under a quota: fill and delete
# Sizes: 100 1000
set -e
for node in $(seq $(($1 / 100))); do sim node add "extra-$node"; done
kubectl create namespace team
kubectl create quota pods -n team --hard=pods="$1"
sleep 1
kubectl create deployment web -n team --image=nginx:1.25 --replicas=$(($1 + 10))
kubectl wait deployment/web -n team --for=jsonpath='{.status.readyReplicas}'="$1" --timeout=1h
kubectl delete namespace team
test -z "$(kubectl get pods -n team -o name)"
