# A Job whose outcome is settled is not marked as suspended.
$ kubectl apply -f - <<'END'
> {apiVersion: batch/v1, kind: Job, metadata: {name: task}, spec: {completions: 0, suspend: true,
>   template: {spec: {restartPolicy: Never, containers: [{name: main, image: busybox}]}}}}
> END
job.batch/task created
$ sleep 4; kubectl get job task -o jsonpath='{.status.conditions[*].type}'
SuccessCriteriaMet Complete
