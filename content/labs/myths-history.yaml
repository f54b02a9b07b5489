title: {en: Myths about history, zh: 关于历史记录的误区}
view: {instruments: [reasoning, editor]}
scenario:
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        labels: {app: web, team: red}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web, tier: front}
          spec:
            containers:
            - {name: nginx, image: "nginx:1.25"}
    drift.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: drift
        labels: {app: drift, team: red}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: drift}
        template:
          metadata:
            labels: {app: drift, tier: front}
          spec:
            containers:
            - {name: nginx, image: "nginx:1.25"}
  setup: |
    kubectl apply -f web.yaml -f drift.yaml
    for name in twice veteran noted; do kubectl create deployment $name --image=nginx:1.25; done
    kubectl set image deploy/twice nginx=nginx:1.26
    kubectl patch deployment veteran -p '{"spec": {"revisionHistoryLimit": 5}}'
    for revision in 2 3 4 5 6 7 8; do sleep 5; kubectl set env deploy/veteran RELEASE=$revision; done
    sleep 30
