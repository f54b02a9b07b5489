title: {en: A dress rehearsal, zh: 上线前的彩排}
view: {instruments: [reasoning, budget, chart, editor, faults]}
scenario:
  files:
    taskboard.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard
      spec:
        replicas: 2
        selector:
          matchLabels: {app: taskboard}
        template:
          metadata:
            labels: {app: taskboard}
          spec:
            containers:
            - name: api
              image: taskboard:1.2.0
              ports:
              - containerPort: 8080
    reviewed.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard
      spec:
        replicas: 2
        minReadySeconds: 5
        progressDeadlineSeconds: 120
        revisionHistoryLimit: 3
        strategy:
          rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        selector:
          matchLabels: {app: taskboard}
        template:
          metadata:
            labels: {app: taskboard}
          spec:
            topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
              labelSelector:
                matchLabels: {app: taskboard}
              matchLabelKeys: [pod-template-hash]
            securityContext: {runAsNonRoot: true, runAsUser: 10001}
            volumes:
            - {name: tmp, emptyDir: {}}
            containers:
            - name: api
              image: taskboard:1.2.0
              ports:
              - containerPort: 8080
              resources:
                requests: {cpu: 50m, memory: 32Mi}
                limits: {memory: 64Mi}
              readinessProbe:
                httpGet: {path: /readyz, port: 8080}
                periodSeconds: 2
              startupProbe:
                httpGet: {path: /healthz, port: 8080}
                periodSeconds: 2
                failureThreshold: 30
              livenessProbe:
                httpGet: {path: /healthz, port: 8080}
              lifecycle:
                preStop:
                  sleep: {seconds: 5}
              securityContext: {readOnlyRootFilesystem: true, allowPrivilegeEscalation: false}
              volumeMounts:
              - {name: tmp, mountPath: /tmp}
      ---
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata:
        name: taskboard
      spec:
        maxUnavailable: 1
        selector:
          matchLabels: {app: taskboard}
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deployment/taskboard
    kubectl expose deployment taskboard --port=80 --target-port=8080
    sleep 25
    sim traffic start taskboard --rate 6
