version: 1
id: probes-nobody-home
title: {en: Nobody home, zh: 无人应答}
brief:
  en: |
    Both TaskBoard Pods are running and ready, and not one request gets an answer. Mend it without replacing the Pods.
  zh: |
    TaskBoard 的两个 Pod 都在运行，也都已就绪，却没有一个请求得到应答。请在不替换 Pod 的前提下修好它。
vary:
  label: [task-board, taskboard-api]
  port: [80, 8000]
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
            lifecycle:
              preStop:
                sleep: {seconds: 5}
  service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: taskboard
    spec:
      selector:
        app: ${{ label }}
      ports:
      - port: 80
        targetPort: ${{ port }}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
  kubectl apply -f service.yaml
  sleep 10
  sim traffic start taskboard
  sleep 5
view: {instruments: [reasoning, chart, editor]}
goals:
- title:
    en: Requests to `taskboard` succeed
    zh: 发往 `taskboard` 的请求都能成功
  failedRequests: taskboard
  equals: 0
- title:
    en: The same two Pods are running
    zh: 运行的仍是原来那两个 Pod
  run: kubectl get pods -o jsonpath='{.items[*].metadata.uid}'
  unchanged: true
- title:
    en: Requests would still succeed after the next rollout
    zh: 下一次上线之后，请求仍然能成功
  trial: |
    kubectl rollout restart deploy/taskboard
    sleep 30
  failedRequests: taskboard
  equals: 0
hints:
- en: "`sim traffic status` names the cause of each failure. Then look at `kubectl get endpointslices`."
  zh: "`sim traffic status` 会给出每种失败的原因。然后看看 `kubectl get endpointslices`。"
- en: Compare the Service's selector with `kubectl get pods --show-labels`.
  zh: 把 Service 的选择算符和 `kubectl get pods --show-labels` 的输出对照一下。
- en: If connections are now refused, compare `targetPort` with the container's port.
  zh: 如果现在变成了连接被拒绝，再对照一下 `targetPort` 和容器的端口。
solution: |
  kubectl get endpointslices
  kubectl get pods --show-labels
  kubectl patch service taskboard -p '{"spec": {"selector": {"app": "taskboard"}}}'
  kubectl get endpointslices
  kubectl patch service taskboard -p '{"spec": {"ports": [{"port": 80, "targetPort": "http"}]}}'
explanation:
  en: |
    The selector matched no Pod, and behind that fault was a second: the wrong `targetPort`. The Pods were ready
    throughout, because the kubelet probes a Pod directly and not through its Service.
  zh: |
    选择算符一个 Pod 都没选中，而这个问题后面还藏着第二个：`targetPort` 写错了。Pod 一直是就绪的，因为 kubelet 直接探测 Pod，并不经过 Service。
wrong:
- why: The port is wrong too.
  run: |
    kubectl patch service taskboard -p '{"spec": {"selector": {"app": "taskboard"}}}'
  misses: 1
- why: New Pods have the same labels.
  run: |
    kubectl rollout restart deploy/taskboard
  misses: 1
