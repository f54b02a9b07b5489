# Suspending stops Pods without failing them; deleting one by hand does fail it.
$ kubectl apply -f - <<'END'
> apiVersion: batch/v1
> kind: Job
> metadata: {name: work}
> spec:
>   completions: 4
>   parallelism: 2
>   suspend: true
>   template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, 'sleep 600']}]}}
> END
job.batch/work created
$ sleep 3; kubectl get jobs; kubectl get job work -o jsonpath='{.status}'
NAME   STATUS      COMPLETIONS   DURATION   AGE
work   Suspended   0/4                      3s
{"conditions":[{"lastProbeTime":"2027-01-02T09:29:13Z","lastTransitionTime":"2027-01-02T09:29:13Z","message":"Job suspended","reason":"JobSuspended","status":"True","type":"Suspended"}],"ready":0,"terminating":0,"uncountedTerminatedPods":{}}
$ kubectl patch job work -p '{"spec":{"suspend":false}}'; sleep 10; kubectl get job work -o jsonpath='{.status}'
job.batch/work patched
{"active":2,"conditions":[{"lastProbeTime":"2027-01-02T09:29:16Z","lastTransitionTime":"2027-01-02T09:29:16Z","message":"Job resumed","reason":"JobResumed","status":"False","type":"Suspended"}],"ready":2,"startTime":"2027-01-02T09:29:16Z","terminating":0,"uncountedTerminatedPods":{}}
$ kubectl patch job work -p '{"spec":{"parallelism":1}}'; sleep 10; kubectl get pods
job.batch/work patched
NAME         READY   STATUS    RESTARTS   AGE
work-g9jhk   1/1     Running   0          21s
$ kubectl delete pods --all; sleep 20; kubectl get pods
pod "work-g9jhk" deleted from default namespace
NAME         READY   STATUS    RESTARTS   AGE
work-q6562   1/1     Running   0          13s
$ kubectl patch job work -p '{"spec":{"suspend":true}}'; sleep 10; kubectl get jobs,pods; kubectl get job work -o jsonpath='{.status}'
job.batch/work patched
NAME             STATUS      COMPLETIONS   DURATION   AGE
job.batch/work   Suspended   0/4           54s        57s
{"conditions":[{"lastProbeTime":"2027-01-02T09:30:00Z","lastTransitionTime":"2027-01-02T09:30:00Z","message":"Job suspended","reason":"JobSuspended","status":"True","type":"Suspended"}],"failed":1,"ready":0,"startTime":"2027-01-02T09:29:16Z","terminating":0,"uncountedTerminatedPods":{}}
$ kubectl get events --field-selector involvedObject.kind=Job -o custom-columns=:.involvedObject.name,:.reason,:.message --no-headers | cut -c1-32 | sort | uniq -c
      1 work   Resumed            Job re
      3 work   SuccessfulCreate   Create
      2 work   SuccessfulDelete   Delete
      1 work   Suspended          Job su
