# A podFailurePolicy ends a Job at once; a failure stops the Pods that are still running.
$ kubectl apply -f - <<'END'
> apiVersion: batch/v1
> kind: Job
> metadata: {name: fatal}
> spec:
>   podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [42]}}]}
>   template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, 'exit 42']}]}}
> ---
> apiVersion: batch/v1
> kind: Job
> metadata: {name: pair}
> spec:
>   completions: 2
>   parallelism: 2
>   backoffLimit: 0
>   completionMode: Indexed
>   template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, '[ $JOB_COMPLETION_INDEX = 0 ] && sleep 600; sleep 4; exit 1']}]}}
> ---
> apiVersion: batch/v1
> kind: Job
> metadata: {name: late}
> spec:
>   activeDeadlineSeconds: 8
>   template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, 'sleep 600']}]}}
> END
job.batch/fatal created
job.batch/pair created
job.batch/late created
$ sleep 28; kubectl get jobs,pods
NAME              STATUS   COMPLETIONS   DURATION   AGE
job.batch/fatal   Failed   0/1           28s        28s
job.batch/late    Failed   0/1           28s        28s
job.batch/pair    Failed   0/2           28s        28s

NAME               READY   STATUS   RESTARTS   AGE
pod/fatal-r2gbq    0/1     Error    0          28s
pod/pair-1-94lwz   0/1     Error    0          28s
$ kubectl get job fatal -o jsonpath='{.status}'
{"conditions":[{"lastProbeTime":"2027-01-02T09:28:18Z","lastTransitionTime":"2027-01-02T09:28:18Z","message":"Container work for pod default/fatal-r2gbq failed with exit code 42 matching FailJob rule at index 0","reason":"PodFailurePolicy","status":"True","type":"FailureTarget"},{"lastProbeTime":"2027-01-02T09:28:18Z","lastTransitionTime":"2027-01-02T09:28:18Z","message":"Container work for pod default/fatal-r2gbq failed with exit code 42 matching FailJob rule at index 0","reason":"PodFailurePolicy","status":"True","type":"Failed"}],"failed":1,"ready":0,"startTime":"2027-01-02T09:28:14Z","terminating":0,"uncountedTerminatedPods":{}}
$ kubectl get job pair -o jsonpath='{.status}'
{"conditions":[{"lastProbeTime":"2027-01-02T09:28:22Z","lastTransitionTime":"2027-01-02T09:28:22Z","message":"Job has reached the specified backoff limit","reason":"BackoffLimitExceeded","status":"True","type":"FailureTarget"},{"lastProbeTime":"2027-01-02T09:28:25Z","lastTransitionTime":"2027-01-02T09:28:25Z","message":"Job has reached the specified backoff limit","reason":"BackoffLimitExceeded","status":"True","type":"Failed"}],"failed":2,"ready":0,"startTime":"2027-01-02T09:28:14Z","terminating":0,"uncountedTerminatedPods":{}}
$ kubectl get job late -o jsonpath='{.status}'
{"conditions":[{"lastProbeTime":"2027-01-02T09:28:22Z","lastTransitionTime":"2027-01-02T09:28:22Z","message":"Job was active longer than specified deadline","reason":"DeadlineExceeded","status":"True","type":"FailureTarget"},{"lastProbeTime":"2027-01-02T09:28:25Z","lastTransitionTime":"2027-01-02T09:28:25Z","message":"Job was active longer than specified deadline","reason":"DeadlineExceeded","status":"True","type":"Failed"}],"failed":1,"ready":0,"startTime":"2027-01-02T09:28:14Z","terminating":0,"uncountedTerminatedPods":{}}
$ kubectl get events --field-selector involvedObject.kind=Job -o custom-columns=:.involvedObject.name,:.reason,:.message --no-headers | sort
fatal   PodFailurePolicy       Container work for pod default/fatal-r2gbq failed with exit code 42 matching FailJob rule at index 0
fatal   SuccessfulCreate       Created pod: fatal-r2gbq
late    DeadlineExceeded       Job was active longer than specified deadline
late    SuccessfulCreate       Created pod: late-9jgqn
late    SuccessfulDelete       Deleted pod: late-9jgqn
pair    BackoffLimitExceeded   Job has reached the specified backoff limit
pair    SuccessfulCreate       Created pod: pair-0-46b8d
pair    SuccessfulCreate       Created pod: pair-1-94lwz
pair    SuccessfulDelete       Deleted pod: pair-0-46b8d
