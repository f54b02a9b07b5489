title: {en: Draining around a daemon, zh: 腾空有守护进程的节点}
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
  setup: |
    kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=3
    kubectl apply -f collector.yaml
    sleep 30
