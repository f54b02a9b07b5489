version: 1
id: three-boxes
title:
  en: Three boxes
  zh: 先打三个勾
brief:
  en: |
    Take the tutorial's manifest, `taskboard.yaml`, through three lines of the checklist. Give the container a readiness
    probe for `/readyz` on port 8080. Give it a `preStop` sleep of five seconds. Then create a PodDisruptionBudget for
    `app=taskboard` that lets one Pod go at a time. The goals rehearse a release on a copy of your cluster.
  zh: |
    `taskboard.yaml` 是教程水平的清单，请让它通过检查清单里的三项：给容器加上就绪探针，检查 8080 端口的 `/readyz`；加上五秒的 `preStop` 等待；再为 `app=taskboard` 创建 PodDisruptionBudget，一次只放走一个 Pod。目标会在集群的副本上演练一次发布。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 2
      selector:
        matchLabels: {app: taskboard}
      template:
        metadata:
          labels: {app: taskboard}
        spec:
          containers:
          - name: api
            image: taskboard:1.2.0
            ports:
            - containerPort: 8080
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  sleep 25
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 5
  sim traffic start taskboard --rate 6
steadyFor: 0
goals:
- title:
    en: A rollout would fail no request
    zh: 再上线一次，不会有请求失败
  trial: |
    kubectl rollout restart deployment/taskboard
    sleep 90
  when: throughout
  failedRequests: taskboard
  equals: 0
- title:
    en: A budget allows exactly one disruption
    zh: 有一份预算，恰好允许一次干扰
  get: pdb
  jsonpath: .status.disruptionsAllowed
  equals: 1
- title:
    en: 2 Pods are ready on `taskboard:1.2.0`
    zh: 2 个运行 `taskboard:1.2.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.2.0
  equals: 2
- title:
    en: The rollout is complete
    zh: 上线已完成
  run: kubectl rollout status deployment/taskboard --watch=false
  contains: successfully rolled out
hints:
- en: "`readinessProbe` and `lifecycle` both go in the container, beside `image`."
  zh: "`readinessProbe` 和 `lifecycle` 都写在容器里，与 `image` 同级。"
- en: "The hook is `lifecycle: {preStop: {sleep: {seconds: 5}}}`. For the budget, see `kubectl create pdb --help`."
  zh: "钩子写作 `lifecycle: {preStop: {sleep: {seconds: 5}}}`。预算的写法见 `kubectl create pdb --help`。"
solution: |
  kubectl patch deployment taskboard -p '
  spec:
    template:
      spec:
        containers:
        - name: api
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
          lifecycle:
            preStop:
              sleep: {seconds: 5}'
  kubectl create pdb taskboard --selector=app=taskboard --max-unavailable=1
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The probe guards a Pod's arrival, the sleep guards its departure, and the budget keeps departures apart. The budget
    depends on the probe too, since it counts ready Pods.
  zh: |
    探针守住 Pod 的到来，等待守住它的离开，预算则让它们一个一个地走。预算同样依赖探针，因为它数的是就绪的 Pod。
wrong:
- why: Old Pods still stop before the Service has forgotten them.
  run: |
    kubectl patch deployment taskboard -p '
    spec:
      template:
        spec:
          containers:
          - name: api
            readinessProbe:
              httpGet: {path: /readyz, port: 8080}
              periodSeconds: 2'
    kubectl create pdb taskboard --selector=app=taskboard --max-unavailable=1
  misses: 1
- why: A budget has no say in a rollout.
  run: |
    kubectl create pdb taskboard --selector=app=taskboard --max-unavailable=1
  misses: 1
