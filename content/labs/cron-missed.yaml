title: {en: Two hours of missed runs, zh: 错过了两个小时}
view: {instruments: [reasoning, editor, log]}
scenario:
  files:
    backup.yaml: |
      apiVersion: batch/v1
      kind: CronJob
      metadata:
        name: backup
      spec:
        schedule: "* * * * *"
        suspend: true
        jobTemplate:
          spec:
            template:
              spec:
                restartPolicy: Never
                containers:
                - name: backup
                  image: busybox:1.36
                  command: [sh, -c, 'sleep 3; echo backup written']
  setup: |
    kubectl apply -f backup.yaml
    sleep 7205
