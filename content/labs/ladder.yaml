title: {en: Down the ladder, zh: 逐级排查}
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
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f taskboard.yaml
    kubectl rollout status deployment/taskboard
    kubectl create quota team --hard=pods=2
    sleep 5
    kubectl rollout pause deployment/taskboard
    kubectl patch deployment taskboard -p '{"spec": {"template": {"spec": {"nodeSelector": {"disk": "ssd"}}}}}'
    kubectl set image deployment/taskboard api=taskboard:2.1.0
