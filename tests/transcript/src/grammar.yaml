# What random scripts are made of. `<rule>` stands for one of that rule's lines, drawn anew each time, or once for the
# whole script if its name is in capitals. A subject S has the rules `S`, which applies it, and `S-move`.
# `k`, `pick` and `settle` are in prelude.t.

subject: [deployment, deployment, deployment, deployment, replicaset, statefulset, statefulset, daemonset, job]

few: [0, 1, 2, 2, 3, 3, 4]
many: [0, 1, 2, 3, 4, 5, 6, 7]
end: [head, tail]
good: ["nginx:1.25", "nginx:1.26", "nginx:1.27"]
image: [<good>, <good>, "nginx:0.404", <good>, "nginx:0.405"]
container:
  - "{name: main, image: '<image>'}"
  - "{name: main, image: '<image>'}"
  - "{name: main, image: '<good>'}"
  - "{name: main, image: '<good>'}"
  - "{name: main, image: '<good>', readinessProbe: {httpGet: {path: /missing, port: 80}}}"
history: ["", "", "revisionHistoryLimit: <limit>, "]
limit: [0, 1, 2]
warm-up: ["", "", "", "minReadySeconds: 1, "]
cascade: ["", " --cascade=foreground", " --cascade=orphan", " --cascade=orphan"]
to-revision: ["", "", " --to-revision=<few>"]
bool: ["true", "false"]
force: ["", " --force"]
budget: [--min-available=2, --min-available=50%, --max-unavailable=1, --max-unavailable=30%]
service-type: ["", "", "clusterIP: None, ", "type: NodePort, ", "publishNotReadyAddresses: true, "]

deployment:
  - |-
    k apply -f - <<END
    {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: <many>, <history><warm-up>strategy: <strategy>,
      selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [<container>]}}}}
    END
strategy:
  - "{}"
  - "{type: Recreate, rollingUpdate: null}"
  - "{type: RollingUpdate, rollingUpdate: {maxSurge: <bound>, maxUnavailable: <bound>}}"
  - "{type: RollingUpdate, rollingUpdate: {maxSurge: <bound>, maxUnavailable: <bound>}}"
bound: [0, 1, 1, 2, 3, 10%, 34%, 50%, 100%]
deployment-move:
  - <deployment>
  - k set image deployment/web main=<image>
  - k set image deployment/web main=<image>
  - k set image deployment/web main=nginx:0.404
  - k scale deployment web --replicas=<many>
  - k scale deployment web --replicas=<many>
  - k scale deployment web --replicas=<many>
  - k set env deployment/web MODE=<limit>
  - k rollout undo deployment/web<to-revision>
  - k rollout undo deployment/web<to-revision>
  - k rollout restart deployment/web
  - "k rollout pause deployment/web\nsettle\n<deployment-move>\nsettle\n<deployment-move>\nsettle\nk rollout resume deployment/web"
  - k annotate deployment web --overwrite kubernetes.io/change-cause=change-<many>
  - "k patch deployment web --type=merge -p 'spec: {<history>strategy: <strategy>}'"
  - "k rollout history deployment/web\nk rollout status deployment/web --watch=false\nk get deployments -o wide"
  - k delete pod $(pick pods app=web <end>)
  - k label pod $(pick pods app=web <end>) --overwrite app=aside
  - k label pod $(pick pods app=aside <end>) --overwrite app=web
  - k delete rs $(pick rs app=web <end>)<cascade>
  - k scale rs $(pick rs app=web <end>) --replicas=<few>
  - k label pods -l app=web --overwrite pod-template-hash- | wc -l
  - "k patch deployment web -p 'spec: {template: {metadata: {labels: {tier: <end>}}}}'"
  - "k patch deployment web -p 'spec: {progressDeadlineSeconds: 3}'\nsleep 6\nsettle\nk patch deployment web -p 'spec: {progressDeadlineSeconds: 600}'"
  - "k get deployment web -o yaml | sed 's/nginx:[0-9.]*/<image>/' | k replace<force> -f -"
  - k create pdb web --selector=app=web <budget>
  - "k delete deployment web<cascade>\nsettle\n<deployment>"
  - "k apply -f - <<END\n{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {<service-type>selector: {app: web}, ports: [{port: 80}]}}\nEND"

# Which of two healthy Pods goes is a matter of luck, so each kind of Pod here has a deletion cost of its own.
replicaset:
  - |-
    k apply -f - <<END
    {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: pool}, spec: {replicas: <few>, <warm-up>selector: <POOL>,
      template: {metadata: {labels: {app: pool}, annotations: {controller.kubernetes.io/pod-deletion-cost: <priced>}]}}}}
    END
POOL: ["{matchLabels: {app: pool}}", "{matchExpressions: [{key: app, operator: In, values: [pool, spare]}]}"]
priced:
  - "'1'}}, spec: {containers: [{name: main, image: 'nginx:1.25'"
  - "'3'}}, spec: {containers: [{name: main, image: 'nginx:1.26'"
  - "'5'}}, spec: {containers: [{name: main, image: 'nginx:0.404'"
solo:
  - solo-a --image=nginx:1.21 --annotations=controller.kubernetes.io/pod-deletion-cost=-1
  - solo-b --image=nginx:1.22 --annotations=controller.kubernetes.io/pod-deletion-cost=2
  - solo-c --image=nginx:1.23 --annotations=controller.kubernetes.io/pod-deletion-cost=9
  - solo-d --image=nginx:0.405 --annotations=controller.kubernetes.io/pod-deletion-cost=4
pool-label: [pool, spare, loose]
replicaset-move:
  - <replicaset>
  - k scale rs pool --replicas=<few>
  - k scale rs pool --replicas=<few> --current-replicas=<few>
  - k run <solo> --labels=app=<pool-label>
  - k run <solo> --labels=app=loose
  - k run once-<limit> --image=busybox --restart=Never --labels=app=loose -- sh -c 'exit <limit>'
  - k label pod $(pick pods app=pool <end>) --overwrite app=<pool-label>
  - k label pod $(pick pods app=loose <end>) --overwrite app=<pool-label>
  - k label pods -l app=loose --overwrite app=pool | wc -l
  - k delete pod $(pick pods app=pool <end>)
  - "k delete rs pool<cascade>\nsettle\n<replicaset>"
  - k expose rs pool --port=80
  - k describe rs pool --show-events=false
  - k create pdb pool --selector=app=pool <budget>

statefulset:
  - |-
    k apply -f - <<END
    {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: <few>, serviceName: db, <history><warm-up><ORDER><CLAIMS>
      updateStrategy: <db-strategy>, persistentVolumeClaimRetentionPolicy: {whenDeleted: <retention>, whenScaled: <retention>},
      selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [<container>]}}}}
    END
ORDER: ["", "podManagementPolicy: Parallel, "]
CLAIMS: ["", "volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}],"]
retention: [Retain, Delete]
db-strategy:
  - "{type: RollingUpdate}"
  - "{type: RollingUpdate, rollingUpdate: {partition: <few>}}"
  - "{type: OnDelete, rollingUpdate: null}"
statefulset-move:
  - <statefulset>
  - k set image statefulset/db main=<image>
  - k set image statefulset/db main=<image>
  - k scale statefulset db --replicas=<few>
  - k scale statefulset db --replicas=<few>
  - k rollout undo statefulset/db<to-revision>
  - k rollout restart statefulset/db
  - "k patch statefulset db --type=merge -p 'spec: {<history>updateStrategy: <db-strategy>}'"
  - "k patch statefulset db -p 'spec: {ordinals: {start: <limit>}}'"
  - "k rollout history statefulset/db\nk rollout status statefulset/db --watch=false\nk get statefulsets -o wide"
  - k delete pod db-<limit>
  - k delete pod db-<few>
  - "k label pod db-<ORDINAL> --overwrite app=astray\nsettle\nk label pod db-<ORDINAL> --overwrite app=db"
  - "k delete statefulset db<cascade>\nsettle\n<statefulset>"
  - k create pdb db --selector=app=db <budget>
  - k set image pod/db-<limit> main=<good>
  - k describe statefulset db --show-events=false
  - k create service clusterip db --clusterip=None --tcp=80
ORDINAL: [0, 1]

daemonset:
  - |-
    k apply -f - <<END
    {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {<history><warm-up>updateStrategy: <agent-strategy>,
      selector: {matchLabels: {app: agent}}, template: {metadata: {labels: {app: agent}}, spec: {<ZONE>containers: [<container>]}}}}
    END
ZONE: ["", "", "nodeSelector: {topology.kubernetes.io/zone: zone-a}, "]
agent-strategy:
  - "{type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: <bound>}}"
  - "{type: RollingUpdate, rollingUpdate: {maxSurge: <bound>, maxUnavailable: 0}}"
  - "{type: OnDelete}"
daemonset-move:
  - <daemonset>
  - k set image daemonset/agent main=<image>
  - k set image daemonset/agent main=<image>
  - k rollout undo daemonset/agent<to-revision>
  - k rollout restart daemonset/agent
  - "k patch daemonset agent -p 'spec: {<history>updateStrategy: <agent-strategy>}'"
  - "k rollout history daemonset/agent\nk rollout status daemonset/agent --watch=false\nk get daemonsets -o wide"
  - k delete pod $(pick pods app=agent <end>)
  - k describe daemonset agent --show-events=false
  - k label pod $(pick pods app=agent <end>) --overwrite app=retired
  - "k delete daemonset agent<cascade>\nsettle\n<daemonset>"

# Pods that fail side by side race to the limit, so a Job that fails runs one at a time. The sleeps outlast a back-off.
job: [<healthy-job>, <healthy-job>, <healthy-job>, <failing-job>]
healthy-job:
  - |-
    k create -f - <<END
    {apiVersion: batch/v1, kind: Job, metadata: {name: task}, spec: {<completions>parallelism: <few>, suspend: <seldom>, <replacement>backoffLimit: <once>,
      template: {metadata: {labels: {app: task}}, spec: {restartPolicy: <restart>, containers: [<work>]}}}}
    END
failing-job:
  - |-
    k create -f - <<END
    {apiVersion: batch/v1, kind: Job, metadata: {name: task}, spec: {backoffLimit: <once>, <failure-policy>
      template: {metadata: {labels: {app: task}}, spec: {restartPolicy: Never, containers: [{name: main, image: busybox, command: [sh, -c, exit <code>]}]}}}}
    END
    sleep 20
completions: ["", "completions: <few>, ", "completions: <few>, completionMode: Indexed, "]
seldom: ["false", "false", "false", "true"]
replacement: ["", "", "podReplacementPolicy: Failed, "]
failure-policy: ["", "podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [3]}}]},"]
once: [0, 1]
code: [1, 3]
restart: [Never, OnFailure]
work: ["{name: main, image: busybox}", "{name: main, image: '<image>'}", "{name: main, image: '<image>'}"]
job-move:
  - "k patch job task -p 'spec: {suspend: <bool>}'"
  - "k patch job task -p 'spec: {suspend: true}'\nsettle\nk patch job task -p 'spec: {suspend: false}'"
  - "k patch job task -p 'spec: {parallelism: <few>}'"
  - "k patch job task -p 'spec: {completions: <COUNT>, parallelism: <COUNT>}'"
  - "k patch job task -p 'spec: {activeDeadlineSeconds: 1}'"
  - "k delete pod $(pick pods app=task <end>)\nsleep 12"
  - k get jobs --no-headers | awk '{print $1, $2, $3}'
  - "k delete job task<cascade>\nsettle\n<job>"
  - "k delete job task\nsettle\n<job>"
COUNT: [1, 2, 3]
