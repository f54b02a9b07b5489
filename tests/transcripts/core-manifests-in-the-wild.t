# Manifests as charts, exports and tutorials write them: nulls, empty values, stale status and rare fields.
$ kubectl apply --dry-run=server -o yaml -f - <<'END'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: shop
>   creationTimestamp: null
>   generation: 7
>   selfLink: /apis/apps/v1/namespaces/default/deployments/shop
>   labels: {app.kubernetes.io/name: shop, helm.sh/chart: shop-1.2.3, empty: ""}
>   annotations:
> spec:
>   replicas:
>   paused: false
>   minReadySeconds: 0
>   revisionHistoryLimit: 0
>   strategy: {rollingUpdate: {maxUnavailable: 0}}
>   selector:
>     matchLabels: {app: shop}
>     matchExpressions: [{key: tier, operator: NotIn, values: [db]}]
>   template:
>     metadata:
>       name: shop
>       creationTimestamp: null
>       labels: {app: shop}
>       annotations: {prometheus.io/scrape: "true", seccomp.security.alpha.kubernetes.io/pod: runtime/default}
>     spec:
>       serviceAccount: shop
>       hostNetwork: true
>       dnsPolicy: ClusterFirstWithHostNet
>       dnsConfig: {searches: [svc.local., _tcp.example.com], options: [{name: edns0}]}
>       nodeSelector: {beta.kubernetes.io/os: linux}
>       imagePullSecrets: []
>       tolerations: [{key: a, operator: Equal, value: "", effect: ""}, {effect: NoSchedule, operator: Exists}]
>       affinity: {}
>       priorityClassName: ""
>       terminationGracePeriodSeconds: 0
>       securityContext: {runAsUser: 0, fsGroup: 65534, sysctls: []}
>       initContainers:
>       - {name: proxy, image: "envoyproxy/envoy:v1.30", restartPolicy: Always, startupProbe: {tcpSocket: {port: 9901}}}
>       containers:
>       - name: shop
>         image: registry.example.com:5000/team/shop
>         imagePullPolicy: ""
>         args: []
>         command: [""]
>         ports: [{name: http, containerPort: 8080, hostPort: 0}, {containerPort: 53, protocol: UDP}]
>         env:
>         - {name: EMPTY, value: ""}
>         - {name: NOTHING, value: null}
>         - {name: spring.profiles-active, value: prod}
>         - {name: MEM, valueFrom: {resourceFieldRef: {containerName: shop, resource: limits.memory, divisor: 1Mi}}}
>         - {name: ZONE, valueFrom: {fieldRef: {fieldPath: "metadata.annotations['topology.kubernetes.io/zone']"}}}
>         - {name: KEY, valueFrom: {secretKeyRef: {name: s, key: k, optional: false}}}
>         envFrom: [{prefix: A_, configMapRef: {name: c, optional: true}}]
>         resources: {limits: {cpu: 1.5, memory: 1.5Gi, ephemeral-storage: 1e9, nvidia.com/gpu: 1}, requests: {cpu: .25, memory: "134217728"}}
>         livenessProbe: {httpGet: {path: healthz, port: http, host: 127.0.0.1}, initialDelaySeconds: 0, periodSeconds: 0}
>         readinessProbe: {exec: {command: [cat, /tmp/a]}, successThreshold: 2}
>         securityContext: {privileged: false, capabilities: {drop: [ALL], add: []}, procMount: Default}
>         volumeMounts: [{name: conf, mountPath: conf, subPath: "", readOnly: false}, {name: tmp, mountPath: /tmp/}]
>       volumes:
>       - {name: conf, configMap: {name: Shop_Config, defaultMode: 0755, items: [{key: a, path: ./a/b.conf, mode: 0}]}}
>       - {name: tmp, emptyDir: }
>       - {name: shm, emptyDir: {medium: Memory, sizeLimit: 1024Mi}}
>       - {name: vault, csi: {driver: secrets-store.csi.k8s.io, readOnly: true, volumeAttributes: {class: a}}}
>       - {name: iscsi, iscsi: {targetPortal: "10.0.0.1:3260", iqn: "iqn.2001-04.com.example:storage", lun: 0}}
> status: {replicas: 3}
> ---
> apiVersion: apps/v1
> kind: DaemonSet
> metadata: {name: agent, namespace: kube-system, annotations: {deprecated.daemonset.template.generation: "4"}}
> spec:
>   selector: {matchLabels: {app: agent}}
>   updateStrategy: {type: OnDelete}
>   template:
>     metadata: {labels: {app: agent}}
>     spec:
>       hostPID: true
>       priorityClassName: system-node-critical
>       nodeSelector: {beta.kubernetes.io/os: linux}
>       containers:
>       - {name: agent, image: "agent:latest", securityContext: {privileged: true}, volumeMounts: [{name: root, mountPath: /host, mountPropagation: Bidirectional}]}
>       volumes: [{name: root, hostPath: {path: /, type: ""}}]
> ---
> apiVersion: apps/v1
> kind: StatefulSet
> metadata: {name: db}
> spec:
>   serviceName: db
>   podManagementPolicy: Parallel
>   selector: {matchLabels: {app: db}}
>   template:
>     metadata: {labels: {app: db}}
>     spec:
>       containers: [{name: db, image: "mysql:8", volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
>       volumes: [{name: data, emptyDir: {}}]
>   volumeClaimTemplates:
>   - metadata: {name: data, annotations: {volume.beta.kubernetes.io/storage-class: fast}}
>     spec: {accessModes: [ReadWriteOnce], storageClassName: "", resources: {requests: {storage: 500M}}}
> ---
> apiVersion: batch/v1
> kind: CronJob
> metadata: {name: report}
> spec:
>   schedule: "0  */6 * * MON-FRI"
>   timeZone: Asia/Shanghai
>   successfulJobsHistoryLimit: 0
>   jobTemplate:
>     metadata: {name: report, labels: {a: b}}
>     spec: {backoffLimit: 0, ttlSecondsAfterFinished: 0, template: {spec: {restartPolicy: OnFailure, containers: [{name: r, image: r}]}}}
> END
Warning: spec.template.spec.nodeSelector[beta.kubernetes.io/os]: deprecated since v1.14; use "kubernetes.io/os" instead
Warning: spec.template.metadata.annotations[seccomp.security.alpha.kubernetes.io/pod]: non-functional in v1.27+; use the "seccompProfile" field instead
apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"creationTimestamp":null,"generation":7,"labels":{"app.kubernetes.io/name":"shop","empty":"","helm.sh/chart":"shop-1.2.3"},"name":"shop","namespace":"default","selfLink":"/apis/apps/v1/namespaces/default/deployments/shop"},"spec":{"minReadySeconds":0,"paused":false,"replicas":null,"revisionHistoryLimit":0,"selector":{"matchExpressions":[{"key":"tier","operator":"NotIn","values":["db"]}],"matchLabels":{"app":"shop"}},"strategy":{"rollingUpdate":{"maxUnavailable":0}},"template":{"metadata":{"annotations":{"prometheus.io/scrape":"true","seccomp.security.alpha.kubernetes.io/pod":"runtime/default"},"creationTimestamp":null,"labels":{"app":"shop"},"name":"shop"},"spec":{"affinity":{},"containers":[{"args":[],"command":[""],"env":[{"name":"EMPTY","value":""},{"name":"NOTHING","value":null},{"name":"spring.profiles-active","value":"prod"},{"name":"MEM","valueFrom":{"resourceFieldRef":{"containerName":"shop","divisor":"1Mi","resource":"limits.memory"}}},{"name":"ZONE","valueFrom":{"fieldRef":{"fieldPath":"metadata.annotations['topology.kubernetes.io/zone']"}}},{"name":"KEY","valueFrom":{"secretKeyRef":{"key":"k","name":"s","optional":false}}}],"envFrom":[{"configMapRef":{"name":"c","optional":true},"prefix":"A_"}],"image":"registry.example.com:5000/team/shop","imagePullPolicy":"","livenessProbe":{"httpGet":{"host":"127.0.0.1","path":"healthz","port":"http"},"initialDelaySeconds":0,"periodSeconds":0},"name":"shop","ports":[{"containerPort":8080,"hostPort":0,"name":"http"},{"containerPort":53,"protocol":"UDP"}],"readinessProbe":{"exec":{"command":["cat","/tmp/a"]},"successThreshold":2},"resources":{"limits":{"cpu":1.5,"ephemeral-storage":1000000000,"memory":"1.5Gi","nvidia.com/gpu":1},"requests":{"cpu":0.25,"memory":"134217728"}},"securityContext":{"capabilities":{"add":[],"drop":["ALL"]},"privileged":false,"procMount":"Default"},"volumeMounts":[{"mountPath":"conf","name":"conf","readOnly":false,"subPath":""},{"mountPath":"/tmp/","name":"tmp"}]}],"dnsConfig":{"options":[{"name":"edns0"}],"searches":["svc.local.","_tcp.example.com"]},"dnsPolicy":"ClusterFirstWithHostNet","hostNetwork":true,"imagePullSecrets":[],"initContainers":[{"image":"envoyproxy/envoy:v1.30","name":"proxy","restartPolicy":"Always","startupProbe":{"tcpSocket":{"port":9901}}}],"nodeSelector":{"beta.kubernetes.io/os":"linux"},"priorityClassName":"","securityContext":{"fsGroup":65534,"runAsUser":0,"sysctls":[]},"serviceAccount":"shop","terminationGracePeriodSeconds":0,"tolerations":[{"effect":"","key":"a","operator":"Equal","value":""},{"effect":"NoSchedule","operator":"Exists"}],"volumes":[{"configMap":{"defaultMode":493,"items":[{"key":"a","mode":0,"path":"./a/b.conf"}],"name":"Shop_Config"},"name":"conf"},{"emptyDir":null,"name":"tmp"},{"emptyDir":{"medium":"Memory","sizeLimit":"1024Mi"},"name":"shm"},{"csi":{"driver":"secrets-store.csi.k8s.io","readOnly":true,"volumeAttributes":{"class":"a"}},"name":"vault"},{"iscsi":{"iqn":"iqn.2001-04.com.example:storage","lun":0,"targetPortal":"10.0.0.1:3260"},"name":"iscsi"}]}}},"status":{"replicas":3}}
    creationTimestamp: "2027-01-02T09:06:59Z"
    generation: 1
    labels:
      app.kubernetes.io/name: shop
      empty: ""
      helm.sh/chart: shop-1.2.3
    name: shop
    namespace: default
    uid: c2da40e9-625c-4817-914c-6d3a5b5abbef
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 0
    selector:
      matchExpressions:
      - key: tier
        operator: NotIn
        values:
        - db
      matchLabels:
        app: shop
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        annotations:
          prometheus.io/scrape: "true"
          seccomp.security.alpha.kubernetes.io/pod: runtime/default
        labels:
          app: shop
        name: shop
      spec:
        affinity: {}
        containers:
        - command:
          - ""
          env:
          - name: EMPTY
          - name: NOTHING
          - name: spring.profiles-active
            value: prod
          - name: MEM
            valueFrom:
              resourceFieldRef:
                containerName: shop
                divisor: 1Mi
                resource: limits.memory
          - name: ZONE
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.annotations['topology.kubernetes.io/zone']
          - name: KEY
            valueFrom:
              secretKeyRef:
                key: k
                name: s
                optional: false
          envFrom:
          - configMapRef:
              name: c
              optional: true
            prefix: A_
          image: registry.example.com:5000/team/shop
          imagePullPolicy: Always
          livenessProbe:
            failureThreshold: 3
            httpGet:
              host: 127.0.0.1
              path: healthz
              port: http
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: shop
          ports:
          - containerPort: 8080
            name: http
            protocol: TCP
          - containerPort: 53
            protocol: UDP
          readinessProbe:
            exec:
              command:
              - cat
              - /tmp/a
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 2
            timeoutSeconds: 1
          resources:
            limits:
              cpu: 1500m
              ephemeral-storage: 1G
              memory: 1536Mi
              nvidia.com/gpu: "1"
            requests:
              cpu: 250m
              memory: "134217728"
          securityContext:
            capabilities:
              drop:
              - ALL
            privileged: false
            procMount: Default
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: conf
            name: conf
          - mountPath: /tmp/
            name: tmp
        dnsConfig:
          options:
          - name: edns0
          searches:
          - svc.local.
          - _tcp.example.com
        dnsPolicy: ClusterFirstWithHostNet
        hostNetwork: true
        initContainers:
        - image: envoyproxy/envoy:v1.30
          imagePullPolicy: IfNotPresent
          name: proxy
          resources: {}
          restartPolicy: Always
          startupProbe:
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 1
            tcpSocket:
              port: 9901
            timeoutSeconds: 1
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        nodeSelector:
          beta.kubernetes.io/os: linux
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          fsGroup: 65534
          runAsUser: 0
        serviceAccount: shop
        serviceAccountName: shop
        terminationGracePeriodSeconds: 0
        tolerations:
        - key: a
          operator: Equal
        - effect: NoSchedule
          operator: Exists
        volumes:
        - configMap:
            defaultMode: 493
            items:
            - key: a
              mode: 0
              path: ./a/b.conf
            name: Shop_Config
          name: conf
        - emptyDir: {}
          name: tmp
        - emptyDir:
            medium: Memory
            sizeLimit: 1Gi
          name: shm
        - csi:
            driver: secrets-store.csi.k8s.io
            readOnly: true
            volumeAttributes:
              class: a
          name: vault
        - iscsi:
            iqn: iqn.2001-04.com.example:storage
            iscsiInterface: default
            lun: 0
            targetPortal: 10.0.0.1:3260
          name: iscsi
  status: {}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "4"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{"deprecated.daemonset.template.generation":"4"},"name":"agent","namespace":"kube-system"},"spec":{"selector":{"matchLabels":{"app":"agent"}},"template":{"metadata":{"labels":{"app":"agent"}},"spec":{"containers":[{"image":"agent:latest","name":"agent","securityContext":{"privileged":true},"volumeMounts":[{"mountPath":"/host","mountPropagation":"Bidirectional","name":"root"}]}],"hostPID":true,"nodeSelector":{"beta.kubernetes.io/os":"linux"},"priorityClassName":"system-node-critical","volumes":[{"hostPath":{"path":"/","type":""},"name":"root"}]}},"updateStrategy":{"type":"OnDelete"}}}
    creationTimestamp: "2027-01-02T09:06:59Z"
    generation: 1
    name: agent
    namespace: kube-system
    uid: fa758dbd-5da7-41d7-aff9-044ca3a5f104
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: agent
    template:
      metadata:
        labels:
          app: agent
      spec:
        containers:
        - image: agent:latest
          imagePullPolicy: Always
          name: agent
          resources: {}
          securityContext:
            privileged: true
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /host
            mountPropagation: Bidirectional
            name: root
        dnsPolicy: ClusterFirst
        hostPID: true
        nodeSelector:
          beta.kubernetes.io/os: linux
        priorityClassName: system-node-critical
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - hostPath:
            path: /
            type: ""
          name: root
    updateStrategy:
      type: OnDelete
  status:
    currentNumberScheduled: 0
    desiredNumberScheduled: 0
    numberMisscheduled: 0
    numberReady: 0
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"db","namespace":"default"},"spec":{"podManagementPolicy":"Parallel","selector":{"matchLabels":{"app":"db"}},"serviceName":"db","template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"image":"mysql:8","name":"db","volumeMounts":[{"mountPath":"/var/lib/mysql","name":"data"}]}],"volumes":[{"emptyDir":{},"name":"data"}]}},"volumeClaimTemplates":[{"metadata":{"annotations":{"volume.beta.kubernetes.io/storage-class":"fast"},"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"500M"}},"storageClassName":""}}]}}
    creationTimestamp: "2027-01-02T09:06:59Z"
    generation: 1
    name: db
    namespace: default
    uid: 436f0204-c62f-45cb-8911-433f24fba830
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: db
    serviceName: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - image: mysql:8
          imagePullPolicy: IfNotPresent
          name: db
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /var/lib/mysql
            name: data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        volumes:
        - emptyDir: {}
          name: data
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        annotations:
          volume.beta.kubernetes.io/storage-class: fast
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 500M
        storageClassName: ""
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 0
    replicas: 0
- apiVersion: batch/v1
  kind: CronJob
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"CronJob","metadata":{"annotations":{},"name":"report","namespace":"default"},"spec":{"jobTemplate":{"metadata":{"labels":{"a":"b"},"name":"report"},"spec":{"backoffLimit":0,"template":{"spec":{"containers":[{"image":"r","name":"r"}],"restartPolicy":"OnFailure"}},"ttlSecondsAfterFinished":0}},"schedule":"0  */6 * * MON-FRI","successfulJobsHistoryLimit":0,"timeZone":"Asia/Shanghai"}}
    creationTimestamp: "2027-01-02T09:06:59Z"
    generation: 1
    name: report
    namespace: default
    uid: e7d73bc1-3754-492e-848b-f5c1a2974e3e
  spec:
    concurrencyPolicy: Allow
    failedJobsHistoryLimit: 1
    jobTemplate:
      metadata:
        labels:
          a: b
        name: report
      spec:
        backoffLimit: 0
        template:
          metadata: {}
          spec:
            containers:
            - image: r
              imagePullPolicy: Always
              name: r
              resources: {}
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: OnFailure
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 30
        ttlSecondsAfterFinished: 0
    schedule: 0  */6 * * MON-FRI
    successfulJobsHistoryLimit: 0
    suspend: false
    timeZone: Asia/Shanghai
  status: {}
kind: List
metadata: {}
$ kubectl apply --dry-run=server -o yaml -f - <<'END'
> apiVersion: v1
> kind: Service
> metadata: {name: a}
> spec: {type: NodePort, clusterIP: "", selector: {}, ports: [{name: a, port: 80, targetPort: "", nodePort: null}, {name: b, port: 443, nodePort: 30443, appProtocol: https}], sessionAffinityConfig: {clientIP: {}}, publishNotReadyAddresses: true}
> status: {loadBalancer: {ingress: [{ip: 10.0.0.1}]}}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: b}
> spec: {type: ExternalName, externalName: 10.0.0.1, ports: [{port: 80}], selector: {a: b}, externalTrafficPolicy: ""}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: c}
> spec: {type: LoadBalancer, loadBalancerIP: 192.0.2.1, loadBalancerSourceRanges: [10.0.0.0/8], clusterIP: 10.96.7.7, ports: [{port: 80}], trafficDistribution: PreferClose}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: d}
> spec: {clusterIP: None, ipFamilyPolicy: PreferDualStack, selector: {a: b}, ports: [{port: 80, targetPort: 8080}]}
> ---
> apiVersion: v1
> kind: Endpoints
> metadata: {name: d}
> subsets: [{addresses: [{ip: 10.0.0.2}, {ip: 10.0.0.1, hostname: a}], ports: [{name: z, port: 2}, {name: a, port: 1}]}]
> ---
> apiVersion: v1
> kind: ConfigMap
> metadata: {name: a, labels: {}, finalizers: []}
> data: {empty: "", nothing: null, .dot: a}
> binaryData: {}
> ---
> apiVersion: v1
> kind: Secret
> metadata: {name: a}
> type: kubernetes.io/basic-auth
> data: {password: "", other: null}
> stringData: {}
> ---
> apiVersion: v1
> kind: Secret
> metadata: {name: b, annotations: {kubernetes.io/service-account.name: default}}
> type: kubernetes.io/service-account-token
> ---
> apiVersion: v1
> kind: ServiceAccount
> metadata: {name: a}
> automountServiceAccountToken: false
> imagePullSecrets: [{name: a}]
> ---
> apiVersion: v1
> kind: Namespace
> metadata: {name: a, namespace: other, labels: {kubernetes.io/metadata.name: b}}
> spec: {finalizers: [kubernetes]}
> ---
> apiVersion: v1
> kind: PersistentVolumeClaim
> metadata: {name: a, annotations: {volume.beta.kubernetes.io/storage-class: nfs}}
> spec: {accessModes: [ReadWriteMany], selector: {matchLabels: {a: b}}, resources: {requests: {storage: 1.5Gi}, limits: {storage: 2Gi}}}
> ---
> apiVersion: v1
> kind: PersistentVolumeClaim
> metadata: {name: b}
> spec: {accessModes: [ReadWriteOnce], storageClassName: "", volumeName: a, dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: a}, resources: {requests: {storage: 1}}}
> ---
> apiVersion: v1
> kind: PersistentVolume
> metadata: {name: a}
> spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, storageClassName: "", local: {path: /mnt}, claimRef: {name: b, namespace: default}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [worker-1]}]}]}}}
> ---
> apiVersion: v1
> kind: ResourceQuota
> metadata: {name: a}
> spec: {hard: {cpu: "1000", memory: 200Gi, pods: "10"}, scopeSelector: {matchExpressions: [{operator: In, scopeName: PriorityClass, values: [high]}]}}
> ---
> apiVersion: v1
> kind: ResourceQuota
> metadata: {name: b}
> spec: {hard: {count/jobs.batch: 5, gold.storageclass.storage.k8s.io/requests.storage: 500Gi, requests.nvidia.com/gpu: 4, replicationcontrollers: 20, hugepages-2Mi: 1Gi, limits.ephemeral-storage: 1Gi}}
> ---
> apiVersion: policy/v1
> kind: PodDisruptionBudget
> metadata: {name: a}
> spec: {maxUnavailable: 0, selector: {}}
> ---
> apiVersion: autoscaling/v2
> kind: HorizontalPodAutoscaler
> metadata: {name: a}
> spec:
>   scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: a}
>   maxReplicas: 10
>   metrics:
>   - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 1024Mi}}}
>   - {type: Pods, pods: {metric: {name: packets}, target: {type: AverageValue, averageValue: 1000}}}
>   - {type: Object, object: {metric: {name: hits}, describedObject: {kind: Service, name: a}, target: {type: Value, value: 0.5}}}
>   - {type: External, external: {metric: {name: queue, selector: {matchLabels: {a: b}}}, target: {type: AverageValue, averageValue: 30}}}
>   behavior: {scaleDown: {selectPolicy: Disabled}, scaleUp: {policies: [{type: Percent, value: 900, periodSeconds: 60}]}}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: a, generateName: a-, annotations: {container.apparmor.security.beta.kubernetes.io/a: unconfined}}
> spec:
>   nodeName: worker-1
>   hostUsers: false
>   enableServiceLinks: false
>   priority: 0
>   serviceAccountName: ""
>   tolerations: [{effect: NoExecute, operator: Exists, tolerationSeconds: 0}]
>   containers:
>   - {name: a, image: "a@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef", resources: {limits: {cpu: 0, memory: 0}}, resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}], volumeMounts: [{name: t, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]}
>   volumes: [{name: t, secret: {secretName: t, optional: true}}]
> status: {phase: Running}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: b}
> spec:
>   automountServiceAccountToken: false
>   containers: [{name: a, image: "a:1", resources: {limits: {cpu: 1, memory: 1Gi, hugepages-2Mi: 100Mi}, requests: {cpu: 1000m}}}]
>   initContainers: [{name: i, image: "a:latest@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}]
>   resources: {}
> END
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
Warning: metadata.annotations[volume.beta.kubernetes.io/storage-class]: deprecated since v1.8; use "storageClassName" attribute instead
Warning: metadata.annotations[container.apparmor.security.beta.kubernetes.io/a]: deprecated since v1.30; use the "appArmorProfile" field instead
apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"a","namespace":"default"},"spec":{"clusterIP":"","ports":[{"name":"a","nodePort":null,"port":80,"targetPort":""},{"appProtocol":"https","name":"b","nodePort":30443,"port":443}],"publishNotReadyAddresses":true,"selector":{},"sessionAffinityConfig":{"clientIP":{}},"type":"NodePort"},"status":{"loadBalancer":{"ingress":[{"ip":"10.0.0.1"}]}}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: a
    namespace: default
    uid: 1bb5af18-a48a-49e8-9b79-321bd6105bba
  spec:
    clusterIP: 10.96.0.0
    clusterIPs:
    - 10.96.0.0
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: a
      nodePort: 32769
      port: 80
      protocol: TCP
      targetPort: 80
    - appProtocol: https
      name: b
      nodePort: 30443
      port: 443
      protocol: TCP
      targetPort: 443
    publishNotReadyAddresses: true
    sessionAffinity: None
    type: NodePort
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"b","namespace":"default"},"spec":{"externalName":"10.0.0.1","externalTrafficPolicy":"","ports":[{"port":80}],"selector":{"a":"b"},"type":"ExternalName"}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: b
    namespace: default
    uid: 7bdbe2d0-a973-44a8-bf41-e5cea07d2c60
  spec:
    externalName: 10.0.0.1
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      a: b
    sessionAffinity: None
    type: ExternalName
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"c","namespace":"default"},"spec":{"clusterIP":"10.96.7.7","loadBalancerIP":"192.0.2.1","loadBalancerSourceRanges":["10.0.0.0/8"],"ports":[{"port":80}],"trafficDistribution":"PreferClose","type":"LoadBalancer"}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: c
    namespace: default
    uid: 9f4109a2-207d-4388-bb01-53df97a9d304
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.96.7.7
    clusterIPs:
    - 10.96.7.7
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerIP: 192.0.2.1
    loadBalancerSourceRanges:
    - 10.0.0.0/8
    ports:
    - nodePort: 32769
      port: 80
      protocol: TCP
      targetPort: 80
    sessionAffinity: None
    trafficDistribution: PreferClose
    type: LoadBalancer
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"d","namespace":"default"},"spec":{"clusterIP":"None","ipFamilyPolicy":"PreferDualStack","ports":[{"port":80,"targetPort":8080}],"selector":{"a":"b"}}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: d
    namespace: default
    uid: 32ae0c2f-6807-49be-8ee7-fa61deab83fa
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: PreferDualStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 8080
    selector:
      a: b
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Endpoints","metadata":{"annotations":{},"name":"d","namespace":"default"},"subsets":[{"addresses":[{"ip":"10.0.0.2"},{"hostname":"a","ip":"10.0.0.1"}],"ports":[{"name":"z","port":2},{"name":"a","port":1}]}]}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: d
    namespace: default
    uid: 97768eab-c9b0-45e5-aa67-e48928dfd5a8
  subsets:
  - addresses:
    - ip: 10.0.0.2
    - hostname: a
      ip: 10.0.0.1
    ports:
    - name: z
      port: 2
      protocol: TCP
    - name: a
      port: 1
      protocol: TCP
- apiVersion: v1
  data:
    .dot: a
    empty: ""
  kind: ConfigMap
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","binaryData":{},"data":{".dot":"a","empty":"","nothing":null},"kind":"ConfigMap","metadata":{"annotations":{},"finalizers":[],"labels":{},"name":"a","namespace":"default"}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: a
    namespace: default
    uid: 88f022fa-22c8-4e89-9b8c-2ccb69c29530
- apiVersion: v1
  data:
    password: ""
  kind: Secret
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"other":null,"password":""},"kind":"Secret","metadata":{"annotations":{},"name":"a","namespace":"default"},"stringData":{},"type":"kubernetes.io/basic-auth"}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: a
    namespace: default
    uid: c55f8790-b8eb-4220-86c3-e124606bcc6c
  type: kubernetes.io/basic-auth
- apiVersion: v1
  kind: Secret
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Secret","metadata":{"annotations":{"kubernetes.io/service-account.name":"default"},"name":"b","namespace":"default"},"type":"kubernetes.io/service-account-token"}
      kubernetes.io/service-account.name: default
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: b
    namespace: default
    uid: 8c889596-63cf-4eb3-96cd-2dd19956edb8
  type: kubernetes.io/service-account-token
- apiVersion: v1
  automountServiceAccountToken: false
  imagePullSecrets:
  - name: a
  kind: ServiceAccount
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","automountServiceAccountToken":false,"imagePullSecrets":[{"name":"a"}],"kind":"ServiceAccount","metadata":{"annotations":{},"name":"a","namespace":"default"}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: a
    namespace: default
    uid: 0715b628-1f9a-4655-a5cb-04e2b0fbd02f
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Namespace","metadata":{"annotations":{},"labels":{"kubernetes.io/metadata.name":"b"},"name":"a"},"spec":{"finalizers":["kubernetes"]}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    labels:
      kubernetes.io/metadata.name: a
    name: a
    uid: 2dacd8e3-9daf-48c4-822e-a31c3459fce8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"volume.beta.kubernetes.io/storage-class":"nfs"},"name":"a","namespace":"default"},"spec":{"accessModes":["ReadWriteMany"],"resources":{"limits":{"storage":"2Gi"},"requests":{"storage":"1.5Gi"}},"selector":{"matchLabels":{"a":"b"}}}}
      volume.beta.kubernetes.io/storage-class: nfs
    creationTimestamp: "2027-01-02T09:07:03Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: a
    namespace: default
    uid: d2b6b49e-43b2-43eb-ad8d-9018a50d86aa
  spec:
    accessModes:
    - ReadWriteMany
    resources:
      limits:
        storage: 2Gi
      requests:
        storage: 1536Mi
    selector:
      matchLabels:
        a: b
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{},"name":"b","namespace":"default"},"spec":{"accessModes":["ReadWriteOnce"],"dataSource":{"apiGroup":"snapshot.storage.k8s.io","kind":"VolumeSnapshot","name":"a"},"resources":{"requests":{"storage":1}},"storageClassName":"","volumeName":"a"}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: b
    namespace: default
    uid: bb5cb9dd-ffda-40e3-b1db-d66699665733
  spec:
    accessModes:
    - ReadWriteOnce
    dataSource:
      apiGroup: snapshot.storage.k8s.io
      kind: VolumeSnapshot
      name: a
    dataSourceRef:
      apiGroup: snapshot.storage.k8s.io
      kind: VolumeSnapshot
      name: a
    resources:
      requests:
        storage: "1"
    storageClassName: ""
    volumeMode: Filesystem
    volumeName: a
  status:
    phase: Pending
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolume","metadata":{"annotations":{},"name":"a"},"spec":{"accessModes":["ReadWriteOnce"],"capacity":{"storage":"1Gi"},"claimRef":{"name":"b","namespace":"default"},"local":{"path":"/mnt"},"nodeAffinity":{"required":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"kubernetes.io/hostname","operator":"In","values":["worker-1"]}]}]}},"storageClassName":""}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: a
    uid: 52c03bbb-e8dc-412b-bb8e-51a8f54cdd51
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      name: b
      namespace: default
    local:
      path: /mnt
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values:
            - worker-1
    persistentVolumeReclaimPolicy: Retain
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2027-01-02T09:07:03Z"
    phase: Pending
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{},"name":"a","namespace":"default"},"spec":{"hard":{"cpu":"1000","memory":"200Gi","pods":"10"},"scopeSelector":{"matchExpressions":[{"operator":"In","scopeName":"PriorityClass","values":["high"]}]}}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: a
    namespace: default
    uid: 8891f20c-88ef-49e1-b50c-427625fc582f
  spec:
    hard:
      cpu: 1k
      memory: 200Gi
      pods: "10"
    scopeSelector:
      matchExpressions:
      - operator: In
        scopeName: PriorityClass
        values:
        - high
  status: {}
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{},"name":"b","namespace":"default"},"spec":{"hard":{"count/jobs.batch":5,"gold.storageclass.storage.k8s.io/requests.storage":"500Gi","hugepages-2Mi":"1Gi","limits.ephemeral-storage":"1Gi","replicationcontrollers":20,"requests.nvidia.com/gpu":4}}}
    creationTimestamp: "2027-01-02T09:07:03Z"
    name: b
    namespace: default
    uid: ae268bfb-8ea9-477e-9e25-134b7b36f254
  spec:
    hard:
      count/jobs.batch: "5"
      gold.storageclass.storage.k8s.io/requests.storage: 500Gi
      hugepages-2Mi: 1Gi
      limits.ephemeral-storage: 1Gi
      replicationcontrollers: "20"
      requests.nvidia.com/gpu: "4"
  status: {}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"a","namespace":"default"},"spec":{"maxUnavailable":0,"selector":{}}}
    creationTimestamp: "2027-01-02T09:07:04Z"
    generation: 1
    name: a
    namespace: default
    uid: d45c1a7a-5a38-430b-a56e-37b02ccffc98
  spec:
    maxUnavailable: 0
    selector: {}
  status:
    currentHealthy: 0
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 0
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{},"name":"a","namespace":"default"},"spec":{"behavior":{"scaleDown":{"selectPolicy":"Disabled"},"scaleUp":{"policies":[{"periodSeconds":60,"type":"Percent","value":900}]}},"maxReplicas":10,"metrics":[{"resource":{"name":"memory","target":{"averageValue":"1024Mi","type":"AverageValue"}},"type":"Resource"},{"pods":{"metric":{"name":"packets"},"target":{"averageValue":1000,"type":"AverageValue"}},"type":"Pods"},{"object":{"describedObject":{"kind":"Service","name":"a"},"metric":{"name":"hits"},"target":{"type":"Value","value":0.5}},"type":"Object"},{"external":{"metric":{"name":"queue","selector":{"matchLabels":{"a":"b"}}},"target":{"averageValue":30,"type":"AverageValue"}},"type":"External"}],"scaleTargetRef":{"apiVersion":"apps/v1","kind":"StatefulSet","name":"a"}}}
    creationTimestamp: "2027-01-02T09:07:04Z"
    name: a
    namespace: default
    uid: 2ea92da6-8add-40ff-87cb-85f1c6f0b7cb
  spec:
    behavior:
      scaleDown:
        policies:
        - periodSeconds: 15
          type: Percent
          value: 100
        selectPolicy: Disabled
      scaleUp:
        policies:
        - periodSeconds: 60
          type: Percent
          value: 900
        selectPolicy: Max
        stabilizationWindowSeconds: 0
    maxReplicas: 10
    metrics:
    - resource:
        name: memory
        target:
          averageValue: 1Gi
          type: AverageValue
      type: Resource
    - pods:
        metric:
          name: packets
        target:
          averageValue: 1k
          type: AverageValue
      type: Pods
    - object:
        describedObject:
          kind: Service
          name: a
        metric:
          name: hits
        target:
          type: Value
          value: 500m
      type: Object
    - external:
        metric:
          name: queue
          selector:
            matchLabels:
              a: b
        target:
          averageValue: "30"
          type: AverageValue
      type: External
    minReplicas: 1
    scaleTargetRef:
      apiVersion: apps/v1
      kind: StatefulSet
      name: a
  status:
    currentMetrics: null
    desiredReplicas: 0
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      container.apparmor.security.beta.kubernetes.io/a: unconfined
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"container.apparmor.security.beta.kubernetes.io/a":"unconfined"},"generateName":"a-","name":"a","namespace":"default"},"spec":{"containers":[{"image":"a@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef","name":"a","resizePolicy":[{"resourceName":"cpu","restartPolicy":"NotRequired"}],"resources":{"limits":{"cpu":0,"memory":0}},"volumeMounts":[{"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount","name":"t"}]}],"enableServiceLinks":false,"hostUsers":false,"nodeName":"worker-1","priority":0,"serviceAccountName":"","tolerations":[{"effect":"NoExecute","operator":"Exists","tolerationSeconds":0}],"volumes":[{"name":"t","secret":{"optional":true,"secretName":"t"}}]},"status":{"phase":"Running"}}
    creationTimestamp: "2027-01-02T09:07:04Z"
    generateName: a-
    generation: 1
    name: a
    namespace: default
    uid: 346c7067-0ce3-4157-b404-bdd1269360f0
  spec:
    containers:
    - image: a@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
      imagePullPolicy: IfNotPresent
      name: a
      resizePolicy:
      - resourceName: cpu
        restartPolicy: NotRequired
      resources:
        limits:
          cpu: "0"
          memory: "0"
        requests:
          cpu: "0"
          memory: "0"
      securityContext:
        appArmorProfile:
          type: Unconfined
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: t
    dnsPolicy: ClusterFirst
    enableServiceLinks: false
    hostUsers: false
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      operator: Exists
      tolerationSeconds: 0
    volumes:
    - name: t
      secret:
        defaultMode: 420
        optional: true
        secretName: t
  status:
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"name":"b","namespace":"default"},"spec":{"automountServiceAccountToken":false,"containers":[{"image":"a:1","name":"a","resources":{"limits":{"cpu":1,"hugepages-2Mi":"100Mi","memory":"1Gi"},"requests":{"cpu":"1000m"}}}],"initContainers":[{"image":"a:latest@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef","name":"i"}],"resources":{}}}
    creationTimestamp: "2027-01-02T09:07:04Z"
    generation: 1
    name: b
    namespace: default
    uid: d0655c03-5a58-480c-ac6c-9d0b2e842619
  spec:
    automountServiceAccountToken: false
    containers:
    - image: a:1
      imagePullPolicy: IfNotPresent
      name: a
      resources:
        limits:
          cpu: "1"
          hugepages-2Mi: 100Mi
          memory: 1Gi
        requests:
          cpu: "1"
          hugepages-2Mi: 100Mi
          memory: 1Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: a:latest@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
      imagePullPolicy: Always
      name: i
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    resources: {}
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
  status:
    phase: Pending
    qosClass: BestEffort
kind: List
metadata: {}
