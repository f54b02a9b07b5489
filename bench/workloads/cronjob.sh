#!/bin/bash
# A CronJob that runs each minute, N times
# Sizes: 144 1440
set -e
kubectl create cronjob report --image=busybox:1.36 --schedule='* * * * *' -- echo reported
sleep $(($1 * 60 + 30))
# A Job is named for the minute of its schedule.
test "$(kubectl get jobs -o name | tail -n 1)" = "job.batch/report-$(($(date +%s) / 60))"
test "$(kubectl get jobs --no-headers | grep -c Complete)" = 3
