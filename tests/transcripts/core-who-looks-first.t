# A ReplicaSet that is scaled by hand makes its Pods before the Deployment puts the count back.
$ kubectl create deployment web --image=nginx:1.25 --replicas=2; kubectl rollout status deploy/web
deployment.apps/web created
Waiting for deployment "web" rollout to finish: 0 of 2 updated replicas are available...
Waiting for deployment "web" rollout to finish: 1 of 2 updated replicas are available...
deployment "web" successfully rolled out
$ kubectl scale rs -l app=web --replicas=3; sleep 8
replicaset.apps/web-7f8f9d5f9d scaled
$ kubectl get events --field-selector involvedObject.kind=ReplicaSet -o custom-columns=:.reason --no-headers | sort | uniq -c
      3 SuccessfulCreate
      1 SuccessfulDelete
# A Job's Pod that is deleted, and exits with 0 before the controller looks, has succeeded.
$ kubectl create job task --image=nginx:1.25; sleep 8
job.batch/task created
$ kubectl delete pods -l job-name=task; sleep 4
pod "task-8xf45" deleted from default namespace
$ kubectl get job task -o jsonpath='succeeded={.status.succeeded} failed={.status.failed}'
succeeded=1 failed=
# Switched to Recreate in mid-rollout, a Deployment does not notice the last old Pod go.
$ kubectl set image deploy/web nginx=nginx:0.404; sleep 5
deployment.apps/web image updated
$ kubectl patch deploy web -p 'spec: {strategy: {type: Recreate, rollingUpdate: null}}'; sleep 12
deployment.apps/web patched
$ kubectl get deploy web
NAME   READY   UP-TO-DATE   AVAILABLE   AGE
web    0/2     1            0           42s
$ kubectl annotate deploy web look=again; sleep 3; kubectl get deploy web
deployment.apps/web annotated
NAME   READY   UP-TO-DATE   AVAILABLE   AGE
web    0/2     2            0           45s
