#!/bin/bash
# Touches every actor and every source of chance, then prints every object, with its names, UIDs and times.
set -e
exec 2>&1
kubectl create deployment board --image=taskboard:1.0.0 --port=8080 --replicas=7
kubectl set resources deployment/board --requests=cpu=100m,memory=32Mi
kubectl expose deployment board --type=NodePort
kubectl autoscale deployment board --min=2 --max=9 --cpu=50%
kubectl create pdb board --selector=app=board --max-unavailable=1
kubectl create cronjob report --image=busybox:1.36 --schedule='*/2 * * * *' -- sh -c "echo \$RANDOM"
for kind in StatefulSet DaemonSet; do
  kubectl apply -f - <<END
---
{apiVersion: apps/v1, kind: $kind, metadata: {name: ${kind,,}}, spec: {selector: {matchLabels: {app: $kind}},
  template: {metadata: {labels: {app: $kind}}, spec: {containers: [{name: web, image: "nginx:1.25"}]}}}}
END
done
sleep 20
sim traffic start board --rate 70
kubectl set image deployment/board taskboard=taskboard:1.1.0
kubectl rollout status deployment/board
sleep 10
curl -s board:8080
sim container crash "$(kubectl get pods -l app=board -o name | shuf -n 1)"
sim node disconnect worker-2
sleep 400
sim node reconnect worker-2
kubectl scale deployment board --replicas=3
sleep 60
sim traffic status
kubectl get all,nodes,endpointslices,pdb,events -o yaml
echo the end
