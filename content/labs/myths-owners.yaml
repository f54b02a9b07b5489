title: {en: Myths about owners, zh: 关于属主的误区}
view: {instruments: [reasoning, editor, views]}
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
  setup: |
    kubectl apply -f web.yaml
    sed 's/Deployment/ReplicaSet/; s/web/lone/' web.yaml | kubectl apply -f -
    sed 's/Deployment/StatefulSet/; s/web/db/' web.yaml | kubectl apply -f -
    for name in left right; do
      sed "s/Deployment/ReplicaSet/; s/name: web/name: $name/; s/app: web/app: shared/" web.yaml | kubectl apply -f -
    done
    sleep 30
