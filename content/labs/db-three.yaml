title: {en: A database of three, zh: 三个成员的数据库}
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
    cache.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: cache
      spec:
        podManagementPolicy: Parallel
        replicas: 3
        selector:
          matchLabels:
            app: cache
        template:
          metadata:
            labels:
              app: cache
          spec:
            containers:
            - name: cache
              image: nginx:1.25
              readinessProbe:
                tcpSocket:
                  port: 80
                initialDelaySeconds: 5
  setup: |
    kubectl apply -f db.yaml
    kubectl rollout status statefulset/db
    kubectl run client --image=busybox:1.36 -- sleep 1000000
    sleep 10
