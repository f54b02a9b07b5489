version: 1
id: shutdown-last-export
title: {en: Time to finish, zh: 留出收尾的时间}
brief:
  en: |
    On SIGTERM, `taskboard:3.1.0` saves every open board, which takes it ${{ save }} seconds. Users are losing work at
    each release. Give it the time that it needs, without dropping requests in exchange.
  zh: |
    `taskboard:3.1.0` 收到 SIGTERM 后会保存所有打开的看板，这需要 ${{ save }} 秒。现在每次发布，用户都会丢数据。
    请给它留够时间，但不能以丢请求为代价。
vary:
  save: [25, 40, 55]
images:
- name: taskboard
  tags: ["3.1.0"]
  ports: [8080]
  stopSeconds: ${{ save }}
  stopLog: ["SIGTERM received, saving boards"]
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
            image: taskboard:3.1.0
            ports:
            - {name: http, containerPort: 8080}
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 2
            lifecycle:
              preStop:
                sleep: {seconds: 10}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
  kubectl expose deploy taskboard --port=80 --target-port=http
  sleep 10
  sim traffic start taskboard
view: {instruments: [reasoning, editor]}
goals:
- title:
    en: A deleted Pod would finish and exit with code 0
    zh: 被删除的 Pod 能做完收尾工作，并以退出码 0 结束
  run: |
    pod=$(kubectl get pods -l app=taskboard -o name | head -n 1)
    kubectl patch $pod -p '{"metadata": {"finalizers": ["example.com/inspect"]}}' >/dev/null
    kubectl delete $pod --wait=false >/dev/null
    sleep 120
    kubectl get $pod -o jsonpath='exit code {.status.containerStatuses[0].state.terminated.exitCode}'
  equals: exit code 0
- title:
    en: Every Pod still has a preStop hook
    zh: 每个 Pod 仍然带有 preStop 回调
  get: pods
  only: active
  jsonpath: .spec.containers[0].lifecycle
  contains: preStop
- title:
    en: 2 Pods are ready on `taskboard:3.1.0`
    zh: 2 个运行 `taskboard:3.1.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:3.1.0
  equals: 2
hints:
- en: Draw the time line from the deletion. When is SIGTERM sent, and when SIGKILL?
  zh: 从删除那一刻起画一条时间线：SIGTERM 什么时候发出？SIGKILL 呢？
- en: "`terminationGracePeriodSeconds`, in the Pod's spec, must cover both the hook and the saving."
  zh: Pod 规约里的 `terminationGracePeriodSeconds` 必须同时容得下回调和保存这两段时间。
solution: |
  kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {
    "terminationGracePeriodSeconds": ${{ save + 20 }}}}}}'
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    The hook takes the first 10 seconds of the grace period, and the saving starts only then. The period has to be
    longer than the two together.
  zh: |
    回调先用掉了宽限期的前 10 秒，之后保存才开始。宽限期必须比这两段加起来更长。
wrong:
- why: The hook is paid for out of the grace period.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {
      "terminationGracePeriodSeconds": ${{ save + 5 }}}}}}'
  misses: 1
- why: The hook is there for a reason.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {"containers": [{"name": "api",
      "lifecycle": null}]}}}}'
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {
      "terminationGracePeriodSeconds": 90}}}}'
  misses: 2
