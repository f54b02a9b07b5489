title: {en: A collector on each node, zh: 每个节点一个采集器}
view: {instruments: [relay, reasoning, editor, views]}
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
  setup: |
    kubectl apply -f collector.yaml
    sleep 30
