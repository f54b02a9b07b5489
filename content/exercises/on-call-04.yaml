version: 1
id: on-call-04
title:
  en: "Ticket 4: all green"
  zh: 工单 4：一片绿
brief:
  en: |
    Every dashboard is green, and support says that nobody can open their board. Get the users served again, on any
    version.
  zh: |
    监控面板一片绿，客服却说没有一个用户打得开看板。请让服务恢复，用哪个版本都行。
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
            image: taskboard:1.7.0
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
  sim traffic start taskboard --rate 6
  kubectl apply -f taskboard.yaml
  sleep 45
goals:
- title:
    en: Requests succeed again
    zh: 请求恢复正常
  failedRequests: taskboard
  equals: 0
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
- en: "The ladder finds nothing. Ask as a user would: `curl -i http://taskboard/`, or `sim traffic status`."
  zh: 逐级排查什么也查不出来。那就像用户一样去访问：`curl -i http://taskboard/`，或者看 `sim traffic status`。
- en: What changed last? See `kubectl rollout history`.
  zh: 最近改过什么？看看 `kubectl rollout history`。
solution: |
  kubectl get deploy,rs,pods
  curl -si http://taskboard/
  kubectl rollout undo deployment/taskboard
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    Version 1.7.0 passes its probes and answers real requests with 500. Kubernetes knows only what the probes tell it,
    so it finished the rollout and removed every good Pod. Revert `taskboard.yaml` too, or the next apply brings the
    fault back.
  zh: |
    1.7.0 能通过探针检查，对真正的请求却返回 500。Kubernetes 只知道探针告诉它的事，于是完成了上线，删光了所有好的 Pod。别忘了把 `taskboard.yaml` 也改回去，否则下次 apply 又会把故障带回来。
wrong:
- why: Fresh Pods have the same bug.
  run: kubectl rollout restart deployment/taskboard
  misses: 1
- why: So do more Pods.
  run: kubectl scale deployment taskboard --replicas=4
  misses: 1
