version: 1
id: no-room-to-surge
title:
  en: Not one Pod more
  zh: 一个也不能多
brief:
  en: |
    `web` is licensed for ${{ replicas }} replicas, and the Deployment must never ask for more. It can spare one at a
    time. Open `web.yaml`, set `maxSurge` so that the ceiling is ${{ replicas }} and `maxUnavailable` so that the
    floor is ${{ replicas - 1 }}, change the image to `nginx:1.26`, and apply it.
  zh: |
    `web` 的许可证只允许 ${{ replicas }} 个副本，Deployment 任何时候都不能多要，但可以暂时少一个。打开 `web.yaml`，
    调整 `maxSurge` 使上限为 ${{ replicas }}，调整 `maxUnavailable` 使下限为 ${{ replicas - 1 }}，
    再把镜像改成 `nginx:1.26`，然后应用。
vary:
  replicas: {from: 3, to: 5}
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
  only: ready
  where: .spec.containers[0].image=nginx:1.26
  equals: ${{ replicas }}
- title:
    en: Never more than ${{ replicas }} Pods, apart from those that are terminating
    zh: 不算正在终止的，Pod 始终不超过 ${{ replicas }} 个
  when: throughout
  count: pods
  only: active
  atMost: ${{ replicas }}
- title:
    en: Never fewer than ${{ replicas - 1 }} Pods are ready
    zh: 就绪的 Pod 始终不少于 ${{ replicas - 1 }} 个
  when: throughout
  count: pods
  only: ready
  atLeast: ${{ replicas - 1 }}
hints:
- en: The ceiling is replicas plus `maxSurge`. The floor is replicas minus `maxUnavailable`.
  zh: 上限是副本数加 `maxSurge`，下限是副本数减 `maxUnavailable`。
- en: "You want `maxSurge: 0` and `maxUnavailable: 1`."
  zh: "需要的是 `maxSurge: 0` 和 `maxUnavailable: 1`。"
solution: |
  sed -i 's/maxSurge: 25%/maxSurge: 0/; s/maxUnavailable: 25%/maxUnavailable: 1/; s/nginx:1.25/nginx:1.26/' web.yaml
  kubectl apply -f web.yaml
  kubectl rollout status deployment/web
explanation:
  en: |
    With no surge, each round begins by stopping an old Pod. A terminating Pod still overlaps with its successor for a
    moment, so a limit that counts running processes would call for `Recreate`.
  zh: |
    没有多余的名额，每一轮就只能从停掉一个旧 Pod 开始。不过正在终止的 Pod 仍会与接班人短暂并存，
    如果限制针对的是实际运行的进程数，就得用 `Recreate`。
wrong:
- why: The default surge rounds up to at least one.
  run: kubectl set image deployment/web web=nginx:1.26
  misses: 2
- why: Giving up every Pod at once breaks the floor.
  run: |
    sed -i 's/maxSurge: 25%/maxSurge: 0/; s/maxUnavailable: 25%/maxUnavailable: 100%/; s/nginx:1.25/nginx:1.26/' web.yaml
    kubectl apply -f web.yaml
  misses: 3
