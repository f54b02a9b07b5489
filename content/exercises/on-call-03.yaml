version: 1
id: on-call-03
title:
  en: "Ticket 3: after a tidy-up"
  zh: 工单 3：整理过清单之后
brief:
  en: |
    "I tidied the manifest while I was in there." Version 1.1.0 was applied from `taskboard.yaml`, and nothing seems to
    be happening. Ship it.
  zh: |
    “我顺手把清单整理了一下。”1.1.0 已经通过 `taskboard.yaml` 应用，却好像什么动静都没有。请把它发出去。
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
            image: taskboard:1.1.0
            ports:
            - containerPort: 8080
            resources:
              requests: {cpu: 50, memory: 32Mi}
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
  kubectl apply -f taskboard.yaml
  sleep 45
goals:
- title:
    en: 2 Pods are ready on `taskboard:1.1.0`
    zh: 2 个运行 `taskboard:1.1.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.1.0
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
- en: Has the new Pod got a node? `kubectl get pods -o wide` says.
  zh: 新 Pod 分到节点了吗？看看 `kubectl get pods -o wide`。
- en: The scheduler says what every node lacks. Compare the Pod's request with an old Pod's.
  zh: 调度器写明了每个节点缺什么。把它的资源请求和旧 Pod 的比一比。
solution: |
  kubectl get deploy,rs,pods
  kubectl events --types=Warning
  sed -i 's/cpu: 50,/cpu: 50m,/' taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    Without its `m`, the request was for fifty whole CPUs. That is valid, so the API server stored it, and the Pod would
    have stayed `Pending` until such a node appeared.
  zh: |
    少了一个 `m`，请求量就成了整整五十个 CPU。这是合法的写法，所以 API 服务器照单全收；除非真出现这么大的节点，否则 Pod 会一直 `Pending`。
wrong:
- why: Its replacement comes from the same template.
  run: kubectl delete $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  misses: 1
- why: A rollback ends the incident, but the release has not shipped.
  run: kubectl rollout undo deployment/taskboard
  misses: 1
