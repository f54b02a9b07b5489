title: {en: Two namespaces, zh: 两个命名空间}
view: {instruments: []}
scenario:
  setup: |
    kubectl create namespace taskboard
    kubectl create namespace staging
    kubectl create deployment taskboard -n taskboard --image=taskboard:1.0.0 --replicas=2
    kubectl create deployment taskboard -n staging --image=taskboard:1.1.0
    kubectl config set-context production --cluster=lab --user=admin --namespace=taskboard
    kubectl config set-context staging --cluster=lab --user=admin --namespace=staging
    sleep 30
