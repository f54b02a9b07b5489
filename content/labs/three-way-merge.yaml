title: {en: The file and the cluster, zh: 文件与集群}
view: {instruments: [editor]}
scenario:
  files:
    taskboard.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard
      spec:
        replicas: 2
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
              env:
              - {name: THEME, value: light}
              readinessProbe:
                httpGet: {path: /readyz, port: http}
                periodSeconds: 2
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deploy/taskboard
