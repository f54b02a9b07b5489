#!/bin/bash
# A container that logs N lines, followed to the end
# Sizes: 10000 100000
set -e
kubectl run talker --image=busybox:1.36 --restart=Never -- \
  sh -c "for second in \$(seq $(($1 / 100))); do sleep 1; seq 100 | sed 's/^/handled request /'; done"
kubectl wait pod/talker --for=condition=Ready
test "$(kubectl logs -f talker | grep -c handled)" = "$1"
