version: 1
id: full-strength
title: {en: Update at full strength, zh: 满员更新}
brief:
  en: |
    It is the busiest hour of the day, and `web` needs all ${{ replicas }} of its replicas. Move it to `nginx:1.26` without
    ever having fewer available. There is room for two extra Pods, and no more. Its manifest is `web.yaml`.
  zh: |
    现在是一天中最忙的时候，`web` 的 ${{ replicas }} 个副本一个都不能少。请把它更新到 `nginx:1.26`，全程不让可用副本减少。
    集群最多只能再容纳两个 Pod。它的清单是 `web.yaml`。
vary:
  replicas: {from: 4, to: 7}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: ${{ replicas }}
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: nginx:1.25
            readinessProbe:
              httpGet:
                path: /
                port: 80
              initialDelaySeconds: 5
              periodSeconds: 1
setup: |
  kubectl apply -f web.yaml
  kubectl rollout status deployment/web
view: {instruments: [reasoning, budget, chart, editor]}
goals:
- title:
    en: ${{ replicas }} Pods are ready on `nginx:1.26`
    zh: ${{ replicas }} 个运行 `nginx:1.26` 的 Pod 已就绪
  count: pods
  selector: app=web
  only: ready
  where: .spec.containers[0].image=nginx:1.26
  equals: ${{ replicas }}
- title:
    en: The rollout is complete
    zh: 上线已完成
  run: kubectl rollout status deployment/web --watch=false
  contains: successfully rolled out
- title:
    en: Never fewer than ${{ replicas }} Pods are available
    zh: 可用的 Pod 始终不少于 ${{ replicas }} 个
  when: throughout
  get: deployment/web
  jsonpath: .status.availableReplicas
  atLeast: ${{ replicas }}
- title:
    en: Never more than ${{ replicas + 2 }} Pods, apart from those that are terminating
    zh: 不算正在终止的，Pod 始终不超过 ${{ replicas + 2 }} 个
  when: throughout
  count: pods
  selector: app=web
  only: active
  atMost: ${{ replicas + 2 }}
hints:
- en: Work out the floor for ${{ replicas }} replicas with `maxUnavailable` at 25%. Is it high enough?
  zh: 算一算 ${{ replicas }} 个副本、`maxUnavailable` 为 25% 时的下限。它够高吗？
- en: Set `maxUnavailable` to 0 and `maxSurge` to 1 or 2. The same `kubectl apply` can change the image too.
  zh: 把 `maxUnavailable` 设为 0，`maxSurge` 设为 1 或 2。镜像可以在同一次 `kubectl apply` 里一起改。
solution: |
  sed -i 's/maxSurge: 25%/maxSurge: 2/; s/maxUnavailable: 25%/maxUnavailable: 0/; s/nginx:1.25/nginx:1.26/' web.yaml
  kubectl apply -f web.yaml
  kubectl rollout status deployment/web
explanation:
  en: With `maxUnavailable` at 0 the floor is the full count, so an old Pod goes only once a new one is available to take its place.
  zh: "`maxUnavailable` 为 0 时，下限就是全部副本数，所以只有等一个新 Pod 可用、能够接班之后，才会删掉一个旧 Pod。"
wrong:
- why: The default limits take an old Pod away at once.
  run: kubectl set image deployment/web web=nginx:1.26
  misses: 3
- why: A surge of 100% needs more room than there is.
  run: |
    sed -i 's/maxSurge: 25%/maxSurge: 100%/; s/maxUnavailable: 25%/maxUnavailable: 0/; s/nginx:1.25/nginx:1.26/' web.yaml
    kubectl apply -f web.yaml
  misses: 4
- why: Deleting and recreating the Deployment is an outage.
  run: sed s/nginx:1.25/nginx:1.26/ web.yaml | kubectl replace --force -f -
  misses: 3
