title: {en: A container that crashes, zh: 会崩溃的容器}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    flaky.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: flaky
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: flaky
        template:
          metadata:
            labels:
              app: flaky
          spec:
            terminationGracePeriodSeconds: 2
            containers:
            - name: flaky
              image: busybox:1.36
              command: ["sh", "-c", "sleep 10; exit 1"]
