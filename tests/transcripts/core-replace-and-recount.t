# `replace` rewrites a last-applied annotation that it finds, so even an unchanged Deployment gets a new generation.
$ kubectl create deployment web --image=nginx:1.25 --replicas=0 --save-config; sleep 2
deployment.apps/web created
$ kubectl get deploy web -o yaml | kubectl replace -f -; sleep 2; kubectl get deploy web -o jsonpath='{.metadata.generation}'
deployment.apps/web replaced
2
# A budget is not told of a Pod that loses its labels.
$ kubectl run solo --image=nginx:1.25 --labels=app=solo; kubectl create pdb solo --selector=app=solo --min-available=0
pod/solo created
poddisruptionbudget.policy/solo created
$ kubectl apply -f - <<'END'
> {apiVersion: batch/v1, kind: Job, metadata: {name: task}, spec: {podReplacementPolicy: Failed, activeDeadlineSeconds: 8,
>   template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'nginx:1.25'}]}}}}
> END
job.batch/task created
$ sleep 12; kubectl label pod solo --overwrite app=other; sleep 4; kubectl get pdb solo -o jsonpath='{.status.currentHealthy}'
pod/solo labeled
1
# The Pods that a failing Job stops have failed, even if it waits for them and they exit with 0.
$ kubectl get job task -o jsonpath='succeeded={.status.succeeded} failed={.status.failed}'
succeeded= failed=1
