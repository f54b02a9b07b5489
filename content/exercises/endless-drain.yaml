version: 1
id: endless-drain
title:
  en: The drain that never ends
  zh: 永远腾不空的节点
brief:
  en: |
    A colleague ran `kubectl drain worker-1`, watched it retry, and went home. Finish the job without failing a request.
    The disruption budget must stay as it is, and `worker-3` belongs to another team.
  zh: |
    同事执行了 `kubectl drain worker-1`，看它不停地重试，就下班了。请把这件事做完，不能有请求失败。干扰预算不许改动，`worker-3` 归别的团队使用。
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
  kubectl taint node worker-3 team=analytics:NoSchedule
  kubectl cordon worker-2
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  kubectl create pdb taskboard --selector=app=taskboard --max-unavailable=1
  sleep 5
  kubectl drain worker-1 --timeout=20s || true
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 5
  sim traffic start taskboard --rate 6
goals:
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
- title:
    en: The budget and `worker-3` are as they were
    zh: 预算和 `worker-3` 保持原样
  run: kubectl get pdb/taskboard node/worker-3 -o jsonpath='{.items[*].spec}'
  unchanged: true
hints:
- en: "`kubectl get pdb` says how many Pods may go. Why is it that number?"
  zh: "`kubectl get pdb` 会告诉你现在允许走几个 Pod。为什么是这个数？"
- en: The budget is waiting for a replacement. Describe the Pod that is not running.
  zh: 预算在等替补就绪。对没跑起来的那个 Pod 执行 describe。
- en: Look at `kubectl get nodes`. Somebody did not finish the last round of maintenance.
  zh: 看看 `kubectl get nodes`。上一轮维护有人没收尾。
solution: |
  kubectl get pdb,pods,nodes
  kubectl uncordon worker-2
  kubectl drain worker-1
explanation:
  en: |
    `worker-2` had been left cordoned, so the first replacement had nowhere to go, and the budget rightly protected the
    last Pod. A stuck drain is usually a sick or unplaceable Pod somewhere else.
  zh: |
    `worker-2` 一直处于封锁状态，第一个替补无处可去，于是预算保住了最后一个 Pod，它做得没错。腾空卡住，往往是因为别处有个 Pod 不健康或者调度不上。
wrong:
- why: Deleting goes round the budget, and takes the last Pod.
  run: kubectl drain worker-1 --disable-eviction
  misses: 3
- why: The budget was right.
  run: |
    kubectl delete pdb taskboard
    kubectl drain worker-1
  misses: 3
