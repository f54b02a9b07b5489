# Allow, Replace, a failed history of 0, and what each reports. The wait starts ten seconds into a minute.
$ sleep $(( (70 - 10#$(date +%S)) % 60 ))
$ kubectl apply -f - <<'END'
> apiVersion: batch/v1
> kind: CronJob
> metadata: {name: allow}
> spec:
>   schedule: '* * * * *'
>   jobTemplate: {metadata: {labels: {from: allow}}, spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, 'sleep 600']}]}}}}
> ---
> apiVersion: batch/v1
> kind: CronJob
> metadata: {name: replace}
> spec:
>   schedule: '* * * * *'
>   concurrencyPolicy: Replace
>   jobTemplate: {metadata: {labels: {from: replace}}, spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, 'sleep 600']}]}}}}
> ---
> apiVersion: batch/v1
> kind: CronJob
> metadata: {name: fails}
> spec:
>   schedule: '* * * * *'
>   failedJobsHistoryLimit: 0
>   jobTemplate: {metadata: {labels: {from: fails}}, spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, 'exit 1']}]}}}}
> END
cronjob.batch/allow created
cronjob.batch/replace created
cronjob.batch/fails created
$ sleep 132; kubectl get cronjobs,jobs
NAME                    SCHEDULE    TIMEZONE   SUSPEND   ACTIVE   LAST SCHEDULE   AGE
cronjob.batch/allow     * * * * *   <none>     False     2        22s             2m12s
cronjob.batch/fails     * * * * *   <none>     False     0        22s             2m12s
cronjob.batch/replace   * * * * *   <none>     False     1        22s             2m12s

NAME                         STATUS    COMPLETIONS   DURATION   AGE
job.batch/allow-29981383     Running   0/1           82s        82s
job.batch/allow-29981384     Running   0/1           22s        22s
job.batch/replace-29981384   Running   0/1           22s        22s
$ kubectl get events --field-selector involvedObject.kind=CronJob -o custom-columns=:.involvedObject.name,:.reason,:.message --no-headers | grep -v MissingJob
allow     SuccessfulCreate   Created job allow-29981383
allow     SuccessfulCreate   Created job allow-29981384
fails     SuccessfulCreate   Created job fails-29981383
fails     SuccessfulDelete   Deleted job fails-29981383
fails     SuccessfulCreate   Created job fails-29981384
fails     SuccessfulDelete   Deleted job fails-29981384
replace   SuccessfulCreate   Created job replace-29981383
replace   SuccessfulDelete   Deleted job replace-29981383
replace   SuccessfulCreate   Created job replace-29981384
$ kubectl describe cronjob replace
Name:                          replace
Namespace:                     default
Labels:                        <none>
Annotations:                   <none>
Schedule:                      * * * * *
Concurrency Policy:            Replace
Suspend:                       False
Successful Job History Limit:  3
Failed Job History Limit:      1
Starting Deadline Seconds:     <unset>
Selector:                      <unset>
Parallelism:                   <unset>
Completions:                   <unset>
Pod Template:
  Labels:  <none>
  Containers:
   work:
    Image:      busybox:1.36
    Port:       <none>
    Host Port:  <none>
    Command:
      sh
      -c
      sleep 600
    Environment:     <none>
    Mounts:          <none>
  Volumes:           <none>
  Node-Selectors:    <none>
  Tolerations:       <none>
Last Schedule Time:  Sat, 02 Jan 2027 09:44:00 +0000
Active Jobs:         replace-29981384
Events:
  Type    Reason            Age   From                Message
  ----    ------            ----  ----                -------
  Normal  SuccessfulCreate  82s   cronjob-controller  Created job replace-29981383
  Normal  SuccessfulDelete  22s   cronjob-controller  Deleted job replace-29981383
  Normal  SuccessfulCreate  22s   cronjob-controller  Created job replace-29981384
$ kubectl get jobs -l from=replace -o jsonpath='{.items[0].metadata.annotations} {.items[0].metadata.ownerReferences}'
{"batch.kubernetes.io/cronjob-scheduled-timestamp":"2027-01-02T09:44:00Z"} [{"apiVersion":"batch/v1","blockOwnerDeletion":true,"controller":true,"kind":"CronJob","name":"replace","uid":"500c2026-edcf-4252-a544-3c34b836029b"}]
$ kubectl delete cronjob allow; sleep 8; kubectl get jobs -l from=allow
cronjob.batch "allow" deleted from default namespace
No resources found in default namespace.
