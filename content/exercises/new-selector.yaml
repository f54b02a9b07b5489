version: 1
id: new-selector
title:
  en: Change what cannot be changed
  zh: 修改不可修改的字段
brief:
  en: |
    Your team is moving to the recommended labels. `web.yaml` now selects `app.kubernetes.io/name: web`, and the
    cluster refuses to apply it. Get it applied while keeping the same 3 Pods running, with no extra Pod at any time.
  zh: |
    团队正在改用推荐标签。`web.yaml` 的选择算符已经改成 `app.kubernetes.io/name: web`，集群却拒绝应用。
    请设法让它生效，同时让原来的 3 个 Pod 一直运行，任何时候都不要多出 Pod。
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
  sed -i 's|app: web|app.kubernetes.io/name: web|' web.yaml
  sleep 20
goals:
- title:
    en: "`web` selects by the new label"
    zh: "`web` 按新标签选择 Pod"
  get: replicaset/web
  jsonpath: .spec.selector.matchLabels
  contains: app.kubernetes.io/name
- title:
    en: It owns every Pod
    zh: 所有 Pod 都归它所有
  get: pods
  jsonpath: .metadata.ownerReferences[0].name
  equals: web
- title:
    en: There are exactly 3 Pods throughout, none of them replaced
    zh: 全程恰好 3 个 Pod，没有一个被替换
  when: throughout
  count: pods
  only: active
  equals: 3
hints:
- en: A new selector needs a new ReplicaSet. Which way of deleting the old one spares its Pods?
  zh: 换选择算符就得换 ReplicaSet。哪种删除方式能留下它的 Pod？
- en: The new ReplicaSet adopts only Pods that match it. Label them before you apply.
  zh: 新的 ReplicaSet 只收养与它匹配的 Pod，所以应用之前先给它们打上标签。
solution: |
  kubectl label pods -l app=web app.kubernetes.io/name=web
  kubectl delete rs web --cascade=orphan
  kubectl apply -f web.yaml
explanation:
  en: |
    The Pods were labelled, orphaned and adopted, and their containers noticed none of it. For a moment they had no
    controller, so do not linger between the last two commands.
  zh: |
    这些 Pod 先被打上标签，再成为孤儿，最后被收养，而容器对此毫无察觉。中间有一小段时间它们没有控制器，
    所以最后两条命令之间别耽搁。
wrong:
- why: A forced replacement deletes the Pods with their owner.
  run: kubectl replace --force -f web.yaml
  misses: 3
- why: Orphans without the new label are not adopted.
  run: |
    kubectl delete rs web --cascade=orphan
    kubectl apply -f web.yaml
  misses: 2
