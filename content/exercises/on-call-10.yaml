version: 1
id: on-call-10
title:
  en: "Ticket 10: but it is running"
  zh: 工单 10：它明明在运行
brief:
  en: |
    "The new Pod is `Running`, it has never restarted, and its log looks fine. Kubernetes must be stuck." Ship version
    1.1.0.
  zh: |
    “新 Pod 是 `Running`，一次都没重启过，日志也正常。肯定是 Kubernetes 卡住了。”请把 1.1.0 发出去。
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
              httpGet: {path: /readyz, port: 80}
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
- en: Read the `READY` column, and then the Pod's events.
  zh: 先看 `READY` 列，再看 Pod 的事件。
- en: Where does the probe knock, and where does the program listen?
  zh: 探针敲的是哪扇门？程序又在哪个端口上监听？
solution: |
  kubectl get deploy,rs,pods
  kubectl events --types=Warning
  sed -i 's/port: 80}/port: 8080}/' taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The probe used the Service's port, but the kubelet goes straight to the container. A failing readiness probe
    restarts nothing, so the Pod stays `Running` and `0/1` for good.
  zh: |
    探针写的是 Service 的端口，而 kubelet 是直接访问容器的。就绪探针失败不会触发重启，所以 Pod 会永远停在 `Running` 和 `0/1`。
wrong:
- why: Its replacement comes from the same template.
  run: kubectl delete $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  misses: 1
- why: Taking the probe away blinds every later release.
  run: "kubectl patch deployment taskboard --type=json -p '[{\"op\": \"remove\", \"path\": \"/spec/template/spec/containers/0/readinessProbe\"}]'"
  misses: 4
