title: {en: A note in a Pod, zh: Pod 里的便条}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    notes.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: notes
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: notes
        template:
          metadata:
            labels:
              app: notes
          spec:
            containers:
            - name: notes
              image: nginx:1.25
              volumeMounts:
              - name: scratch
                mountPath: /notes
            volumes:
            - name: scratch
              emptyDir: {}
  setup: |
    kubectl apply -f notes.yaml
    sleep 30
