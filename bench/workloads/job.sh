#!/bin/bash
# A Job of N completions, ten at a time
# Sizes: 200 2000
set -e
kubectl apply -f - <<END
apiVersion: batch/v1
kind: Job
metadata: {name: batch}
spec:
  completions: $1
  parallelism: 10
  template:
    spec:
      restartPolicy: Never
      containers: [{name: work, image: "busybox:1.36", command: [sleep, "2"]}]
END
kubectl wait job/batch --for=condition=Complete --timeout=10h
test "$(kubectl get job batch -o jsonpath='{.status.succeeded}')" = "$1"
