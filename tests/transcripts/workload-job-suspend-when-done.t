# Suspending a work-queue Job that has had a success completes it, and it is never marked as suspended
$ kubectl create -f - <<'YAML'
> apiVersion: batch/v1
> kind: Job
> metadata: {name: queue}
> spec:
>   parallelism: 1
>   template:
>     spec:
>       restartPolicy: Never
>       terminationGracePeriodSeconds: 1
>       containers: [{name: work, image: "busybox:1.36", command: [sleep, "24"]}]
> YAML
job.batch/queue created
$ sleep 18; kubectl patch job queue -p '{"spec": {"parallelism": 2}}'
job.batch/queue patched
$ kubectl wait job/queue --for=jsonpath='{.status.succeeded}'=1 --timeout=60s
job.batch/queue condition met
$ kubectl patch job queue -p '{"spec": {"suspend": true}}'
job.batch/queue patched
$ sleep 12; kubectl get job queue -o jsonpath='{.status.succeeded} {.status.conditions[*].type}{"\n"}'
1 SuccessCriteriaMet Complete
