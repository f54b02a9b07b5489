title: {en: A cluster to try things on, zh: 随手试验的集群}
scenario:
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        labels: {app: web}
      spec:
        replicas: 3
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: "nginx:1.25"}
  setup: |
    kubectl apply -f web.yaml
    kubectl expose deployment web --port=80
    sleep 30
