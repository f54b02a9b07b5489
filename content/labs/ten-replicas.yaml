title: {en: "Ten replicas, step by step", zh: 十个副本，逐步执行}
view: {paused: true, instruments: [relay, reasoning, budget, editor]}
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
            maxSurge: 25%
            maxUnavailable: 25%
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
