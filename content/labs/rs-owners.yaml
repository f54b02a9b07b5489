title: {en: "Whose Pod is it?", zh: 这是谁的 Pod？}
view: {instruments: [reasoning, editor]}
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
