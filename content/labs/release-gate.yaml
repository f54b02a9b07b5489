title: {en: A gate for releases, zh: 给发布加一道关卡}
view: {instruments: [reasoning, budget, editor]}
scenario:
  files:
    taskboard.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard
      spec:
        replicas: 2
        progressDeadlineSeconds: 60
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
              - containerPort: 8080
              resources:
                requests: {cpu: 50m, memory: 32Mi}
                limits: {memory: 64Mi}
              readinessProbe:
                httpGet: {path: /readyz, port: 8080}
                periodSeconds: 2
    release.sh: |
      #!/bin/bash
      kubectl set image deployment/taskboard "api=taskboard:$1" || exit 1
      if ! kubectl rollout status deployment/taskboard --timeout=5m; then
        kubectl get pods -l app=taskboard
        kubectl rollout undo deployment/taskboard
        kubectl rollout status deployment/taskboard --timeout=5m
        exit 1
      fi
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deployment/taskboard
    kubectl expose deployment taskboard --port=80 --target-port=8080
    sleep 10
