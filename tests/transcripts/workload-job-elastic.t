# An Indexed Job that is scaled down stops the Pods of the indexes that it loses, and forgets their successes.
$ kubectl apply -f - <<'END'
> {apiVersion: batch/v1, kind: Job, metadata: {name: task}, spec: {completions: 5, parallelism: 5, completionMode: Indexed,
>   template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'busybox:1.36',
>     command: [sh, -c, 'trap exit TERM; [ $((JOB_COMPLETION_INDEX % 2)) = 1 ] || { sleep 999 & wait; }']}]}}}}
> END
job.batch/task created
$ show() { sleep 12; kubectl get pods; kubectl get job task -o jsonpath='{.status}{"\n"}'; }
$ show
NAME           READY   STATUS      RESTARTS   AGE
task-0-hj6nz   1/1     Running     0          12s
task-1-22dqk   0/1     Completed   0          12s
task-2-dpb58   1/1     Running     0          12s
task-3-5l9pf   0/1     Completed   0          12s
task-4-hk8qs   1/1     Running     0          12s
{"active":3,"completedIndexes":"1,3","ready":3,"startTime":"2027-01-02T12:00:16Z","succeeded":2,"terminating":0,"uncountedTerminatedPods":{}}
$ kubectl patch job task -p 'spec: {completions: 3, parallelism: 3}'; show
job.batch/task patched
NAME           READY   STATUS      RESTARTS   AGE
task-0-hj6nz   1/1     Running     0          25s
task-1-22dqk   0/1     Completed   0          25s
task-2-dpb58   1/1     Running     0          25s
task-3-5l9pf   0/1     Completed   0          25s
{"active":2,"completedIndexes":"1","ready":2,"startTime":"2027-01-02T12:00:16Z","succeeded":1,"terminating":0,"uncountedTerminatedPods":{}}
$ kubectl patch job task -p 'spec: {completions: 4, parallelism: 4}'; show
job.batch/task patched
NAME           READY   STATUS      RESTARTS   AGE
task-0-hj6nz   1/1     Running     0          38s
task-1-22dqk   0/1     Completed   0          38s
task-2-dpb58   1/1     Running     0          38s
task-3-5l9pf   0/1     Completed   0          38s
task-3-6cs7t   0/1     Completed   0          13s
{"active":2,"completedIndexes":"1,3","ready":2,"startTime":"2027-01-02T12:00:16Z","succeeded":2,"terminating":0,"uncountedTerminatedPods":{}}
