version: 1
id: shutdown-no-drops
title: {en: Leave politely, zh: 体面地退场}
brief:
  en: |
    Every rollout of TaskBoard drops a few requests. In `taskboard.yaml`, give the container a `lifecycle.preStop` hook
    that sleeps for a few seconds, and apply it. When that rollout is over, test it with `sim traffic status` before and
    after a `kubectl rollout restart`.
  zh: |
    TaskBoard 每次上线都会丢几个请求。请在 `taskboard.yaml` 里给容器加一个休眠几秒的 `lifecycle.preStop` 回调，然后应用。
    等这次上线结束，执行一次 `kubectl rollout restart`，对比前后 `sim traffic status` 的结果。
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
            image: taskboard:1.0.0
            ports:
            - {name: http, containerPort: 8080}
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 2
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
  kubectl expose deploy taskboard --port=80 --target-port=http
  sleep 10
  sim traffic start taskboard
view: {instruments: [reasoning, chart, editor]}
goals:
- title:
    en: The next rollout would lose no request
    zh: 下一次上线不会丢失任何请求
  trial: |
    sim traffic reset
    kubectl set image deploy/taskboard api=taskboard:2.0.0
    sleep 40
  run: sim traffic status
  matches: "(?s) 0 failed.*taskboard:2.0.0"
- title:
    en: A deleted Pod would be gone within 20 seconds
    zh: 被删除的 Pod 会在 20 秒内消失
  run: kubectl delete pods -l app=taskboard --timeout=20s
- title:
    en: 2 Pods are ready on `taskboard:1.0.0`
    zh: 2 个运行 `taskboard:1.0.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.0.0
  equals: 2
hints:
- en: "`lifecycle` goes at the same depth as `image`."
  zh: "`lifecycle` 与 `image` 同级。"
- en: "Write `lifecycle: {preStop: {sleep: {seconds: 5}}}`. The rollout that brings it in still drops requests, and is not held against you."
  zh: "写成 `lifecycle: {preStop: {sleep: {seconds: 5}}}`。引入它的那次上线仍会丢请求，这不算你的错。"
solution: |
  echo '        lifecycle: {preStop: {sleep: {seconds: 5}}}' >> taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    The hook keeps the program serving until the nodes have stopped sending it requests. A longer grace period would
    not: TaskBoard exits as soon as it gets SIGTERM.
  zh: |
    回调让程序继续服务，直到各个节点不再给它发请求。延长宽限期起不到这个作用：TaskBoard 一收到 SIGTERM 就退出了。
wrong:
- why: The grace period is a limit, not a wait.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {
      "terminationGracePeriodSeconds": 60}}}}'
  misses: 1
- why: The sleep is longer than it need be.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {"containers": [{"name": "api",
      "lifecycle": {"preStop": {"sleep": {"seconds": 28}}}}]}}}}'
  misses: 2
