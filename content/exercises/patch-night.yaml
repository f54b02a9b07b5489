version: 1
id: patch-night
title:
  en: Patch night
  zh: 打补丁之夜
brief:
  en: |
    `worker-1` needs a new kernel, and both TaskBoard Pods are on it. First create a PodDisruptionBudget that selects
    `app=taskboard` and lets one Pod go at a time. Then drain the node. Users are connected, and a new Pod takes 20
    seconds to warm up.
  zh: |
    `worker-1` 要升级内核，而 TaskBoard 的两个 Pod 都在它上面。先创建一个 PodDisruptionBudget，选中 `app=taskboard`，一次只放走一个 Pod；再腾空这个节点。线上一直有用户，新 Pod 需要预热 20 秒。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 2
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
            image: taskboard:1.2.0
            ports:
            - containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 32Mi}
              limits: {memory: 64Mi}
            readinessProbe:
              httpGet: {path: /readyz, port: 8080}
              periodSeconds: 2
            lifecycle:
              preStop:
                sleep: {seconds: 5}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl cordon worker-2 worker-3
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  kubectl uncordon worker-2 worker-3
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 5
  sim traffic start taskboard --rate 6
goals:
- title:
    en: A budget allows exactly one disruption
    zh: 有一份预算，恰好允许一次干扰
  get: pdb
  jsonpath: .status.disruptionsAllowed
  equals: 1
- title:
    en: "`worker-1` takes no new Pods"
    zh: "`worker-1` 不再接收新 Pod"
  get: node/worker-1
  jsonpath: .spec.unschedulable
  equals: true
- title:
    en: No Pod is left on `worker-1`
    zh: "`worker-1` 上没有 Pod 了"
  count: pods
  where: .spec.nodeName=worker-1
  equals: 0
- title:
    en: No request fails
    zh: 没有任何请求失败
  when: throughout
  failedRequests: taskboard
  equals: 0
hints:
- en: "`kubectl create pdb --help` shows the flags. Check the result with `kubectl get pdb`."
  zh: "`kubectl create pdb --help` 列出了可用的参数。创建后用 `kubectl get pdb` 检查一下。"
- en: Use `--selector=app=taskboard --max-unavailable=1`, and then `kubectl drain worker-1`. Let it retry.
  zh: 加上 `--selector=app=taskboard --max-unavailable=1`，然后执行 `kubectl drain worker-1`，让它自己重试。
solution: |
  kubectl create pdb taskboard --selector=app=taskboard --max-unavailable=1
  kubectl get pdb
  kubectl drain worker-1
explanation:
  en: |
    The budget held the second eviction back until the first replacement was ready, so one Pod was serving at every
    moment.
  zh: |
    在第一个替补就绪之前，预算一直挡着第二次驱逐，所以任何时刻都有一个 Pod 在提供服务。
wrong:
- why: Without a budget both Pods go at once.
  run: kubectl drain worker-1
  misses: 4
- why: A cordon moves nothing.
  run: |
    kubectl create pdb taskboard --selector=app=taskboard --max-unavailable=1
    kubectl cordon worker-1
  misses: 3
