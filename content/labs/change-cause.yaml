title: {en: Notes on revisions, zh: 给修订版本写说明}
view: {instruments: [reasoning]}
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
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deploy/taskboard
    kubectl annotate deploy/taskboard kubernetes.io/change-cause="first release"
