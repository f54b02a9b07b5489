title: {en: A Service, zh: 一个 Service}
view: {instruments: [reasoning, editor]}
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
              readinessProbe:
                httpGet: {path: /readyz, port: http}
                periodSeconds: 2
    service.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: taskboard
      spec:
        selector:
          app: taskboard
        ports:
        - port: 80
          targetPort: http
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deploy/taskboard
    kubectl apply -f service.yaml
    kubectl run client --image=busybox:1.36 -- sleep infinity
    sleep 10
