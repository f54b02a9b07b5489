version: 1
id: on-call-13
title:
  en: "Ticket 13: the Pod that will not leave"
  zh: 工单 13：赖着不走的 Pod
brief:
  en: |
    On the one-replica staging instance, `rollout status` has been saying "1 old replicas are pending termination" ever
    since 1.1.0 was applied. "Shall I force-delete it?" Finish the rollout in the next few minutes.
  zh: |
    预发环境只有一个副本。自从应用了 1.1.0，`rollout status` 就一直显示“1 old replicas are pending termination”。“要不我把它强制删了？”请在几分钟内完成这次上线。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 1
      minReadySeconds: 30000
      progressDeadlineSeconds: 600000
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
  previous.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 1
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
    en: One Pod is ready on `taskboard:1.1.0`
    zh: 1 个运行 `taskboard:1.1.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.1.0
  equals: 1
- title:
    en: The rollout is complete
    zh: 上线已完成
  run: kubectl rollout status deployment/taskboard --watch=false
  contains: successfully rolled out
- title:
    en: There is always a ready Pod
    zh: 就绪的 Pod 始终不少于 1 个
  when: throughout
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 1
- title:
    en: The quota is untouched, and there is still an HTTP readiness probe
    zh: 配额没有改动，HTTP 就绪探针也还在
  run: |
    kubectl get quota team -o jsonpath='{.spec.hard} '
    kubectl get deployment taskboard -o jsonpath='{..readinessProbe}' | grep -c httpGet
  unchanged: true
hints:
- en: Is any Pod really terminating? What must happen before the controller may remove the old one?
  zh: 真的有 Pod 在终止吗？控制器要等到什么条件满足，才能删掉旧 Pod？
- en: In `kubectl get deploy`, two Pods are ready. How many are available, and what sets the two apart?
  zh: "`kubectl get deploy` 显示两个 Pod 已就绪。可用的有几个？就绪和可用差在哪里？"
solution: |
  kubectl get deploy,rs,pods
  kubectl describe deployment taskboard
  sed -i 's/Seconds: 30000/Seconds: 30/; s/Seconds: 600000/Seconds: 600/' taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    Somebody wrote `minReadySeconds` in milliseconds, so the new Pod was eight hours from being available. The message
    means only that an old Pod is still wanted. Whatever keeps the last new Pod from being available produces it, so
    look at the new Pod.
  zh: |
    有人把 `minReadySeconds` 当成毫秒来写，新 Pod 要八个多小时之后才算可用。那句提示只表示还有一个旧 Pod 仍在期望之列。任何让最后一个新 Pod 无法可用的原因都会导致它，所以该看的是新 Pod。
wrong:
- why: The old ReplicaSet just makes another.
  run: kubectl delete $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | head -n 1) --force
  misses: 2
