title: {en: Both Pods on one node, zh: 两个 Pod 挤在一个节点上}
view: {instruments: [reasoning, views, chart, editor]}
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
              image: taskboard:1.2.0
              ports:
              - containerPort: 8080
              resources:
                requests: {cpu: 50m, memory: 32Mi}
                limits: {memory: 64Mi}
              readinessProbe:
                httpGet: {path: /readyz, port: 8080}
                periodSeconds: 2
              lifecycle:
                preStop:
                  sleep: {seconds: 5}
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl cordon worker-2 worker-3
    kubectl apply -f taskboard.yaml
    kubectl rollout status deployment/taskboard
    kubectl uncordon worker-2 worker-3
    kubectl expose deployment taskboard --port=80 --target-port=8080
    sleep 5
    sim traffic start taskboard --rate 6
