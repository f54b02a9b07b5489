Terminating: being deleted
Deployment: "{ready}/{wanted} ready · {updated} up to date · {available} available"
Paused: "{ready}/{wanted} ready · rollout on hold"
ReplicaSet: wants {wanted} · {ready} ready
Updated: "{ready}/{wanted} ready · {updated} up to date"
Job: "{succeeded}/{wanted} succeeded · {failed} failed"
CronJob: "{schedule}{suspended| · suspended|}"
Service: "{endpoints} {endpoints|endpoint|endpoints}"
Autoscaler: wants {wanted}, within {least} to {most}
Disruptions: allows {allowed} {allowed|eviction|evictions}
Quota: "{uses}"
Keys: "{keys} {keys|key|keys}"
Node: "{state}{connected||, cut off}"
Phase: "{phase}"
