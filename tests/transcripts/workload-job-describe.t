# A finished Job, an Indexed one with a gap, and a work queue with no completions.
$ kubectl create job once --image=busybox:1.36 -- echo hello
job.batch/once created
$ kubectl apply -f - <<'END'
> apiVersion: batch/v1
> kind: Job
> metadata: {name: gaps}
> spec:
>   completions: 6
>   parallelism: 6
>   completionMode: Indexed
>   template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, '[ $JOB_COMPLETION_INDEX != 3 ] || sleep 600']}]}}
> ---
> apiVersion: batch/v1
> kind: Job
> metadata: {name: queue}
> spec:
>   parallelism: 2
>   template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, 'sleep 3']}]}}
> END
job.batch/gaps created
job.batch/queue created
$ sleep 25; kubectl get jobs -o wide
NAME    STATUS     COMPLETIONS   DURATION   AGE   CONTAINERS   IMAGES         SELECTOR
gaps    Running    5/6           25s        25s   work         busybox:1.36   batch.kubernetes.io/controller-uid=4f1eac65-2f85-4463-8b5f-a0b6635a4150
once    Complete   1/1           5s         26s   once         busybox:1.36   batch.kubernetes.io/controller-uid=baf01608-bd1a-4de3-a997-28db21d66a51
queue   Complete   2/1 of 2      8s         25s   work         busybox:1.36   batch.kubernetes.io/controller-uid=e31e0008-0203-4b12-b74d-04807f9427bf
$ kubectl describe job once
Name:             once
Namespace:        default
Selector:         batch.kubernetes.io/controller-uid=baf01608-bd1a-4de3-a997-28db21d66a51
Labels:           batch.kubernetes.io/controller-uid=baf01608-bd1a-4de3-a997-28db21d66a51
                  batch.kubernetes.io/job-name=once
                  controller-uid=baf01608-bd1a-4de3-a997-28db21d66a51
                  job-name=once
Annotations:      <none>
Parallelism:      1
Completions:      1
Completion Mode:  NonIndexed
Suspend:          false
Backoff Limit:    6
Start Time:       Sat, 02 Jan 2027 09:26:29 +0000
Completed At:     Sat, 02 Jan 2027 09:26:34 +0000
Duration:         5s
Pods Statuses:    0 Active (0 Ready) / 1 Succeeded / 0 Failed
Pod Template:
  Labels:  batch.kubernetes.io/controller-uid=baf01608-bd1a-4de3-a997-28db21d66a51
           batch.kubernetes.io/job-name=once
           controller-uid=baf01608-bd1a-4de3-a997-28db21d66a51
           job-name=once
  Containers:
   once:
    Image:      busybox:1.36
    Port:       <none>
    Host Port:  <none>
    Command:
      echo
      hello
    Environment:   <none>
    Mounts:        <none>
  Volumes:         <none>
  Node-Selectors:  <none>
  Tolerations:     <none>
Events:
  Type    Reason            Age   From            Message
  ----    ------            ----  ----            -------
  Normal  SuccessfulCreate  26s   job-controller  Created pod: once-pprqk
  Normal  Completed         21s   job-controller  Job completed
$ kubectl get job gaps -o jsonpath='{.status}'
{"active":1,"completedIndexes":"0-2,4,5","ready":1,"startTime":"2027-01-02T09:26:30Z","succeeded":5,"terminating":0,"uncountedTerminatedPods":{}}
$ kubectl get job queue -o jsonpath='{.status}'
{"completionTime":"2027-01-02T09:26:38Z","conditions":[{"lastProbeTime":"2027-01-02T09:26:38Z","lastTransitionTime":"2027-01-02T09:26:38Z","message":"Reached expected number of succeeded pods","reason":"CompletionsReached","status":"True","type":"SuccessCriteriaMet"},{"lastProbeTime":"2027-01-02T09:26:38Z","lastTransitionTime":"2027-01-02T09:26:38Z","message":"Reached expected number of succeeded pods","reason":"CompletionsReached","status":"True","type":"Complete"}],"ready":0,"startTime":"2027-01-02T09:26:30Z","succeeded":2,"terminating":0,"uncountedTerminatedPods":{}}
$ kubectl logs job/once
hello
$ kubectl get pods -l job-name=gaps --field-selector status.phase=Running -o jsonpath='{.items[0].metadata.finalizers} {.items[0].spec.hostname} {.items[0].metadata.annotations}'
["batch.kubernetes.io/job-tracking"] gaps-3 {"batch.kubernetes.io/job-completion-index":"3"}
$ kubectl delete job gaps --cascade=orphan; sleep 4
job.batch "gaps" deleted from default namespace
$ kubectl get pods -l job-name=gaps -o jsonpath='{.items[*].metadata.finalizers}|{.items[*].metadata.ownerReferences}'
|
