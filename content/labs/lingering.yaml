title: {en: Pods that linger, zh: 迟迟不走的 Pod}
view: {instruments: [reasoning, budget, chart]}
scenario:
  files:
    taskboard.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard
      spec:
        replicas: 4
        strategy:
          rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        selector:
          matchLabels: {app: taskboard}
        template:
          metadata:
            labels: {app: taskboard}
          spec:
            terminationGracePeriodSeconds: 60
            containers:
            - name: api
              image: taskboard:1.8.0
              ports:
              - {name: http, containerPort: 8080}
              readinessProbe:
                httpGet: {path: /readyz, port: http}
                periodSeconds: 2
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deploy/taskboard
