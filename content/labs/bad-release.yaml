title: {en: A bad release, zh: 一次糟糕的发布}
view: {instruments: [reasoning, chart]}
scenario:
  files:
    taskboard.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard
      spec:
        replicas: 2
        revisionHistoryLimit: 3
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
              lifecycle:
                preStop:
                  sleep: {seconds: 5}
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deploy/taskboard
    kubectl annotate deploy/taskboard kubernetes.io/change-cause="first release"
    kubectl expose deploy taskboard --port=80 --target-port=http
    kubectl set image deploy/taskboard api=taskboard:1.1.0
    kubectl annotate deploy/taskboard kubernetes.io/change-cause="add due dates"
    kubectl rollout status deploy/taskboard
    kubectl set image deploy/taskboard api=taskboard:1.7.0
    kubectl annotate deploy/taskboard kubernetes.io/change-cause="new board layout"
    kubectl rollout status deploy/taskboard
    sleep 10
    sim traffic start taskboard
