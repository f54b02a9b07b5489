version: 1
id: probes-warm-up
title: {en: A release that nobody notices, zh: 无人察觉的发布}
brief:
  en: |
    Release `taskboard:1.2.0`, which needs 20 seconds to warm up, without failing a single request. Open
    `taskboard.yaml`, give the container a `readinessProbe` that asks for `/readyz` on the port `http`, change the
    image, and apply the file. `sim traffic status` keeps the score.
  zh: |
    请发布需要预热 20 秒的 `taskboard:1.2.0`，不让任何一个请求失败。打开 `taskboard.yaml`，给容器加一个 `readinessProbe`，
    让它访问 `http` 端口上的 `/readyz`，再修改镜像并应用文件。`sim traffic status` 会替你计数。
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
            lifecycle:
              preStop:
                sleep: {seconds: 5}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
  kubectl expose deploy taskboard --port=80 --target-port=http
  sleep 10
  sim traffic start taskboard
view: {instruments: [reasoning, chart, editor]}
goals:
- title:
    en: 2 Pods are ready on `taskboard:1.2.0`
    zh: 2 个运行 `taskboard:1.2.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.2.0
  equals: 2
- title:
    en: The rollout is complete
    zh: 上线已完成
  run: kubectl rollout status deploy/taskboard --watch=false
  contains: successfully rolled out
- title:
    en: No request ever fails
    zh: 全程没有请求失败
  when: throughout
  failedRequests: taskboard
  equals: 0
hints:
- en: "`readinessProbe` goes at the same depth as `image`. Add it before the new image goes out, or in the same apply."
  zh: "`readinessProbe` 与 `image` 同级。要在新镜像发布之前加上，或者在同一次 apply 里加上。"
- en: "Write `readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 2}`. If a request has failed, rewind or reset."
  zh: "写成 `readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 2}`。如果已经有请求失败，就回退或重置实验。"
solution: |
  echo '        readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 2}' >> taskboard.yaml
  sed -i s/1.0.0/1.2.0/ taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    Each new Pod stayed out of the Service, and each old one stayed in it, until the cache was full. A probe is only as
    good as its question: `/healthz` says yes as soon as the port is open.
  zh: |
    在缓存填满之前，新 Pod 进不了 Service，旧 Pod 也不会退场。探针管不管用，取决于它问的是什么：`/healthz` 只要端口一开就会回答“是”。
wrong:
- why: With no probe, a cold Pod is ready.
  run: |
    kubectl set image deploy/taskboard api=taskboard:1.2.0
  misses: 3
- why: "`/healthz` passes while the cache is cold."
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {"containers": [{"name": "api",
      "image": "taskboard:1.2.0", "readinessProbe": {"httpGet": {"path": "/healthz", "port": "http"}, "periodSeconds": 2}}]}}}}'
  misses: 3
