title: {en: Five exports, zh: 五次导出}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    export.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: export
      spec:
        completions: 5
        parallelism: 2
        completionMode: Indexed
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: export
              image: busybox:1.36
              command: [sh, -c, 'sleep 10; echo exported board $JOB_COMPLETION_INDEX']
