# More than 100 missed runs bring a warning and one Job. A run is due every second, so that they take two minutes to miss.
$ kubectl apply -f - <<'END'
> apiVersion: batch/v1
> kind: CronJob
> metadata: {name: backup}
> spec:
>   schedule: '@every 1s'
>   suspend: true
>   concurrencyPolicy: Forbid
>   jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: work, image: "busybox:1.36", command: [sleep, '600']}]}}}}
> END
cronjob.batch/backup created
$ sleep 115; kubectl get jobs
No resources found in default namespace.
$ kubectl patch cronjob backup -p '{"spec":{"suspend":false}}'; sleep 8
cronjob.batch/backup patched
$ kubectl get jobs -o custom-columns=NAME:.metadata.name,ACTIVE:.status.active
NAME              ACTIVE
backup-29981498   1
$ kubectl get events --field-selector reason=TooManyMissedTimes -o custom-columns=:.type,:.message --no-headers | sort -u
Warning   too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew
