title: {en: Labels and taints, zh: 标签与污点}
view: {instruments: [reasoning, editor, views]}
scenario:
  files:
    collector.yaml: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: collector
      spec:
        selector:
          matchLabels:
            app: collector
        template:
          metadata:
            labels:
              app: collector
          spec:
            containers:
            - name: collector
              image: collector:1.0
              resources:
                requests:
                  cpu: 100m
    disk-check.yaml: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: disk-check
      spec:
        selector:
          matchLabels:
            app: disk-check
        template:
          metadata:
            labels:
              app: disk-check
          spec:
            nodeSelector:
              disk: ssd
            containers:
            - name: disk-check
              image: disk-check:1.0
              resources:
                requests:
                  cpu: 100m
  setup: |
    kubectl apply -f collector.yaml -f disk-check.yaml
    sleep 30
