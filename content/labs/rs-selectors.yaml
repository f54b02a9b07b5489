title: {en: Labels and selectors, zh: 标签与选择算符}
view: {instruments: [editor]}
scenario:
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
              tier: frontend
          spec:
            containers:
            - name: web
              image: nginx:1.25
  setup: |
    kubectl apply -f web.yaml
    kubectl run board --image=taskboard:1.0.0 --labels=app=taskboard,tier=backend
    kubectl run docs --image=nginx:1.25 --labels=app=docs
    sleep 30
