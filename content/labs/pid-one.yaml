title: {en: Who gets the signal, zh: 信号发给了谁}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    pods.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: wrapped
      spec:
        containers:
        - name: api
          image: taskboard:1.0.0
          command: [sh, -c, "taskboard; echo stopped"]
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: direct
      spec:
        containers:
        - name: api
          image: taskboard:1.0.0
          command: [sh, -c, "exec taskboard"]
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f pods.yaml
    sleep 10
