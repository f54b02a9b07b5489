version: 1
id: on-call-02
title:
  en: "Ticket 2: it worked on my cluster"
  zh: 工单 2：在我那儿是好的
brief:
  en: |
    "I applied both files, and both commands succeeded." Version 1.1.0 is still not serving. Ship it without changing
    its template.
  zh: |
    “两个文件我都 apply 了，两条命令也都成功了。”可 1.1.0 还是没有提供服务。请在不改模板的前提下把它发出去。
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
              requests: {cpu: 50m, memory: 32Mi}
              limits: {memory: 64Mi}
            readinessProbe:
              httpGet: {path: /readyz, port: 8080}
              periodSeconds: 2
            envFrom:
            - configMapRef: {name: settings}
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      BOARD_TITLE: Team tasks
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
  kubectl apply -f settings.yaml -n default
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
- title:
    en: The release goes out as it was written
    zh: 这次发布原样上线
  get: deployment/taskboard
  jsonpath: .spec.template.spec
  unchanged: true
hints:
- en: The new Pod has a node and an image, but no container yet, so there are no logs. Read its events.
  zh: 新 Pod 有节点也有镜像，但容器还没创建，所以没有日志。读一读它的事件。
- en: Try `kubectl get configmaps -A`.
  zh: 试试 `kubectl get configmaps -A`。
solution: |
  kubectl get deploy,rs,pods
  kubectl events --types=Warning
  kubectl get configmaps -A
  kubectl apply -f settings.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The ConfigMap had gone to `default`, and a Pod can use only those in its own namespace. The kubelet keeps retrying,
    so the Pod started by itself once the ConfigMap was there. Had it been a volume, the status would have been
    `ContainerCreating`.
  zh: |
    ConfigMap 被建到了 `default` 里，而 Pod 只能使用自己命名空间里的。kubelet 会不断重试，所以 ConfigMap 一出现，Pod 就自己启动了。如果它是以卷的形式挂载的，状态会是 `ContainerCreating`。
wrong:
- why: Its replacement comes from the same template.
  run: kubectl delete $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  misses: 1
- why: The release needs its settings.
  run: |
    sed -i 's/{name: settings}/{name: settings, optional: true}/' taskboard.yaml
    kubectl apply -f taskboard.yaml
  misses: 5
