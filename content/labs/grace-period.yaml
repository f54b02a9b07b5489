title: {en: The grace period, zh: 宽限期}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    stubborn.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: stubborn
      spec:
        terminationGracePeriodSeconds: 30
        containers:
        - name: api
          image: taskboard:1.8.0
          lifecycle:
            preStop:
              sleep: {seconds: 10}
  setup: |
    kubectl create namespace taskboard
    kubectl config set-context --current --namespace=taskboard
    kubectl apply -f stubborn.yaml
    sleep 10
