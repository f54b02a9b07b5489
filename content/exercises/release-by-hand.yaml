version: 1
id: release-by-hand
title:
  en: A release by hand
  zh: 手工发布一次
brief:
  en: |
    `web` is a lone ReplicaSet with 3 Pods. Get all of them onto `nginx:1.26` without a Deployment, and never have
    fewer than 2 ready. A Pod that is lost later must come back on the new version too.
  zh: |
    `web` 是一个独立的 ReplicaSet，有 3 个 Pod。不借助 Deployment，把它们全部换成 `nginx:1.26`，
    全程就绪的 Pod 不得少于 2 个。以后再有 Pod 丢失，补上的也必须是新版本。
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: web
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
            tier: frontend
        spec:
          containers:
          - name: web
            image: nginx:1.25
setup: |
  kubectl apply -f web.yaml
  sleep 20
goals:
- title:
    en: The template of `web` has `nginx:1.26`
    zh: "`web` 的模板使用 `nginx:1.26`"
  get: replicaset/web
  jsonpath: .spec.template.spec.containers[0].image
  equals: nginx:1.26
- title:
    en: Every Pod runs `nginx:1.26`
    zh: 每个 Pod 都运行 `nginx:1.26`
  get: pods
  jsonpath: .spec.containers[0].image
  equals: nginx:1.26
- title:
    en: "`web` has 3 ready Pods"
    zh: "`web` 有 3 个就绪的 Pod"
  get: replicaset/web
  jsonpath: .status.readyReplicas
  equals: 3
- title:
    en: Never fewer than 2 Pods are ready
    zh: 就绪的 Pod 始终不少于 2 个
  when: throughout
  count: pods
  only: ready
  atLeast: 2
hints:
- en: Change the template first. When does a ReplicaSet read it?
  zh: 先改模板。ReplicaSet 什么时候才会读它？
- en: Delete one old Pod, wait until its replacement is ready, and repeat.
  zh: 删掉一个旧 Pod，等补上的那个就绪，再删下一个。
solution: |
  kubectl set image rs/web web=nginx:1.26
  for pod in $(kubectl get pods -o name); do kubectl delete $pod; kubectl wait pods --all --for=condition=Ready; done
explanation:
  en: |
    You supplied the pace and the health check yourself. A Deployment does both for you, and keeps the old template in
    case you want it back.
  zh: 节奏是你掌握的，健康检查也是你做的。这两件事 Deployment 都会替你做，还会留着旧模板以备回滚。
wrong:
- why: A new template does not touch existing Pods.
  run: kubectl set image rs/web web=nginx:1.26
  misses: 2
- why: Deleting them all at once is an outage.
  run: |
    kubectl set image rs/web web=nginx:1.26
    kubectl delete pods --all
  misses: 4
