title: {en: A Job that fails, zh: 会失败的 Job}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    import.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: import
      spec:
        backoffLimit: 2
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: import
              image: busybox:1.36
              command: [sh, -c, 'echo cannot reach the database; exit 1']
