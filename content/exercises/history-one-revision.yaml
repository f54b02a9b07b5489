version: 1
id: history-one-revision
title: {en: Three changes in one revision, zh: 三处改动，一个修订版本}
brief:
  en: |
    Move TaskBoard to `taskboard:2.1.0`. That version needs the variable `DATABASE_URL` set to `postgres://db/tasks`,
    and a memory request of `64Mi`. Make all three changes in a single revision, so that one undo would take them all
    back.
  zh: |
    请把 TaskBoard 升级到 `taskboard:2.1.0`。这个版本要求把环境变量 `DATABASE_URL` 设为 `postgres://db/tasks`，并把内存请求设为 `64Mi`。
    三处改动要放在同一个修订版本里，这样一次回滚就能全部撤销。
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
            resources:
              requests: {cpu: 50m, memory: 32Mi}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
view: {instruments: [reasoning, budget, editor]}
goals:
- title:
    en: 2 Pods are ready on `taskboard:2.1.0`
    zh: 2 个运行 `taskboard:2.1.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:2.1.0
  equals: 2
- title:
    en: Every Pod has the variable and the request
    zh: 每个 Pod 都带有该环境变量和内存请求
  get: pods
  only: active
  jsonpath: '{.spec.containers[0].env[?(@.name=="DATABASE_URL")].value} {.spec.containers[0].resources.requests.memory}'
  equals: postgres://db/tasks 64Mi
- title:
    en: The history never goes past revision 2
    zh: 修订版本号始终不超过 2
  when: throughout
  get: deploy/taskboard
  jsonpath: .metadata.annotations.deployment\.kubernetes\.io/revision
  atMost: 2
- title:
    en: The Deployment is never deleted
    zh: Deployment 始终没有被删除
  when: throughout
  get: deploy/taskboard
  jsonpath: .metadata.uid
  unchanged: true
hints:
- en: Each change to the template of a running Deployment makes a revision at once. If you have made one too many, rewind or reset.
  zh: 只要 Deployment 没有暂停，每改一次模板就会立刻产生一个修订版本。如果已经多出来了，就回退或重置实验。
- en: Pause, run `set image`, `set env` and `set resources`, and resume. One edit of `taskboard.yaml` would do as well.
  zh: 先暂停，再依次执行 `set image`、`set env` 和 `set resources`，最后恢复。一次改好 `taskboard.yaml` 再应用也可以。
solution: |
  kubectl rollout pause deploy/taskboard
  kubectl set image deploy/taskboard api=taskboard:2.1.0
  kubectl set env deploy/taskboard DATABASE_URL=postgres://db/tasks
  kubectl set resources deploy/taskboard --requests=memory=64Mi
  kubectl rollout resume deploy/taskboard
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    The controller saw only the finished template. Made one at a time, the changes would have left half-built revisions
    in the history, and a later undo would have landed on one of them.
  zh: |
    控制器只见到了改完之后的模板。如果一处一处地改，历史里就会留下几个半成品，以后回滚时正好会落到其中一个上。
wrong:
- why: Three commands make three revisions.
  run: |
    kubectl set image deploy/taskboard api=taskboard:2.1.0
    kubectl set env deploy/taskboard DATABASE_URL=postgres://db/tasks
    kubectl set resources deploy/taskboard --requests=memory=64Mi
  misses: 3
- why: A paused Deployment rolls nothing out.
  run: |
    kubectl rollout pause deploy/taskboard
    kubectl set image deploy/taskboard api=taskboard:2.1.0
    kubectl set env deploy/taskboard DATABASE_URL=postgres://db/tasks
  misses: 1
