title: {en: Deleting an owner, zh: 删除属主}
view: {instruments: [relay, reasoning, editor]}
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
    sleep 30
