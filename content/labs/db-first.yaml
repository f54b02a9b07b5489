title: {en: A first StatefulSet, zh: 第一个 StatefulSet}
view: {instruments: [reasoning, editor, views]}
scenario:
  files:
    db.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: db
      spec:
        clusterIP: None
        selector:
          app: db
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
      spec:
        serviceName: db
        replicas: 3
        selector:
          matchLabels:
            app: db
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
            - name: db
              image: busybox:1.36
              command:
              - sh
              - -c
              - |
                note() { echo "$1 by $HOSTNAME" >> /data/journal; }
                trap 'note closed; exit 0' TERM
                note opened
                sleep 1000000 & wait
              readinessProbe:
                exec:
                  command: [test, -f, /data/journal]
                initialDelaySeconds: 5
                periodSeconds: 1
              volumeMounts:
              - name: data
                mountPath: /data
        volumeClaimTemplates:
        - metadata:
            name: data
          spec:
            accessModes: [ReadWriteOnce]
            resources:
              requests:
                storage: 1Gi
