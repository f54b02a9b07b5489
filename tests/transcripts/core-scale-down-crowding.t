# Among ready Pods of one cost, one on a crowded node goes first, even if it is older. After that, the younger goes.
$ nodes() { kubectl get pods -l app=web --no-headers -o custom-columns=:.spec.nodeName | sort; }
$ kubectl cordon worker-2 worker-3
node/worker-2 cordoned
node/worker-3 cordoned
$ kubectl create deployment web --image=nginx:1.25 --replicas=2; sleep 45
deployment.apps/web created
$ kubectl cordon worker-1; kubectl uncordon worker-2
node/worker-1 cordoned
node/worker-2 uncordoned
$ kubectl scale deployment web --replicas=3; sleep 10; nodes
deployment.apps/web scaled
worker-1
worker-1
worker-2
$ kubectl scale deployment web --replicas=2; sleep 8; nodes
deployment.apps/web scaled
worker-1
worker-2
$ kubectl scale deployment web --replicas=1; sleep 8; nodes
deployment.apps/web scaled
worker-1
