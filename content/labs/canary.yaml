title: {en: A canary, zh: 金丝雀}
view: {instruments: [chart, editor]}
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
          matchLabels: {app: taskboard, track: stable}
        template:
          metadata:
            labels: {app: taskboard, track: stable}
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
    canary.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: taskboard-canary
      spec:
        replicas: 1
        strategy:
          rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        selector:
          matchLabels: {app: taskboard, track: canary}
        template:
          metadata:
            labels: {app: taskboard, track: canary}
          spec:
            containers:
            - name: api
              image: taskboard:1.7.0
              ports:
              - {name: http, containerPort: 8080}
              readinessProbe:
                httpGet: {path: /readyz, port: http}
                periodSeconds: 2
              lifecycle:
                preStop:
                  sleep: {seconds: 5}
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
    sleep 10
    sim traffic start taskboard
