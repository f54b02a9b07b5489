title: {en: An autoscaler with little to do, zh: 清闲的 HPA}
view: {instruments: [reasoning, chart, editor]}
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
              - containerPort: 8080
              resources:
                requests: {cpu: 50m, memory: 32Mi}
                limits: {memory: 64Mi}
              readinessProbe:
                httpGet: {path: /readyz, port: 8080}
                periodSeconds: 2
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deployment/taskboard
    kubectl expose deployment taskboard --port=80 --target-port=8080
    sleep 5
    sim traffic start taskboard --rate 4
    kubectl autoscale deployment taskboard --min=2 --max=8 --cpu=60%
    sleep 120
