version: 1
id: probes-slow-starter
title: {en: Patient at first and strict later, zh: 先宽后严}
brief:
  en: |
    The team's new build, `taskboard:3.0.0`, takes about ${{ start }} seconds to open its port, and it has never managed
    to. Get both Pods ready. Once they are, a frozen container must still be restarted within 30 seconds.
  zh: |
    团队的新版本 `taskboard:3.0.0` 要花大约 ${{ start }} 秒才能打开端口，可它一次都没撑到那个时候。请让两个 Pod 都就绪。
    就绪之后，如果容器卡死，仍然必须在 30 秒内被重启。
vary:
  start: [60, 80, 100]
images:
- name: taskboard
  tags: ["3.0.0"]
  ports: [8080]
  startSeconds: ${{ start }}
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
          terminationGracePeriodSeconds: 5
          containers:
          - name: api
            image: taskboard:3.0.0
            ports:
            - {name: http, containerPort: 8080}
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 2
            livenessProbe:
              httpGet: {path: /healthz, port: http}
              periodSeconds: 5
              failureThreshold: 3
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  sleep 45
view: {instruments: [reasoning, editor]}
goals:
- title:
    en: 2 Pods are ready on `taskboard:3.0.0`
    zh: 2 个运行 `taskboard:3.0.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:3.0.0
  equals: 2
- title:
    en: A container that freezes is restarted within 30 seconds, even just after a start
    zh: 即使刚启动完就卡死，容器也会在 30 秒内被重启
  trial: |
    kubectl delete pods --all
    kubectl wait --for=condition=Ready pods --all --timeout=150s || true
    sim container hang $(kubectl get pods -o jsonpath='{.items[0].metadata.name}') || true
    sleep 30
  run: kubectl get pods -o jsonpath='{.items[0].status.containerStatuses[0].restartCount}'
  equals: 1
hints:
- en: Who is stopping the container? `kubectl events` says.
  zh: 是谁在停掉容器？看看 `kubectl events`。
- en: Leave the liveness probe as strict as it is, and add a probe that holds it back.
  zh: 存活探针保持原样，另加一个探针先把它挡住。
- en: Add a `startupProbe` whose `periodSeconds` times `failureThreshold` is well above ${{ start }}.
  zh: 加一个 `startupProbe`，让 `periodSeconds` 乘以 `failureThreshold` 明显大于 ${{ start }}。
solution: |
  kubectl events | grep Killing
  kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {"containers": [{"name": "api",
    "startupProbe": {"httpGet": {"path": "/healthz", "port": "http"}, "periodSeconds": 5, "failureThreshold": 30}}]}}}}'
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    A startup probe gives the start a budget of its own, and hands over as soon as it passes. Loosening the liveness
    probe would have slowed every later recovery too.
  zh: |
    启动探针给启动阶段单独留了一份时间预算，一旦通过就立即交班。如果改为放宽存活探针，以后每一次故障恢复都会跟着变慢。
wrong:
- why: With no liveness probe, a frozen container stays frozen.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {"containers": [{"name": "api",
      "livenessProbe": null}]}}}}'
  misses: 2
- why: A patient liveness probe is always patient.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {"containers": [{"name": "api",
      "livenessProbe": {"failureThreshold": 30}}]}}}}'
  misses: 2
