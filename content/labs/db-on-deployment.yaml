title: {en: A database on a Deployment, zh: 用 Deployment 跑数据库}
view: {instruments: [editor, views]}
scenario:
  files:
    db.yaml: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 1Gi
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: db
      spec:
        replicas: 1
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
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: data
  setup: |
    kubectl apply -f db.yaml
    sleep 30
