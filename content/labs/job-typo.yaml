title: {en: A Job that cannot start, zh: 起不来的 Job}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    typo.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: typo
      spec:
        backoffLimit: 0
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: typo
              image: busybox:1.366
              command: [sh, -c, 'echo done']
