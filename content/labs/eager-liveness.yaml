title: {en: A slow starter, zh: 启动缓慢的程序}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    taskboard.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard
      spec:
        replicas: 1
        strategy:
          rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        selector:
          matchLabels: {app: taskboard}
        template:
          metadata:
            labels: {app: taskboard}
          spec:
            containers:
            - name: api
              image: taskboard:1.3.0
              ports:
              - {name: http, containerPort: 8080}
              readinessProbe:
                httpGet: {path: /readyz, port: http}
                periodSeconds: 2
              livenessProbe:
                httpGet: {path: /healthz, port: http}
                periodSeconds: 5
                failureThreshold: 3
    startup.yaml: |
      spec:
        template:
          spec:
            containers:
            - name: api
              startupProbe:
                httpGet: {path: /healthz, port: http}
                periodSeconds: 5
                failureThreshold: 18
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
