#!/bin/bash
# A StatefulSet of N Pods with claims: create, roll, delete
# Sizes: 30 300
set -e
kubectl apply -f - <<END
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: $1
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: "nginx:1.25", volumeMounts: [{name: data, mountPath: /data}]}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}
END
kubectl rollout status statefulset/db
kubectl set image statefulset/db db=nginx:1.26
kubectl rollout status statefulset/db
test "$(kubectl get statefulset db -o jsonpath='{.status.updatedReplicas} {.status.readyReplicas}')" = "$1 $1"
kubectl delete statefulset db --cascade=foreground
test "$(kubectl get pvc --no-headers | grep -c Bound)" = "$1"
