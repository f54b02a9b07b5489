version: 1
id: shorter-fuse
title:
  en: A shorter fuse
  zh: 把期限调短
brief:
  en: |
    A broken release keeps the pipeline waiting for ten minutes. Set `progressDeadlineSeconds` so that a release which
    never becomes ready is reported within two. Take care: `taskboard:1.3.0` is sound, but each of its Pods needs 45
    seconds to start. Both are tried on a copy of your cluster.
  zh: |
    一次有问题的发布会让流水线干等十分钟。请设置 `progressDeadlineSeconds`，让始终无法就绪的版本在两分钟内被报告出来。注意：`taskboard:1.3.0` 没有问题，只是每个 Pod 要 45 秒才能启动。这两种情况都会在集群的副本上试一遍。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 3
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
steadyFor: 0
goals:
- title:
    en: A release that is never ready is reported within two minutes
    zh: 始终无法就绪的版本在两分钟内被报告
  run: |
    kubectl set image deployment/taskboard api=taskboard:1.6.0 >/dev/null
    sleep 122
    kubectl get deployment taskboard -o jsonpath='{.status.conditions[?(@.type=="Progressing")].reason}'
  equals: ProgressDeadlineExceeded
- title:
    en: A release of `taskboard:1.3.0` passes `rollout status`
    zh: 发布 `taskboard:1.3.0` 能通过 `rollout status`
  run: kubectl set image deployment/taskboard api=taskboard:1.3.0 && kubectl rollout status deployment/taskboard
hints:
- en: The field is directly under the Deployment's `spec`.
  zh: 这个字段直接写在 Deployment 的 `spec` 下。
- en: Three slow Pods take over two minutes in all, but the deadline starts again with each.
  zh: 三个慢 Pod 加起来要两分多钟，但每好一个，期限就重新计时。
solution: |
  kubectl patch deployment taskboard -p '{"spec": {"progressDeadlineSeconds": 90}}'
explanation:
  en: |
    The deadline must be longer than the slowest single step, not the whole rollout. Anything from about 50 to 120
    seconds does here.
  zh: |
    期限只需要长过最慢的那一步，而不是整次上线。这里取 50 到 120 秒左右都可以。
wrong:
- why: A slow start is taken for a failure.
  run: "kubectl patch deployment taskboard -p '{\"spec\": {\"progressDeadlineSeconds\": 30}}'"
  misses: 2
- why: Long enough for the whole rollout is too long.
  run: "kubectl patch deployment taskboard -p '{\"spec\": {\"progressDeadlineSeconds\": 180}}'"
  misses: 1
