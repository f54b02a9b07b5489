version: 1
id: on-call-06
title:
  en: "Ticket 6: the big one"
  zh: 工单 6：大版本
brief:
  en: |
    Version 2.1.0 is the first to keep its boards outside the Pod. "Everything it needs is already in the namespace." It
    has been applied, and is not serving. Ship it.
  zh: |
    2.1.0 是第一个把看板数据存到 Pod 之外的版本。“它要用的东西，命名空间里都已经有了。”它已经应用，却没有提供服务。请把它发出去。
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
            image: taskboard:2.1.0
            ports:
            - containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 32Mi}
              limits: {memory: 64Mi}
            readinessProbe:
              httpGet: {path: /readyz, port: 8080}
              periodSeconds: 2
  previous.yaml: |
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
            - containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 32Mi}
              limits: {memory: 64Mi}
            readinessProbe:
              httpGet: {path: /readyz, port: 8080}
              periodSeconds: 2
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl create quota team --hard=pods=10
  kubectl apply -f previous.yaml
  rm previous.yaml
  kubectl rollout status deployment/taskboard
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 120
  kubectl create secret generic database --from-literal=DATABASE_URL=postgres://db.example.com/taskboard
  kubectl apply -f taskboard.yaml
  sleep 45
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
    en: The rollout is complete
    zh: 上线已完成
  run: kubectl rollout status deployment/taskboard --watch=false
  contains: successfully rolled out
- title:
    en: Never fewer than 2 Pods are ready
    zh: 就绪的 Pod 始终不少于 2 个
  when: throughout
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 2
- title:
    en: The quota is untouched, and there is still an HTTP readiness probe
    zh: 配额没有改动，HTTP 就绪探针也还在
  run: |
    kubectl get quota team -o jsonpath='{.spec.hard} '
    kubectl get deployment taskboard -o jsonpath='{..readinessProbe}' | grep -c httpGet
  unchanged: true
hints:
- en: "`RESTARTS` is rising, so the program has run, and may have said something."
  zh: "`RESTARTS` 在增加，说明程序运行过，也许还留下了遗言。"
- en: Read `kubectl logs POD --previous`, then `kubectl get secrets`. `kubectl set env` has a `--from` flag.
  zh: 先看 `kubectl logs POD --previous`，再看 `kubectl get secrets`。`kubectl set env` 有一个 `--from` 参数。
solution: |
  kubectl get deploy,rs,pods
  kubectl logs $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  kubectl set env deployment/taskboard --from=secret/database
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The program exits without `DATABASE_URL`. The Secret existed, but nothing passed it to the container.
    `CrashLoopBackOff` is never the cause: it is the kubelet resting between tries.
  zh: |
    没有 `DATABASE_URL`，程序就会退出。Secret 是有的，只是没人把它传给容器。`CrashLoopBackOff` 从来不是原因，它只表示 kubelet 正在两次尝试之间歇着。
wrong:
- why: Its replacement comes from the same template.
  run: kubectl delete $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  misses: 1
- why: A rollback ends the incident, but the release has not shipped.
  run: kubectl rollout undo deployment/taskboard
  misses: 1
