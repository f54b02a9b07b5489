# A resumed CronJob makes up its latest missed run, unless startingDeadlineSeconds has passed.
$ sleep $(( (105 - 10#$(date +%S)) % 60 ))
$ kubectl apply -f - <<'END'
> apiVersion: batch/v1
> kind: CronJob
> metadata: {name: patient}
> spec:
>   schedule: '* * * * *'
>   suspend: true
>   jobTemplate: {metadata: {labels: {from: patient}}, spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, 'true']}]}}}}
> ---
> apiVersion: batch/v1
> kind: CronJob
> metadata: {name: strict}
> spec:
>   schedule: '* * * * *'
>   suspend: true
>   startingDeadlineSeconds: 10
>   jobTemplate: {metadata: {labels: {from: strict}}, spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{name: work, image: "busybox:1.36", command: [sh, -c, 'true']}]}}}}
> END
cronjob.batch/patient created
cronjob.batch/strict created
$ sleep 35; for c in patient strict; do kubectl patch cronjob $c -p '{"spec":{"suspend":false}}'; done; sleep 12
cronjob.batch/patient patched
cronjob.batch/strict patched
$ kubectl get cronjobs,jobs
NAME                    SCHEDULE    TIMEZONE   SUSPEND   ACTIVE   LAST SCHEDULE   AGE
cronjob.batch/patient   * * * * *   <none>     False     0        37s             49s
cronjob.batch/strict    * * * * *   <none>     False     0        <none>          49s

NAME                         STATUS     COMPLETIONS   DURATION   AGE
job.batch/patient-29981365   Complete   1/1           4s         14s
$ kubectl get cronjob patient -o jsonpath='{.status}'
{"lastScheduleTime":"2027-01-02T09:25:00Z","lastSuccessfulTime":"2027-01-02T09:25:27Z"}
$ kubectl create job manual --from=cronjob/strict; sleep 8; kubectl get events --field-selector involvedObject.kind=CronJob -o custom-columns=:.involvedObject.name,:.reason,:.message --no-headers | sort -u
job.batch/manual created
patient   SawCompletedJob    Saw completed job: patient-29981365, condition: Complete
patient   SuccessfulCreate   Created job patient-29981365
strict    UnexpectedJob      Saw a job that the controller did not create or forgot: manual
