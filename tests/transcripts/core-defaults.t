# What the API server fills in, for each kind.
$ try() { printf '%s\n' "$@" | kubectl create --dry-run=server -o yaml -f -; }
$ T='template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: "x:1"}]}}' S='selector: {matchLabels: {a: b}}'
$ J='template: {spec: {restartPolicy: Never, containers: [{name: c, image: x}]}}'
$ try 'apiVersion: apps/v1' 'kind: DaemonSet' 'metadata: {name: w}' "spec: {$S, $T}" 'status: {numberReady: 3}'
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    deprecated.daemonset.template.generation: "1"
  creationTimestamp: "2027-01-02T08:51:45Z"
  generation: 1
  name: w
  namespace: default
  uid: 13e7dea6-40e4-4e1b-a764-df042eaf4e4c
spec:
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      a: b
  template:
    metadata:
      labels:
        a: b
    spec:
      containers:
      - image: x:1
        imagePullPolicy: IfNotPresent
        name: c
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      maxSurge: 0
      maxUnavailable: 1
    type: RollingUpdate
status:
  currentNumberScheduled: 0
  desiredNumberScheduled: 0
  numberMisscheduled: 0
  numberReady: 0
$ try 'apiVersion: apps/v1' 'kind: ReplicaSet' 'metadata: {name: w}' "spec: {$S, $T}"
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  creationTimestamp: "2027-01-02T08:51:46Z"
  generation: 1
  name: w
  namespace: default
  uid: 87d277c9-baf2-4be8-8335-18436b0536d8
spec:
  replicas: 1
  selector:
    matchLabels:
      a: b
  template:
    metadata:
      labels:
        a: b
    spec:
      containers:
      - image: x:1
        imagePullPolicy: IfNotPresent
        name: c
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  replicas: 0
$ try 'apiVersion: apps/v1' 'kind: StatefulSet' 'metadata: {name: w}' "spec: {$S, $T, updateStrategy: {rollingUpdate: {maxUnavailable: 2}}, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}]}"
apiVersion: apps/v1
kind: StatefulSet
metadata:
  creationTimestamp: "2027-01-02T08:51:47Z"
  generation: 1
  name: w
  namespace: default
  uid: 76cbd8bf-639a-4dcc-9aef-5b997577f8d6
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      a: b
  serviceName: ""
  template:
    metadata:
      labels:
        a: b
    spec:
      containers:
      - image: x:1
        imagePullPolicy: IfNotPresent
        name: c
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
  volumeClaimTemplates:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
    status:
      phase: Pending
status:
  availableReplicas: 0
  replicas: 0
$ try 'apiVersion: apps/v1' 'kind: StatefulSet' 'metadata: {name: w}' "spec: {$S, $T, updateStrategy: {type: RollingUpdate}}" | grep -A2 Strategy
  updateStrategy:
    type: RollingUpdate
status:
$ try 'apiVersion: batch/v1' 'kind: Job' 'metadata: {name: w}' "spec: {$J}"
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: "2027-01-02T08:51:49Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 5056a703-6fcc-4438-b8b7-9d57df231ebb
    batch.kubernetes.io/job-name: w
    controller-uid: 5056a703-6fcc-4438-b8b7-9d57df231ebb
    job-name: w
  name: w
  namespace: default
  uid: 5056a703-6fcc-4438-b8b7-9d57df231ebb
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 5056a703-6fcc-4438-b8b7-9d57df231ebb
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 5056a703-6fcc-4438-b8b7-9d57df231ebb
        batch.kubernetes.io/job-name: w
        controller-uid: 5056a703-6fcc-4438-b8b7-9d57df231ebb
        job-name: w
    spec:
      containers:
      - image: x
        imagePullPolicy: Always
        name: c
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
$ try 'apiVersion: batch/v1' 'kind: Job' 'metadata: {name: w, labels: {own: label}}' "spec: {$J, parallelism: 2, completions: 4, completionMode: Indexed, backoffLimitPerIndex: 1, podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}}"
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: "2027-01-02T08:51:50Z"
  generation: 1
  labels:
    own: label
  name: w
  namespace: default
  uid: 82256df7-63f7-4062-af1b-b058c89ffff5
spec:
  backoffLimit: 2147483647
  backoffLimitPerIndex: 1
  completionMode: Indexed
  completions: 4
  manualSelector: false
  parallelism: 2
  podFailurePolicy:
    rules:
    - action: Ignore
      onPodConditions:
      - status: "True"
        type: DisruptionTarget
  podReplacementPolicy: Failed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 82256df7-63f7-4062-af1b-b058c89ffff5
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 82256df7-63f7-4062-af1b-b058c89ffff5
        batch.kubernetes.io/job-name: w
        controller-uid: 82256df7-63f7-4062-af1b-b058c89ffff5
        job-name: w
    spec:
      containers:
      - image: x
        imagePullPolicy: Always
        name: c
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      dnsPolicy: ClusterFirst
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status: {}
$ try 'apiVersion: batch/v1' 'kind: Job' 'metadata: {name: w}' 'spec: {parallelism: 2, template: {metadata: {labels: {a: b}}, spec: {restartPolicy: Never, containers: [{name: c, image: x}]}}}' | head -24
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: "2027-01-02T08:51:51Z"
  generation: 1
  labels:
    a: b
    batch.kubernetes.io/controller-uid: aad77af9-17e2-4002-b113-db7a7138cd7c
    batch.kubernetes.io/job-name: w
    controller-uid: aad77af9-17e2-4002-b113-db7a7138cd7c
    job-name: w
  name: w
  namespace: default
  uid: aad77af9-17e2-4002-b113-db7a7138cd7c
spec:
  backoffLimit: 6
  completionMode: NonIndexed
  manualSelector: false
  parallelism: 2
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: aad77af9-17e2-4002-b113-db7a7138cd7c
  suspend: false
$ try 'apiVersion: batch/v1' 'kind: CronJob' 'metadata: {name: w}' "spec: {schedule: '@daily', jobTemplate: {spec: {$J}}}"
apiVersion: batch/v1
kind: CronJob
metadata:
  creationTimestamp: "2027-01-02T08:51:52Z"
  generation: 1
  name: w
  namespace: default
  uid: de221c7a-474c-4d61-ad9b-aeaed26e4393
spec:
  concurrencyPolicy: Allow
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata: {}
    spec:
      template:
        metadata: {}
        spec:
          containers:
          - image: x
            imagePullPolicy: Always
            name: c
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Never
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  schedule: '@daily'
  successfulJobsHistoryLimit: 3
  suspend: false
status: {}
$ pod() { try 'apiVersion: v1' 'kind: Pod' 'metadata: {name: p, labels: {a: b}}' "spec: {$1}"; }
$ for image in x x:latest x:1 r.io:5000/x X x@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef; do pod "containers: [{name: c, image: '$image'}]" | grep PullPolicy; done
    imagePullPolicy: Always
    imagePullPolicy: Always
    imagePullPolicy: IfNotPresent
    imagePullPolicy: Always
    imagePullPolicy: IfNotPresent
    imagePullPolicy: IfNotPresent
$ pod 'automountServiceAccountToken: false, hostNetwork: true, priorityClassName: system-node-critical, tolerations: [{operator: Exists}], schedulingGates: [{name: a}], containers: [{name: c, image: x, ports: [{containerPort: 80}], resources: {limits: {cpu: 0.0001, memory: 1G}}, env: [{name: A, valueFrom: {fieldRef: {fieldPath: status.podIP}}}, {name: B, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}], livenessProbe: {httpGet: {port: web}}, startupProbe: {grpc: {port: 1}}, lifecycle: {preStop: {httpGet: {port: 80}}, stopSignal: SIGUSR1}}]'
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:52:03Z"
  generation: 1
  labels:
    a: b
  name: p
  namespace: default
  uid: 25cd4d4f-6c9e-489b-bbc8-24e116aba8dd
spec:
  automountServiceAccountToken: false
  containers:
  - env:
    - name: A
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: status.podIP
    - name: B
      valueFrom:
        resourceFieldRef:
          divisor: "0"
          resource: limits.cpu
    image: x
    imagePullPolicy: Always
    lifecycle:
      preStop:
        httpGet:
          path: /
          port: 80
          scheme: HTTP
    livenessProbe:
      failureThreshold: 3
      httpGet:
        path: /
        port: web
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    name: c
    ports:
    - containerPort: 80
      hostPort: 80
      protocol: TCP
    resources:
      limits:
        cpu: 1m
        memory: 1G
      requests:
        cpu: 1m
        memory: 1G
    startupProbe:
      failureThreshold: 3
      grpc:
        port: 1
        service: ""
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  hostNetwork: true
  preemptionPolicy: PreemptLowerPriority
  priority: 2000001000
  priorityClassName: system-node-critical
  restartPolicy: Always
  schedulerName: default-scheduler
  schedulingGates:
  - name: a
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - operator: Exists
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T08:52:03Z"
    message: Scheduling is blocked due to non-empty scheduling gates
    reason: SchedulingGated
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: Guaranteed
$ pod 'tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists}], initContainers: [{name: i, image: x, resources: {requests: {cpu: 1}}}], containers: [{name: c, image: x}], volumes: [{name: a}, {name: b, hostPath: {path: /}}, {name: c, secret: {secretName: s}}, {name: d, downwardAPI: {items: [{path: a, fieldRef: {fieldPath: metadata.labels}}]}}, {name: e, projected: {sources: [{serviceAccountToken: {path: t}}]}}, {name: f, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}, {name: g, azureDisk: {diskName: a, diskURI: "https://a"}}]'
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:52:04Z"
  generation: 1
  labels:
    a: b
  name: p
  namespace: default
  uid: 5a781284-e9ee-4434-a3f6-f977eb0dc003
spec:
  containers:
  - image: x
    imagePullPolicy: Always
    name: c
    resources: {}
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qgkvb
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  initContainers:
  - image: x
    imagePullPolicy: Always
    name: i
    resources:
      requests:
        cpu: "1"
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qgkvb
      readOnly: true
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - key: node.kubernetes.io/unreachable
    operator: Exists
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - emptyDir: {}
    name: a
  - hostPath:
      path: /
      type: ""
    name: b
  - name: c
    secret:
      defaultMode: 420
      secretName: s
  - downwardAPI:
      defaultMode: 420
      items:
      - fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels
        path: a
    name: d
  - name: e
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3600
          path: t
  - ephemeral:
      volumeClaimTemplate:
        metadata: {}
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          volumeMode: Filesystem
    name: f
  - azureDisk:
      cachingMode: ReadWrite
      diskName: a
      diskURI: https://a
      fsType: ext4
      kind: Shared
      readOnly: false
    name: g
  - name: kube-api-access-qgkvb
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  phase: Pending
  qosClass: Burstable
$ pod 'automountServiceAccountToken: false, resources: {limits: {cpu: 1, memory: 1Gi}}, containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}], topologySpreadConstraints: [{maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [a, c]}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: z, labelSelector: {}, mismatchLabelKeys: [a]}]}}'
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T08:52:05Z"
  generation: 1
  labels:
    a: b
  name: p
  namespace: default
  uid: c29c61f8-96e2-426b-8ffd-10a6e86c21a3
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchExpressions:
          - key: a
            operator: NotIn
            values:
            - b
        mismatchLabelKeys:
        - a
        topologyKey: z
  automountServiceAccountToken: false
  containers:
  - image: x
    imagePullPolicy: Always
    name: c
    resources:
      requests:
        cpu: 100m
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  resources:
    limits:
      cpu: "1"
      memory: 1Gi
    requests:
      cpu: 100m
      memory: 1Gi
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  topologySpreadConstraints:
  - labelSelector:
      matchExpressions:
      - key: a
        operator: In
        values:
        - b
    matchLabelKeys:
    - a
    - c
    maxSkew: 1
    topologyKey: z
    whenUnsatisfiable: DoNotSchedule
status:
  phase: Pending
  qosClass: Burstable
$ core() { kind=$1; shift; try 'apiVersion: v1' "kind: $kind" 'metadata: {name: x}' "$@"; }
$ core Service 'spec: {ports: [{port: 80}], sessionAffinity: ClientIP, externalIPs: [10.0.0.1], ipFamilyPolicy: PreferDualStack}'
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T08:52:07Z"
  name: x
  namespace: default
  uid: 8c910264-ad7c-416a-98b4-5b28422bd862
spec:
  clusterIP: 10.96.0.0
  clusterIPs:
  - 10.96.0.0
  externalIPs:
  - 10.0.0.1
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: PreferDualStack
  ports:
  - port: 80
    protocol: TCP
    targetPort: 80
  sessionAffinity: ClientIP
  sessionAffinityConfig:
    clientIP:
      timeoutSeconds: 10800
  type: ClusterIP
status:
  loadBalancer: {}
$ core Service 'spec: {type: LoadBalancer, externalTrafficPolicy: Local, ports: [{name: a, port: 53}, {name: b, port: 53, protocol: UDP, targetPort: dns}]}'
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T08:52:08Z"
  name: x
  namespace: default
  uid: e9d1aa6c-10e1-41df-815b-b377abe62199
spec:
  allocateLoadBalancerNodePorts: true
  clusterIP: 10.96.0.0
  clusterIPs:
  - 10.96.0.0
  externalTrafficPolicy: Local
  healthCheckNodePort: 32770
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: a
    nodePort: 32769
    port: 53
    protocol: TCP
    targetPort: 53
  - name: b
    nodePort: 32769
    port: 53
    protocol: UDP
    targetPort: dns
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
$ core Service 'spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false, ports: [{port: 80}]}'
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T08:52:10Z"
  name: x
  namespace: default
  uid: d5effc1f-e001-4916-a9ff-3753dd426c87
spec:
  allocateLoadBalancerNodePorts: false
  clusterIP: 10.96.0.0
  clusterIPs:
  - 10.96.0.0
  externalTrafficPolicy: Cluster
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 80
    protocol: TCP
    targetPort: 80
  sessionAffinity: None
  type: LoadBalancer
status:
  loadBalancer: {}
$ core Service 'spec: {clusterIP: None}'
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T08:52:11Z"
  name: x
  namespace: default
  uid: 30997f1b-2568-4490-82f9-7266b9b75348
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  - IPv6
  ipFamilyPolicy: RequireDualStack
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
$ core Service 'spec: {clusterIP: None, selector: {a: b}}'
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T08:52:13Z"
  name: x
  namespace: default
  uid: ab6cd616-76bf-414a-84ad-ca1910eb0037
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  selector:
    a: b
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
$ core Service 'spec: {type: ExternalName, externalName: example.com.}'
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T08:52:14Z"
  name: x
  namespace: default
  uid: a6436052-6a7a-4888-8499-27c80ec45cdd
spec:
  externalName: example.com.
  sessionAffinity: None
  type: ExternalName
status:
  loadBalancer: {}
$ core Endpoints 'subsets: [{addresses: [{ip: 10.0.0.1}], ports: [{port: 80}]}]'
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
apiVersion: v1
kind: Endpoints
metadata:
  creationTimestamp: "2027-01-02T08:52:15Z"
  name: x
  namespace: default
  uid: 3f950004-8ff7-46a5-b014-06b8731d7181
subsets:
- addresses:
  - ip: 10.0.0.1
  ports:
  - port: 80
    protocol: TCP
$ core Secret 'data: {a: YQ==, b: Yg==}' 'stringData: {b: 密码}'
apiVersion: v1
data:
  a: YQ==
  b: 5a+G56CB
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T08:52:17Z"
  name: x
  namespace: default
  uid: 1215368a-d444-46c0-9615-ad3c6d23d360
type: Opaque
$ core Namespace
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2027-01-02T08:52:18Z"
  labels:
    kubernetes.io/metadata.name: x
  name: x
  uid: bdd5f233-419a-40bc-becd-ee895412a727
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
$ core ServiceAccount 'secrets: [{name: a, kind: Secret}]'
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2027-01-02T08:52:19Z"
  name: x
  namespace: default
  uid: cdae96b8-4fe4-467d-8449-23315ac008d0
secrets:
- name: a
$ core PersistentVolumeClaim 'spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, dataSource: {kind: PersistentVolumeClaim, name: a}}'
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  creationTimestamp: "2027-01-02T08:52:20Z"
  finalizers:
  - kubernetes.io/pvc-protection
  name: x
  namespace: default
  uid: 63d0983b-e700-4c60-8e7d-e69aeba32aca
spec:
  accessModes:
  - ReadWriteOnce
  dataSource:
    apiGroup: null
    kind: PersistentVolumeClaim
    name: a
  dataSourceRef:
    apiGroup: null
    kind: PersistentVolumeClaim
    name: a
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Pending
$ core PersistentVolume 'spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}}'
apiVersion: v1
kind: PersistentVolume
metadata:
  creationTimestamp: "2027-01-02T08:52:21Z"
  finalizers:
  - kubernetes.io/pv-protection
  name: x
  uid: abca4a58-0484-461d-820f-144dc86045ba
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  hostPath:
    path: /a
    type: ""
  persistentVolumeReclaimPolicy: Retain
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2027-01-02T08:52:21Z"
  phase: Pending
$ core ResourceQuota 'spec: {hard: {cpu: 0.5, pods: 1000}}'
apiVersion: v1
kind: ResourceQuota
metadata:
  creationTimestamp: "2027-01-02T08:52:22Z"
  name: x
  namespace: default
  uid: 985f5d67-343c-4864-976a-d1ca8e2934d5
spec:
  hard:
    cpu: 500m
    pods: 1k
status: {}
$ core Node 'status: {capacity: {cpu: 1}}'
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2027-01-02T08:52:23Z"
  name: x
  uid: 204e80aa-304b-4b03-b1c8-69d295bb8334
spec:
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/not-ready
status:
  allocatable:
    cpu: "1"
  capacity:
    cpu: "1"
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    architecture: ""
    bootID: ""
    containerRuntimeVersion: ""
    kernelVersion: ""
    kubeProxyVersion: ""
    kubeletVersion: ""
    machineID: ""
    operatingSystem: ""
    osImage: ""
    systemUUID: ""
$ try 'apiVersion: storage.k8s.io/v1' 'kind: StorageClass' 'metadata: {name: x}' 'provisioner: a/b'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  creationTimestamp: "2027-01-02T08:52:24Z"
  name: x
  uid: 53421cf0-3b3f-45bb-9d98-145d11f982f2
provisioner: a/b
reclaimPolicy: Delete
volumeBindingMode: Immediate
$ try 'apiVersion: discovery.k8s.io/v1' 'kind: EndpointSlice' 'metadata: {name: x}' 'addressType: IPv4' 'endpoints: [{addresses: [10.0.0.1]}]' 'ports: [{port: 80}]'
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.0.0.1
  conditions: {}
kind: EndpointSlice
metadata:
  creationTimestamp: "2027-01-02T08:52:25Z"
  generation: 1
  name: x
  namespace: default
  uid: 363368b0-f343-413f-8f42-d98d3024c51d
ports:
- name: ""
  port: 80
  protocol: TCP
$ try 'apiVersion: policy/v1' 'kind: PodDisruptionBudget' 'metadata: {name: x}' "spec: {$S, minAvailable: 1}"
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  creationTimestamp: "2027-01-02T08:52:26Z"
  generation: 1
  name: x
  namespace: default
  uid: f7acb33a-e55a-4a4b-9b1f-8f13fb5179a2
spec:
  minAvailable: 1
  selector:
    matchLabels:
      a: b
status:
  currentHealthy: 0
  desiredHealthy: 0
  disruptionsAllowed: 0
  expectedPods: 0
$ hpa() { try "apiVersion: autoscaling/$1" 'kind: HorizontalPodAutoscaler' 'metadata: {name: x}' "spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: w}, maxReplicas: 3, $2}"; }
$ hpa v1
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  creationTimestamp: "2027-01-02T08:52:27Z"
  name: x
  namespace: default
  uid: 9c5b7e7d-64b1-445c-87d5-94122ba04bf2
spec:
  maxReplicas: 3
  minReplicas: 1
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: w
  targetCPUUtilizationPercentage: 80
status:
  currentReplicas: 0
  desiredReplicas: 0
$ hpa v1 'targetCPUUtilizationPercentage: 50'
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  creationTimestamp: "2027-01-02T08:52:27Z"
  name: x
  namespace: default
  uid: b18cc5e2-d22c-407b-a8ed-a0313686963f
spec:
  maxReplicas: 3
  minReplicas: 1
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: w
  targetCPUUtilizationPercentage: 50
status:
  currentReplicas: 0
  desiredReplicas: 0
$ hpa v2 'behavior: {scaleDown: {stabilizationWindowSeconds: 60, tolerance: 0.2}}'
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  creationTimestamp: "2027-01-02T08:52:28Z"
  name: x
  namespace: default
  uid: 1fa066cb-575c-44d1-be45-ba9aa3e238af
spec:
  behavior:
    scaleDown:
      policies:
      - periodSeconds: 15
        type: Percent
        value: 100
      selectPolicy: Max
      stabilizationWindowSeconds: 60
    scaleUp:
      policies:
      - periodSeconds: 15
        type: Pods
        value: 4
      - periodSeconds: 15
        type: Percent
        value: 100
      selectPolicy: Max
      stabilizationWindowSeconds: 0
  maxReplicas: 3
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 80
        type: Utilization
    type: Resource
  minReplicas: 1
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: w
status:
  currentMetrics: null
  desiredReplicas: 0
