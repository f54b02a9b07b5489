# Mistakes in the kinds that hold a Pod template.
$ try() { printf '%s\n' "$@" | kubectl create --dry-run=server -f -; }
$ T='template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: x}]}}' S='selector: {matchLabels: {a: b}}'
$ J='template: {spec: {restartPolicy: Never, containers: [{name: c, image: x}]}}'
$ app() { try 'apiVersion: apps/v1' "kind: $1" "metadata: {name: ${3:-w}}" "spec: {$2}"; }
$ batch() { try 'apiVersion: batch/v1' "kind: $1" "metadata: {name: ${3:-w}}" "spec: {$2}"; }
$ for kind in Deployment ReplicaSet DaemonSet StatefulSet; do app $kind ''; done
The Deployment "w" is invalid: 
* spec.selector: Required value
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
* spec.template.spec.containers: Required value
The ReplicaSet "w" is invalid: 
* spec.selector: Required value
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
* spec.template.spec.containers: Required value
The DaemonSet "w" is invalid: 
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
* spec.template.spec.containers: Required value
The StatefulSet "w" is invalid: 
* spec.selector: Required value
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
* spec.template.spec.containers: Required value
[1]
$ for kind in Deployment ReplicaSet DaemonSet StatefulSet; do app $kind "selector: {}, $T"; done
The Deployment "w" is invalid: spec.selector: Invalid value: {}: empty selector is invalid for deployment
The ReplicaSet "w" is invalid: spec.selector: Invalid value: {}: empty selector is invalid for deployment
The DaemonSet "w" is invalid: spec.selector: Invalid value: {}: empty selector is invalid for daemonset
The StatefulSet "w" is invalid: spec.selector: Invalid value: {}: empty selector is invalid for statefulset
[1]
$ for kind in Deployment ReplicaSet DaemonSet StatefulSet; do app $kind "selector: {matchExpressions: [{key: a, operator: Is}]}, $T"; done
The Deployment "w" is invalid: 
* spec.selector.matchExpressions[0].operator: Invalid value: "Is": not a valid selector operator
* spec.selector: Invalid value: {"matchExpressions":[{"key":"a","operator":"Is"}]}: invalid label selector
The ReplicaSet "w" is invalid: 
* spec.selector.matchExpressions[0].operator: Invalid value: "Is": not a valid selector operator
* spec.selector: Invalid value: {"matchExpressions":[{"key":"a","operator":"Is"}]}: invalid label selector
The DaemonSet "w" is invalid: spec.selector.matchExpressions[0].operator: Invalid value: "Is": not a valid selector operator
The StatefulSet "w" is invalid: 
* spec.selector.matchExpressions[0].operator: Invalid value: "Is": not a valid selector operator
* spec.selector: Invalid value: {"matchExpressions":[{"key":"a","operator":"Is"}]}
[1]
$ for kind in Deployment ReplicaSet DaemonSet StatefulSet; do app $kind "$S, $T" a.b; done
Warning: metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
deployment.apps/a.b created (server dry run)
Warning: metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
replicaset.apps/a.b created (server dry run)
daemonset.apps/a.b created (server dry run)
The StatefulSet "a.b" is invalid: metadata.name: Invalid value: "a.b": must not contain dots
[1]
$ for kind in Deployment ReplicaSet DaemonSet StatefulSet; do app $kind "$S, minReadySeconds: -1, template: {metadata: {labels: {a: c d}, annotations: {_: a}}, spec: {restartPolicy: OnFailure, activeDeadlineSeconds: 5, containers: [{name: c}]}}"; done
The Deployment "w" is invalid: 
* spec.template.metadata.labels: Invalid value: {"a":"c d"}: `selector` does not match template `labels`
* spec.template.labels: Invalid value: "c d": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.template.annotations: Invalid value: "_": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.template.spec.containers[0].image: Required value
* spec.template.spec.restartPolicy: Unsupported value: "OnFailure": supported values: "Always"
* spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in ReplicaSet is not Supported
* spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
The ReplicaSet "w" is invalid: 
* spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
* spec.template.metadata.labels: Invalid value: {"a":"c d"}: `selector` does not match template `labels`
* spec.template.labels: Invalid value: "c d": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.template.annotations: Invalid value: "_": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.template.spec.containers[0].image: Required value
* spec.template.spec.restartPolicy: Unsupported value: "OnFailure": supported values: "Always"
* spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in ReplicaSet is not Supported
The DaemonSet "w" is invalid: 
* spec.template.metadata.labels: Invalid value: {"a":"c d"}: `selector` does not match template `labels`
* spec.template.labels: Invalid value: "c d": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.template.annotations: Invalid value: "_": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.template.spec.containers[0].image: Required value
* spec.template.spec.restartPolicy: Unsupported value: "OnFailure": supported values: "Always"
* spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in DaemonSet is not Supported
* spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
The StatefulSet "w" is invalid: 
* spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
* spec.template.metadata.labels: Invalid value: {"a":"c d"}: `selector` does not match template `labels`
* spec.template.labels: Invalid value: "c d": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.template.annotations: Invalid value: "_": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.template.spec.containers[0].image: Required value
* spec.template.spec.restartPolicy: Unsupported value: "OnFailure": supported values: "Always"
* spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in StatefulSet is not Supported
[1]
$ app Deployment "$S, $T, strategy: {type: Rolling}, revisionHistoryLimit: -1, progressDeadlineSeconds: -1"
The Deployment "w" is invalid: 
* spec.strategy: Unsupported value: {"Type":"Rolling","RollingUpdate":null}: supported values: "Recreate", "RollingUpdate"
* spec.revisionHistoryLimit: Invalid value: -1: must be greater than or equal to 0
* spec.progressDeadlineSeconds: Invalid value: -1: must be greater than or equal to 0
* spec.progressDeadlineSeconds: Invalid value: -1: must be greater than minReadySeconds
[1]
$ app Deployment "$S, $T, strategy: {type: BlueGreen, rollingUpdate: {maxSurge: 1}}"
The Deployment "w" is invalid: spec.strategy: Unsupported value: {"Type":"BlueGreen","RollingUpdate":{"MaxUnavailable":0,"MaxSurge":1}}: supported values: "Recreate", "RollingUpdate"
[1]
$ app Deployment "$S, $T, strategy: {rollingUpdate: {maxSurge: -1, maxUnavailable: 1.5%}}"
The Deployment "w" is invalid: 
* spec.strategy.rollingUpdate.maxUnavailable: Invalid value: "1.5%": a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')
* spec.strategy.rollingUpdate.maxSurge: Invalid value: -1: must be greater than or equal to 0
[1]
$ app Deployment "$S, $T, strategy: {rollingUpdate: {maxSurge: 0%, maxUnavailable: 0%}}"
The Deployment "w" is invalid: spec.strategy.rollingUpdate.maxUnavailable: Invalid value: "0%": may not be 0 when `maxSurge` is 0
[1]
$ app Deployment "$S, $T, strategy: {rollingUpdate: {maxSurge: '0', maxUnavailable: none}}"
The Deployment "w" is invalid: 
* spec.strategy.rollingUpdate.maxUnavailable: Invalid value: "none": a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')
* spec.strategy.rollingUpdate.maxSurge: Invalid value: "0": a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')
* spec.strategy.rollingUpdate.maxUnavailable: Invalid value: "none": may not be 0 when `maxSurge` is 0
[1]
$ app Deployment "$S, template: {metadata: {labels: {a: b}}, spec: {serviceAccount: nobody, containers: [{name: c, image: ' x', resources: {limits: {memory: 1m}}}]}}"
Warning: spec.template.spec.containers[0].resources.limits[memory]: fractional byte value "1m" is invalid, must be an integer
deployment.apps/w created (server dry run)
$ app DaemonSet "$S, $T, updateStrategy: {type: Recreate}"
The DaemonSet "w" is invalid: spec.updateStrategy: Unsupported value: {"Type":"Recreate","RollingUpdate":null}: supported values: "RollingUpdate", "OnDelete"
[1]
$ app DaemonSet "$S, $T, updateStrategy: {rollingUpdate: {maxSurge: 1}}"
The DaemonSet "w" is invalid: spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: 1: may not be set when maxUnavailable is non-zero
[1]
$ app DaemonSet "$S, $T, updateStrategy: {rollingUpdate: {maxUnavailable: 0}}, revisionHistoryLimit: -1"
The DaemonSet "w" is invalid: 
* spec.updateStrategy.rollingUpdate.maxUnavailable: Required value: cannot be 0 when maxSurge is 0
* spec.revisionHistoryLimit: Invalid value: -1: must be greater than or equal to 0
[1]
$ app DaemonSet "$S, $T, updateStrategy: {rollingUpdate: {maxUnavailable: 200%}}"
The DaemonSet "w" is invalid: spec.updateStrategy.rollingUpdate.maxUnavailable: Invalid value: "200%": must not be greater than 100%
[1]
$ app StatefulSet "$S, $T, replicas: -1, serviceName: My.Svc, podManagementPolicy: Ordered, updateStrategy: {type: Recreate}, ordinals: {start: -1}, persistentVolumeClaimRetentionPolicy: {whenScaled: Keep}"
The StatefulSet "w" is invalid: 
* spec.podManagementPolicy: Invalid value: "Ordered": must be 'OrderedReady' or 'Parallel'
* spec.updateStrategy: Invalid value: {"Type":"Recreate","RollingUpdate":null}: must be 'RollingUpdate' or 'OnDelete'
* spec.persistentVolumeClaimRetentionPolicy.whenScaled: Unsupported value: "Keep": supported values: "Retain", "Delete"
* spec.replicas: Invalid value: -1: must be greater than or equal to 0
* spec.ordinals.start: Invalid value: -1: must be greater than or equal to 0
* spec.serviceName: Invalid value: "My.Svc": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
[1]
$ app StatefulSet "$S, $T, updateStrategy: {type: OnDelete, rollingUpdate: {partition: 1}}, revisionHistoryLimit: -1"
The StatefulSet "w" is invalid: spec.updateStrategy.rollingUpdate: Invalid value: {"Partition":1,"MaxUnavailable":null}: only allowed for updateStrategy 'RollingUpdate'
[1]
$ app StatefulSet "$S, $T, updateStrategy: {rollingUpdate: {partition: -1}}"
The StatefulSet "w" is invalid: spec.updateStrategy.rollingUpdate.partition: Invalid value: -1: must be greater than or equal to 0
[1]
$ app StatefulSet "$S, $T, revisionHistoryLimit: -1"
Warning: spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended
statefulset.apps/w created (server dry run)
$ app StatefulSet "$S, $T, volumeClaimTemplates: [{metadata: {name: data}, spec: {}}]"
The StatefulSet "w" is invalid: 
* spec.volumeClaimTemplates[0].spec.accessModes: Required value: at least 1 access mode is required
* spec.volumeClaimTemplates[0].spec.resources[storage]: Required value
[1]
$ app StatefulSet "$S, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: x, volumeMounts: [{name: www, mountPath: /a}, {name: data, mountPath: /b}]}]}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]"
The StatefulSet "w" is invalid: spec.template.spec.containers[0].volumeMounts[0].name: Not found: "www"
[1]
$ batch Job ''
The Job "w" is invalid: 
* spec.template.spec.containers: Required value
* spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"
[1]
$ batch Job "$T"
The Job "w" is invalid: spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"
[1]
$ batch Job 'template: {spec: {restartPolicy: never, containers: [{name: c, image: x}]}}'
The Job "w" is invalid: 
* spec.template.spec.restartPolicy: Unsupported value: "never": supported values: "Always", "OnFailure", "Never"
* spec.template.spec.restartPolicy: Unsupported value: "never": supported values: "OnFailure", "Never"
[1]
$ batch Job "$J, $S"
The Job "w" is invalid: 
* spec.selector: Invalid value: {"matchLabels":{"a":"b","batch.kubernetes.io/controller-uid":"5d139eac-79a0-40c6-812f-69ba293fa670"}}: `selector` not auto-generated
* spec.template.metadata.labels: Invalid value: {"batch.kubernetes.io/controller-uid":"5d139eac-79a0-40c6-812f-69ba293fa670","batch.kubernetes.io/job-name":"w","controller-uid":"5d139eac-79a0-40c6-812f-69ba293fa670","job-name":"w"}: `selector` does not match template `labels`
[1]
$ batch Job "$J, manualSelector: true"
The Job "w" is invalid: 
* spec.selector: Required value
* spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
[1]
$ batch Job "$J" a.b
Warning: metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
job.batch/a.b created (server dry run)
$ batch Job "$J, completionMode: Indexed, completions: 3" a.b
The Job "a.b" is invalid: metadata.name: Invalid value: "a.b": will not able to create pod with invalid DNS label: a.b-2
[1]
$ batch Job "$J" a123456789b123456789c123456789d123456789e123456789f123456789g1234
The Job "a123456789b123456789c123456789d123456789e123456789f123456789g1234" is invalid: spec.template.labels: Invalid value: "a123456789b123456789c123456789d123456789e123456789f123456789g1234": must be no more than 63 characters
[1]
$ batch Job "$J, parallelism: -1, completions: -1, activeDeadlineSeconds: -1, backoffLimit: -1, ttlSecondsAfterFinished: -1, completionMode: indexed, podReplacementPolicy: Never"
The Job "w" is invalid: 
* spec.parallelism: Invalid value: -1: must be greater than or equal to 0
* spec.completions: Invalid value: -1: must be greater than or equal to 0
* spec.activeDeadlineSeconds: Invalid value: -1: must be greater than or equal to 0
* spec.backoffLimit: Invalid value: -1: must be greater than or equal to 0
* spec.ttlSecondsAfterFinished: Invalid value: -1: must be greater than or equal to 0
* spec.completionMode: Unsupported value: "indexed": supported values: "NonIndexed", "Indexed"
* spec.podReplacementPolicy: Unsupported value: "Never": supported values: "Failed", "TerminatingOrFailed"
[1]
$ batch Job "$J, completionMode: Indexed, parallelism: 2, maxFailedIndexes: 1"
The Job "w" is invalid: 
* spec.backoffLimitPerIndex: Required value: when maxFailedIndexes is specified
* spec.completions: Required value: when completion mode is Indexed
[1]
$ batch Job "$J, backoffLimitPerIndex: 1, maxFailedIndexes: 1, successPolicy: {rules: [{succeededCount: 1}]}, managedBy: me"
The Job "w" is invalid: 
* spec.managedBy: Invalid value: "me": must be a domain-prefixed path (such as "acme.io/foo")
* spec.backoffLimitPerIndex: Invalid value: 1: requires indexed completion mode
* spec.maxFailedIndexes: Invalid value: 1: requires indexed completion mode
* spec.successPolicy: Invalid value: {"Rules":[{"SucceededIndexes":null,"SucceededCount":1}]}: requires indexed completion mode
[1]
$ batch Job "$J, completionMode: Indexed, completions: 3, backoffLimitPerIndex: 1, maxFailedIndexes: 4, successPolicy: {rules: [{}, {succeededCount: 4}, {succeededIndexes: '0-3'}, {succeededIndexes: '1,0'}, {succeededIndexes: a}, {succeededIndexes: '0', succeededCount: 2}]}"
The Job "w" is invalid: 
* spec.maxFailedIndexes: Invalid value: 4: must be less than or equal to completions
* spec.successPolicy.rules[0]: Required value: at least one of succeededCount or succeededIndexes must be specified
* spec.successPolicy.rules[1].succeededCount: Invalid value: 4: must be less than or equal to 3 (the number of specified completions)
* spec.successPolicy.rules[2].succeededIndexes: Invalid value: "0-3": error parsing succeededIndexes: too large index: "3"
* spec.successPolicy.rules[3].succeededIndexes: Invalid value: "1,0": error parsing succeededIndexes: non-increasing order, previous: 1, current: 0
* spec.successPolicy.rules[4].succeededIndexes: Invalid value: "a": error parsing succeededIndexes: cannot convert string to integer for index: "a"
* spec.successPolicy.rules[5].succeededCount: Invalid value: 2: must be less than or equal to 1 (the number of indexes in the specified succeededIndexes field)
[1]
$ batch Job 'template: {spec: {restartPolicy: OnFailure, containers: [{name: c, image: x}]}}, podFailurePolicy: {rules: [{}, {action: Fail, onExitCodes: {operator: In, containerName: d, values: [2, 0, 2]}}, {action: FailIndex, onExitCodes: {}, onPodConditions: [{type: DisruptionTarget}]}]}'
The Job "w" is invalid: 
* spec.podFailurePolicy.rules[0].action: Required value: valid values: ["Count" "FailIndex" "FailJob" "Ignore"]
* spec.podFailurePolicy.rules[0]: Invalid value: specifying one of OnExitCodes and OnPodConditions is required
* spec.podFailurePolicy.rules[1].action: Unsupported value: "Fail": supported values: "Count", "FailIndex", "FailJob", "Ignore"
* spec.podFailurePolicy.rules[1].onExitCodes.containerName: Invalid value: "d": must be one of the container or initContainer names in the pod template
* spec.podFailurePolicy.rules[1].onExitCodes.values[1]: Invalid value: 0: must not be 0 for the In operator
* spec.podFailurePolicy.rules[1].onExitCodes.values[2]: Duplicate value: 2
* spec.podFailurePolicy.rules[1].onExitCodes.values: Invalid value: [2,0,2]: must be ordered
* spec.podFailurePolicy.rules[2].action: Invalid value: "FailIndex": requires the backoffLimitPerIndex to be set
* spec.podFailurePolicy.rules[2].onExitCodes.operator: Required value: valid values: ["In" "NotIn"]
* spec.podFailurePolicy.rules[2].onExitCodes.values: Invalid value: null: at least one value is required
* spec.podFailurePolicy.rules[2]: Invalid value: specifying both OnExitCodes and OnPodConditions is not supported
* spec.template.spec.restartPolicy: Invalid value: "OnFailure": only "Never" is supported when podFailurePolicy is specified
[1]
$ batch CronJob ''
The CronJob "w" is invalid: 
* spec.schedule: Required value
* spec.jobTemplate.spec.template.spec.containers: Required value
* spec.jobTemplate.spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"
[1]
$ batch CronJob "schedule: '* * * * *', concurrencyPolicy: Never, startingDeadlineSeconds: -1, successfulJobsHistoryLimit: -1, jobTemplate: {spec: {$T, $S, manualSelector: true}}"
The CronJob "w" is invalid: 
* spec.startingDeadlineSeconds: Invalid value: -1: must be greater than or equal to 0
* spec.concurrencyPolicy: Unsupported value: "Never": supported values: "Allow", "Forbid", "Replace"
* spec.jobTemplate.spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"
* spec.jobTemplate.spec.selector: Invalid value: {"matchLabels":{"a":"b"}}: `selector` will be auto-generated
* spec.jobTemplate.spec.manualSelector: Unsupported value: true: supported values: "nil", "false"
* spec.successfulJobsHistoryLimit: Invalid value: -1: must be greater than or equal to 0
[1]
$ batch CronJob "schedule: '* * * * *', jobTemplate: {spec: {$J}}" a123456789b123456789c123456789d123456789e123456789f12
The CronJob "a123456789b123456789c123456789d123456789e123456789f12" is invalid: metadata.name: Invalid value: "a123456789b123456789c123456789d123456789e123456789f12": must be no more than 52 characters
[1]
$ cron() { batch CronJob "schedule: '$1', jobTemplate: {spec: {$J}}, $2"; }
$ for at in '* * * *' '0 0 0 * * *' '60 * * * *' '0 0 0 * *' '0 0 * * 7' '5-1 * * * *' '*/0 * * * *' '*/a * * * *' '1-2-3 * * * *' '1/2/3 * * * *' '0 0 L * *' '-1 * * * *' '*/-1 * * * *'; do cron "$at"; done
The CronJob "w" is invalid: spec.schedule: Invalid value: "* * * *": expected exactly 5 fields, found 4: [* * * *]
The CronJob "w" is invalid: spec.schedule: Invalid value: "0 0 0 * * *": expected exactly 5 fields, found 6: [0 0 0 * * *]
The CronJob "w" is invalid: spec.schedule: Invalid value: "60 * * * *": end of range (60) above maximum (59): 60
The CronJob "w" is invalid: spec.schedule: Invalid value: "0 0 0 * *": beginning of range (0) below minimum (1): 0
The CronJob "w" is invalid: spec.schedule: Invalid value: "0 0 * * 7": end of range (7) above maximum (6): 7
The CronJob "w" is invalid: spec.schedule: Invalid value: "5-1 * * * *": beginning of range (5) beyond end of range (1): 5-1
The CronJob "w" is invalid: spec.schedule: Invalid value: "*/0 * * * *": step of range should be a positive number: */0
The CronJob "w" is invalid: spec.schedule: Invalid value: "*/a * * * *": failed to parse int from a: strconv.Atoi: parsing "a": invalid syntax
The CronJob "w" is invalid: spec.schedule: Invalid value: "1-2-3 * * * *": too many hyphens: 1-2-3
The CronJob "w" is invalid: spec.schedule: Invalid value: "1/2/3 * * * *": too many slashes: 1/2/3
The CronJob "w" is invalid: spec.schedule: Invalid value: "0 0 L * *": failed to parse int from L: strconv.Atoi: parsing "L": invalid syntax
The CronJob "w" is invalid: spec.schedule: Invalid value: "-1 * * * *": failed to parse int from : strconv.Atoi: parsing "": invalid syntax
The CronJob "w" is invalid: spec.schedule: Invalid value: "*/-1 * * * *": negative number (-1) not allowed: -1
[1]
$ for at in @reboot '@every 5' '@every 5m' @daily '0 0 ? JAN-mar Mon,fri' 'TZ=UTC 0 0 * * *' 'CRON_TZ=Mars 0 0 * * *'; do cron "$at"; done
The CronJob "w" is invalid: spec.schedule: Invalid value: "@reboot": unrecognized descriptor: @reboot
The CronJob "w" is invalid: spec.schedule: Invalid value: "@every 5": failed to parse duration @every 5: time: missing unit in duration "5"
cronjob.batch/w created (server dry run)
cronjob.batch/w created (server dry run)
cronjob.batch/w created (server dry run)
The CronJob "w" is invalid: spec.schedule: Invalid value: "TZ=UTC 0 0 * * *": cannot use TZ or CRON_TZ in schedule, use timeZone field instead
The CronJob "w" is invalid: 
* spec.schedule: Invalid value: "CRON_TZ=Mars 0 0 * * *": provided bad location Mars: unknown time zone Mars
* spec.schedule: Invalid value: "CRON_TZ=Mars 0 0 * * *": cannot use TZ or CRON_TZ in schedule, use timeZone field instead
[1]
$ for zone in Asia/Shanghai Etc/UTC Asia/Beijing UTC+8 Local "''" 'New York'; do cron @daily "timeZone: $zone"; done
cronjob.batch/w created (server dry run)
cronjob.batch/w created (server dry run)
The CronJob "w" is invalid: spec.timeZone: Invalid value: "Asia/Beijing": unknown time zone Asia/Beijing
The CronJob "w" is invalid: spec.timeZone: Invalid value: "UTC+8": unknown time zone UTC+8
The CronJob "w" is invalid: spec.timeZone: Invalid value: "Local": timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones
The CronJob "w" is invalid: spec.timeZone: Invalid value: "": timeZone must be nil or non-empty string
The CronJob "w" is invalid: spec.timeZone: Invalid value: "New York": unknown time zone New York
[1]
