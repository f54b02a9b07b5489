version: 1
id: on-call-01
title:
  en: "Ticket 1: a one-line change"
  zh: 工单 1：只改了一行
brief:
  en: |
    "I only changed one line, so it can't be that." Version 1.1.0 was applied from `taskboard.yaml`, and has not
    arrived. Ship it.
  zh: |
    “我就改了一行，不可能是那儿的问题。”1.1.0 已经通过 `taskboard.yaml` 应用，却一直没上线。请把它发出去。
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
            image: taskboard:1.1.O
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
- en: There is a new Pod, and it has a node. Read its events.
  zh: 新 Pod 已经有了，也分到了节点。读一读它的事件。
- en: The registry answered, and said that it has no such thing. Read the tag one character at a time.
  zh: 镜像仓库有回应，说没有这个东西。把标签一个字符一个字符地读一遍。
solution: |
  kubectl get deploy,rs,pods
  kubectl events --types=Warning
  sed -i 's/1.1.O/1.1.0/' taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The tag ended in the letter O. `ImagePullBackOff` only says that a pull failed; the event says why, and "not found"
    means the name or the tag.
  zh: |
    标签的最后一位是字母 O。`ImagePullBackOff` 只说明拉取失败，原因要看事件；“not found”意味着镜像名或标签写错了。
wrong:
- why: Its replacement comes from the same template.
  run: kubectl delete $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  misses: 1
- why: A rollback ends the incident, but the release has not shipped.
  run: kubectl rollout undo deployment/taskboard
  misses: 1
