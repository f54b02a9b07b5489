version: 1
id: probes-probation
title: {en: On probation, zh: 试用期}
brief:
  en: |
    The build `taskboard:1.9.0` passes its probes, and freezes a minute after it starts. It will not be the last of its
    kind. Keep TaskBoard on 1.0.0, and change the Deployment so that releasing such a build would never cost an old Pod.
    A sound release must still finish within five minutes.
  zh: |
    `taskboard:1.9.0` 能通过探针的检查，却会在启动一分钟后卡死，而这样的版本以后还会有。请让 TaskBoard 继续运行 1.0.0，同时修改 Deployment，
    使得发布这类版本时一个旧 Pod 都不会损失。正常的版本仍须在五分钟内发布完成。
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
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
  sleep 180
view: {instruments: [reasoning, budget, chart, editor]}
goals:
- title:
    en: A release of 1.9.0 would leave both old Pods ready
    zh: 如果发布 1.9.0，两个旧 Pod 会始终保持就绪
  trial: |
    kubectl set image deploy/taskboard api=taskboard:1.9.0
    sleep 200
  when: throughout
  count: pods
  only: ready
  where: .spec.containers[0].image=taskboard:1.0.0
  atLeast: 2
- title:
    en: A release of 2.0.0 would finish within five minutes
    zh: 如果发布 2.0.0，五分钟内就能完成
  trial: |
    kubectl set image deploy/taskboard api=taskboard:2.0.0
    sleep 300
  run: kubectl rollout status deploy/taskboard --watch=false
  contains: successfully rolled out
hints:
- en: An old Pod goes when a new one becomes available. How long does the bad build stay ready?
  zh: 新 Pod 一变为可用，旧 Pod 就会退场。那个坏版本能保持就绪多久？
- en: Set `spec.minReadySeconds` above the minute, plus the time that the probe needs to notice. Two Pods serve it one after the other.
  zh: 把 `spec.minReadySeconds` 设得比“一分钟加上探针发现问题所需的时间”更长。注意两个 Pod 要先后各等一遍。
solution: |
  kubectl patch deploy taskboard -p '{"spec": {"minReadySeconds": 90}}'
explanation:
  en: |
    The bad Pod turns unready before its probation is over, so it never becomes available and the rollout stalls. Every
    sound release now pays that wait for each Pod in turn, so it cannot be as long as you like.
  zh: |
    坏 Pod 在试用期结束之前就变成了未就绪，所以永远不会可用，上线就此停住。代价是以后每次正常发布，每个 Pod 都要依次等这么久，所以这个值也不能随意加大。
wrong:
- why: The fault comes after the probation.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"minReadySeconds": 30}}'
  misses: 1
- why: Sound releases are held up too.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"minReadySeconds": 170}}'
  misses: 2
- why: A paused Deployment releases nothing.
  run: |
    kubectl rollout pause deploy/taskboard
  misses: 2
