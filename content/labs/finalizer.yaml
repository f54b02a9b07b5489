title: {en: A Pod that will not go, zh: 删不掉的 Pod}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    pods.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: held
        finalizers: [example.com/archive-logs]
      spec:
        containers:
        - name: api
          image: taskboard:1.0.0
      ---
      apiVersion: v1
      kind: Pod
      metadata:
        name: stubborn
      spec:
        containers:
        - name: api
          image: taskboard:1.8.0
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f pods.yaml
    sleep 10
