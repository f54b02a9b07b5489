title: {en: Updating a daemon, zh: 更新守护进程}
view: {instruments: [reasoning, editor, views]}
scenario:
  images:
  - {name: collector, tags: ["1.0", "1.1"], ports: [2020], startSeconds: 3}
  - {name: collector, tags: ["1.2"], exit: {afterSeconds: 1, code: 1, log: [unknown output plugin]}, startSeconds: 3}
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
              ports:
              - containerPort: 2020
              readinessProbe:
                tcpSocket:
                  port: 2020
                periodSeconds: 1
  setup: |
    kubectl apply -f collector.yaml
    sleep 30
