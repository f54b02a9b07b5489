version: 1
id: lunchtime-rush
title:
  en: The lunchtime rush
  zh: 午间高峰
brief:
  en: |
    TaskBoard is getting 25 requests a second. Read `kubectl top pods`, and work out how many Pods would bring each down
    to 60% of its CPU request. Then check your sum: create an autoscaler named `taskboard` with that target, for 2 to 8
    replicas.
  zh: |
    TaskBoard 每秒收到 25 个请求。先看 `kubectl top pods`，算一算要几个 Pod，才能把每个 Pod 的用量降到 CPU 请求量的 60%。然后验算：创建一个名为 `taskboard` 的 HPA，使用这个目标值，副本数范围 2 到 8。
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
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sim traffic start taskboard --rate 25
  sleep 60
goals:
- title:
    en: The autoscaler aims at 60%
    zh: HPA 的目标是 60%
  get: hpa/taskboard
  jsonpath: .spec.metrics[0].resource.target.averageUtilization
  equals: 60
- title:
    en: It keeps to between 2 and 8 replicas
    zh: 副本数范围是 2 到 8
  get: hpa/taskboard
  jsonpath: "{.spec.minReplicas}-{.spec.maxReplicas}"
  equals: 2-8
- title:
    en: Utilisation has come down to the target, give or take a tenth
    zh: 利用率已降到目标值，误差不超过一成
  get: hpa/taskboard
  jsonpath: .status.currentMetrics[0].resource.current.averageUtilization
  atLeast: 1
  atMost: 66
hints:
- en: Each Pod requests `50m`. Divide its use by that, then by 0.6, multiply by the number of Pods, and round up.
  zh: 每个 Pod 请求 `50m`。用实际用量除以它，再除以 0.6，乘以 Pod 数，最后向上取整。
- en: "`kubectl autoscale deployment taskboard` takes `--min`, `--max` and `--cpu=60%`."
  zh: "`kubectl autoscale deployment taskboard` 接受 `--min`、`--max` 和 `--cpu=60%`。"
solution: |
  kubectl top pods
  kubectl autoscale deployment taskboard --min=2 --max=8 --cpu=60%
  sleep 60
  kubectl get hpa
explanation:
  en: |
    Two Pods at a little under 130% of their request need a little over four Pods at 60%, which rounds up to five.
  zh: |
    两个 Pod 的利用率都接近 130%，要降到 60% 需要四个多一点，向上取整就是五个。
wrong:
- why: A fixed count will be wrong by the evening.
  run: kubectl scale deployment taskboard --replicas=5
  misses: 1
- why: The upper bound wins over the formula.
  run: kubectl autoscale deployment taskboard --min=2 --max=3 --cpu=60%
  misses: 3
