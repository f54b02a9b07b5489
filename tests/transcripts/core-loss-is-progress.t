# Losing a Pod of a rollout that has timed out starts its deadline again
$ kubectl create deployment web --image=nginx:1.25 --replicas=2
deployment.apps/web created
$ kubectl patch deployment web -p '{"spec": {"progressDeadlineSeconds": 20}}'
deployment.apps/web patched
$ kubectl rollout status deployment/web >/dev/null
$ reason() { kubectl get deployment web -o jsonpath='{.status.replicas} {.status.conditions[?(@.type=="Progressing")].reason}{"\n"}'; }
$ kubectl delete pods -l app=web --wait=false >/dev/null; sleep 10; reason
2 NewReplicaSetAvailable
$ kubectl set image deployment/web nginx=nginx:9.9; sleep 30; reason
deployment.apps/web image updated
3 ProgressDeadlineExceeded
$ kubectl delete pods --field-selector status.phase=Pending --wait=false >/dev/null; sleep 8; reason
3 ReplicaSetUpdated
$ sleep 24; reason
3 ProgressDeadlineExceeded
