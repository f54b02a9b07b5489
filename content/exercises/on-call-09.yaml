version: 1
id: on-call-09
title:
  en: "Ticket 9: moving house"
  zh: 工单 9：搬家
brief:
  en: |
    From 1.1.0 on, images come from the company's own registry. "The tag is right, I pulled it on my laptop, and the
    platform team set the namespace up for it." Ship it from there.
  zh: |
    从 1.1.0 起，镜像改从公司自己的仓库拉取。“标签没错，我在笔记本上拉过；平台组也给命名空间做好准备了。”请用这个仓库的镜像完成发布。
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
            image: registry.example.com/taskboard:1.1.0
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
  kubectl create secret docker-registry registry --docker-server=registry.example.com --docker-username=taskboard --docker-password=example
  kubectl apply -f taskboard.yaml
  sleep 45
goals:
- title:
    en: 2 Pods are ready on `registry.example.com/taskboard:1.1.0`
    zh: 2 个运行 `registry.example.com/taskboard:1.1.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=registry.example.com/taskboard:1.1.0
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
- en: "You have seen this status before, but read the event: is it the same complaint?"
  zh: 这个状态你见过，但还是读一下事件：抱怨的是同一件事吗？
- en: Look at `kubectl get secrets`, and at `kubectl explain pod.spec.imagePullSecrets`.
  zh: 看看 `kubectl get secrets`，再看看 `kubectl explain pod.spec.imagePullSecrets`。
solution: |
  kubectl get deploy,rs,pods
  kubectl events --types=Warning
  kubectl get secrets
  kubectl patch deployment taskboard -p '
  spec:
    template:
      spec:
        imagePullSecrets:
        - name: registry'
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The registry wanted credentials. A pull Secret does nothing until a Pod, or its ServiceAccount, names it in
    `imagePullSecrets`. The laptop had a login of its own.
  zh: |
    仓库要求提供凭据。拉取镜像用的 Secret，只有被 Pod 或它的 ServiceAccount 写进 `imagePullSecrets` 才会生效。笔记本上能拉，是因为那里登录过。
wrong:
- why: Its replacement comes from the same template.
  run: kubectl delete $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  misses: 1
- why: That is not the image that was asked for.
  run: kubectl set image deployment/taskboard api=taskboard:1.1.0
  misses: 1
