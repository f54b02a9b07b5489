version: 1
id: resources-right-size
title: {en: Book what you need, zh: 用多少，订多少}
brief:
  en: |
    TaskBoard should have ${{ replicas }} replicas, and most are Pending. See what a running Pod uses with `kubectl top
    pods`, and what it books with `kubectl describe node worker-1`. Then use `kubectl set resources` to request at least
    `50m` of CPU and `32Mi` of memory, but little enough for all of them to fit.
  zh: |
    TaskBoard 应该有 ${{ replicas }} 个副本，可大部分都处于 Pending。先用 `kubectl top pods` 看看运行中的 Pod 用了多少，再用 `kubectl describe node worker-1` 看看它订了多少。
    然后用 `kubectl set resources` 调整请求：CPU 至少 `50m`，内存至少 `32Mi`，但要小到所有副本都放得下。
vary:
  replicas: {from: 7, to: 9}
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: ${{ replicas }}
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      selector:
        matchLabels: {app: taskboard}
      template:
        metadata:
          labels: {app: taskboard}
        spec:
          containers:
          - name: api
            image: taskboard:1.0.0
            ports:
            - {name: http, containerPort: 8080}
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 2
            resources:
              requests: {cpu: 1500m, memory: 3Gi}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  sleep 60
view: {instruments: [reasoning, views, editor]}
goals:
- title:
    en: ${{ replicas }} Pods are ready on `taskboard:1.0.0`
    zh: ${{ replicas }} 个运行 `taskboard:1.0.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.0.0
  equals: ${{ replicas }}
- title:
    en: Every Pod requests at least `50m` of CPU
    zh: 每个 Pod 至少请求 `50m` CPU
  get: pods
  only: active
  jsonpath: .spec.containers[0].resources.requests.cpu
  atLeast: 50m
- title:
    en: Every Pod requests at least `32Mi` of memory
    zh: 每个 Pod 至少请求 `32Mi` 内存
  get: pods
  only: active
  jsonpath: .spec.containers[0].resources.requests.memory
  atLeast: 32Mi
hints:
- en: The `FailedScheduling` event names everything that is short. There is more than one thing.
  zh: "`FailedScheduling` 事件会列出所有不足的资源，不止一种。"
- en: Run `kubectl set resources deploy/taskboard --requests=cpu=50m,memory=32Mi`.
  zh: 执行 `kubectl set resources deploy/taskboard --requests=cpu=50m,memory=32Mi`。
solution: |
  kubectl top pods
  kubectl set resources deploy/taskboard --requests=cpu=50m,memory=32Mi
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    A Pod must fit in CPU and in memory, on one node. Requests are part of the template, so changing them replaced every
    Pod, and the first small one fitted in the gap beside a large one.
  zh: |
    Pod 必须在同一个节点上同时放得下 CPU 和内存。请求是模板的一部分，所以修改它会替换所有 Pod；第一个小 Pod 正好挤进了大 Pod 旁边的空隙。
wrong:
- why: Memory is overbooked too.
  run: |
    kubectl set resources deploy/taskboard --requests=cpu=50m
  misses: 1
- why: A Pod with no request is promised nothing.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {"containers": [{"name": "api",
      "resources": null}]}}}}'
  misses: 2
