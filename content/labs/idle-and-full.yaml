title: {en: Idle and full, zh: 很闲，却满了}
view: {instruments: [reasoning, views, editor]}
scenario:
  files:
    taskboard.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard
      spec:
        replicas: 3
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
              image: taskboard:1.0.0
              ports:
              - {name: http, containerPort: 8080}
              readinessProbe:
                httpGet: {path: /readyz, port: http}
                periodSeconds: 2
              resources:
                requests: {cpu: 1200m, memory: 32Mi}
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deploy/taskboard
    sleep 30
