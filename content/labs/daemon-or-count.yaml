title: {en: Two ways to cover three nodes, zh: 覆盖三个节点的两种办法}
view: {instruments: [editor, views]}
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
    kubectl create deployment counted --image=collector:1.0 --replicas=3
    kubectl apply -f collector.yaml
    sleep 30
