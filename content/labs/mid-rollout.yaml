title: {en: Scaling in the middle, zh: 上线途中扩容}
view: {instruments: [reasoning, budget, chart, editor]}
scenario:
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 10
        strategy:
          rollingUpdate:
            maxSurge: 3
            maxUnavailable: 2
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - name: web
              image: nginx:1.25
              readinessProbe:
                httpGet:
                  path: /
                  port: 80
                initialDelaySeconds: 5
                periodSeconds: 1
  setup: |
    kubectl apply -f web.yaml
    sleep 30
    kubectl set image deploy/web web=nginx:1.161
    sleep 10
