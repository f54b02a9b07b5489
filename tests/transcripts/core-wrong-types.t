# A value of the wrong type is refused by Go's decoder, and what is accepted comes back as Go writes it.
$ container() { echo "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: b, $1}]}}" | kubectl create --dry-run=server -f - -o jsonpath='{.spec.containers[0]}' $2; }
$ container 'livenessProbe: {httpGet: {port: true}}'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal bool into Go struct field HTTPGetAction.spec.containers.livenessProbe.httpGet.port of type int32
[1]
$ container 'livenessProbe: {httpGet: 80}'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field Probe.spec.containers.livenessProbe.httpGet of type v1.HTTPGetAction
[1]
$ container 'livenessProbe: {exec: {command: ls}}'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field ExecAction.spec.containers.livenessProbe.exec.command of type []string
[1]
$ container 'imagePullPolicy: no'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal bool into Go struct field Container.spec.containers.imagePullPolicy of type v1.PullPolicy
[1]
$ container 'resources: {limits: []}'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal array into Go struct field ResourceRequirements.spec.containers.resources.limits of type v1.ResourceList
[1]
$ container 'resources: {limits: {memory: 1gi}}'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[1]
$ container 'args: [1], resources: {limits: {cpu: 1ki}}'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: unable to parse quantity's suffix
[1]
$ container 'ports: [80]'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number into Go struct field Container.spec.containers.ports of type v1.ContainerPort
[1]
$ container 'ports: {containerPort: 80}'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal object into Go struct field Container.spec.containers.ports of type []v1.ContainerPort
[1]
$ container 'ports: [{containerPort: 99999999999}]'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number 99999999999 into Go struct field ContainerPort.spec.containers.ports.containerPort of type int32
[1]
$ container 'ports: [{containerPort: 80.5}]'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal number 80.5 into Go struct field ContainerPort.spec.containers.ports.containerPort of type int32
[1]
$ container 'tty: "true"'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal string into Go struct field Container.spec.containers.tty of type bool
[1]
$ container 'args: [{echo: hi}]'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal object into Go struct field Container.spec.containers.args of type string
[1]
$ container 'Name: x, port: null'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: strict decoding error: unknown field "spec.containers[0].Name", unknown field "spec.containers[0].port"
[1]
$ container 'imagePullPolcy: Never' --validate=warn | cut -c1-40
Warning: unknown field "spec.containers[0].imagePullPolcy"
{"image":"b","imagePullPolicy":"Always",
$ container 'imagePullPolcy: Never' --validate=false | cut -c1-40
{"image":"b","imagePullPolicy":"Always",
$ secret() { echo "{apiVersion: v1, kind: Secret, metadata: {name: a, $1}, data: {$2}}" | kubectl create --dry-run=server -f - -o jsonpath='{.metadata.labels} {.data}'; }
$ secret '' 'a: password1'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 8
[1]
$ secret '' 'a: two words'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 3
[1]
$ secret '' 'a: ab=c'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 2
[1]
$ secret '' 'a: 1234'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: json: cannot unmarshal number into Go struct field Secret.data of type []uint8
[1]
$ secret 'labels: {empty: null}' 'a: YR==, b: ""'
{"empty":""} {"a":"YQ==","b":""}
$ secret 'labels: {version: 1.0}' ''
error: unable to decode "STDIN": json: cannot unmarshal number into Go struct field ObjectMeta.metadata.labels of type string
[1]
$ secret 'labels: [a]' ''
error: unable to decode "STDIN": json: cannot unmarshal array into Go struct field ObjectMeta.metadata.labels of type map[string]string
[1]
$ secret 'creationTimestamp: 2026-01-05' ''
error: unable to decode "STDIN": parsing time "2026-01-05" as "2006-01-02T15:04:05Z07:00": cannot parse "" as "T"
[1]
$ kubectl create --dry-run=server -o jsonpath='{.spec.template}' -f - <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata: {name: zeros}
> spec:
>   selector: {matchLabels: {app: a}}
>   template:
>     metadata: {labels: {app: a}, annotations: {}, creationTimestamp: null}
>     spec:
>       hostNetwork: false
>       automountServiceAccountToken: false
>       nodeSelector: {}
>       affinity: {}
>       containers:
>       - name: a
>         image: b
>         args: []
>         command: [a, null]
>         tty: false
>         securityContext: {runAsUser: 0, privileged: false, capabilities: null}
>         resources: {requests: {cpu: 0.5, memory: 1024Mi}, limits: {cpu: 2.0, memory: 2e9}}
>         env: [{name: A, value: ""}, {name: B, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}]
>         readinessProbe: {grpc: {port: 80}, initialDelaySeconds: 0}
> EOF
{"metadata":{"labels":{"app":"a"}},"spec":{"affinity":{},"automountServiceAccountToken":false,"containers":[{"command":["a",""],"env":[{"name":"A"},{"name":"B","valueFrom":{"resourceFieldRef":{"divisor":"0","resource":"limits.cpu"}}}],"image":"b","imagePullPolicy":"Always","name":"a","readinessProbe":{"failureThreshold":3,"grpc":{"port":80,"service":""},"periodSeconds":10,"successThreshold":1,"timeoutSeconds":1},"resources":{"limits":{"cpu":"2","memory":"2G"},"requests":{"cpu":"500m","memory":"1Gi"}},"securityContext":{"privileged":false,"runAsUser":0},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File"}],"dnsPolicy":"ClusterFirst","restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{},"terminationGracePeriodSeconds":30}}
$ kubectl explain deployment.spec.strategy --recursive | grep -E '^(GROUP|KIND|VERSION|FIELD)|<|enum:'
GROUP:      apps
KIND:       Deployment
VERSION:    v1
FIELD: strategy <DeploymentStrategy>
FIELDS:
  rollingUpdate	<RollingUpdateDeployment>
    maxSurge	<IntOrString>
    maxUnavailable	<IntOrString>
  type	<string>
  enum: Recreate, RollingUpdate
$ kubectl explain pod.spec.topologySpreadConstraints | grep -E '^  [a-z]'
  labelSelector	<LabelSelector>
  matchLabelKeys	<[]string>
  maxSkew	<integer> -required-
  minDomains	<integer>
  nodeAffinityPolicy	<string>
  enum: Honor, Ignore
  nodeTaintsPolicy	<string>
  enum: Honor, Ignore
  topologyKey	<string> -required-
  whenUnsatisfiable	<string> -required-
  enum: DoNotSchedule, ScheduleAnyway
$ kubectl explain pod.spec.containers.imagePullPolicy | grep -E '^(FIELD|ENUM)|^    [A-Za-z]+$'
FIELD: imagePullPolicy <string>
ENUM:
    Always
    IfNotPresent
    Never
$ kubectl explain hpa.spec --api-version=autoscaling/v1 --recursive | grep '<'
FIELD: spec <HorizontalPodAutoscalerSpec>
  maxReplicas	<integer> -required-
  minReplicas	<integer>
  scaleTargetRef	<CrossVersionObjectReference> -required-
    apiVersion	<string>
    kind	<string> -required-
    name	<string> -required-
  targetCPUUtilizationPercentage	<integer>
$ kubectl explain pod.spec.container
KIND:       Pod
VERSION:    v1

error: field "container" does not exist
[1]
$ kubectl explain deploi
the server doesn't have a resource type "deploi"
[1]
$ kubectl explain
error: You must specify the type of resource to explain. Use "kubectl api-resources" for a complete list of supported resources.
[1]
