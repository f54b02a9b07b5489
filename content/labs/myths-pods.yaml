title: {en: Myths about Pods, zh: 关于 Pod 的误区}
view: {instruments: [reasoning, views]}
scenario:
  setup: |
    for name in web hungry capped far; do kubectl create deployment $name --image=nginx:1.25; done
    kubectl create deployment three --image=nginx:1.25 --replicas=3
    sleep 30
