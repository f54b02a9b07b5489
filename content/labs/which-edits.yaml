title: {en: "Which edits make a revision?", zh: 哪些修改会产生修订版本？}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    taskboard.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard
        namespace: taskboard
      spec:
        replicas: 2
        revisionHistoryLimit: 3
        strategy:
          type: RollingUpdate
          rollingUpdate:
            maxSurge: 1
            maxUnavailable: 0
        selector:
          matchLabels:
            app: taskboard
        template:
          metadata:
            labels:
              app: taskboard
          spec:
            securityContext:
              runAsNonRoot: true
              runAsUser: 10001
            containers:
            - name: api
              image: taskboard:1.0.0
              imagePullPolicy: IfNotPresent
              ports:
              - name: http
                containerPort: 8080
              resources:
                requests: {cpu: 50m, memory: 32Mi}
                limits: {cpu: 250m, memory: 128Mi}
              startupProbe:
                httpGet: {path: /healthz, port: http}
                periodSeconds: 2
                failureThreshold: 12
              readinessProbe:
                httpGet: {path: /readyz, port: http}
                periodSeconds: 3
              livenessProbe:
                httpGet: {path: /healthz, port: http}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
              volumeMounts:
              - name: tmp
                mountPath: /tmp
            volumes:
            - name: tmp
              emptyDir: {}
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    sleep 30
