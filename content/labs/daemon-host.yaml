title: {en: A collector that knows its node, zh: 知道自己在哪个节点的采集器}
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
              image: busybox:1.36
              command: [sh, -c, 'echo reading /logs on $NODE; sleep 1000000']
              env:
              - name: NODE
                valueFrom:
                  fieldRef:
                    fieldPath: spec.nodeName
              ports:
              - containerPort: 5140
                hostPort: 5140
              volumeMounts:
              - name: logs
                mountPath: /logs
                readOnly: true
            volumes:
            - name: logs
              hostPath:
                path: /var/log
  setup: |
    kubectl apply -f collector.yaml
    sleep 30
