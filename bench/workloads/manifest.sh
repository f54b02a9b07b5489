#!/bin/bash
# A manifest of N ConfigMaps of 1 kB, applied twice
# Sizes: 200 2000
set -e
entries=$(seq 25 | sed 's/.*/  key-&: a value of ordinary length/')
for number in $(seq "$1"); do
  printf -- '---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: part-%s\ndata:\n%s\n' "$number" "$entries"
done >large.yaml
test "$(kubectl apply -f large.yaml | grep -c created)" = "$1"
test "$(kubectl apply -f large.yaml | grep -c unchanged)" = "$1"
