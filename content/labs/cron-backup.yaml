title: {en: A backup every minute, zh: 每分钟备份一次}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    backup.yaml: |
      apiVersion: batch/v1
      kind: CronJob
      metadata:
        name: backup
      spec:
        schedule: "* * * * *"
        jobTemplate:
          spec:
            template:
              spec:
                restartPolicy: Never
                containers:
                - name: backup
                  image: busybox:1.36
                  command: [sh, -c, 'sleep 3; echo backup written']
  setup: sleep 20
