version: 1
id: spare-this-pod
title:
  en: Spare this one
  zh: 留下这一个
brief:
  en: |
    The rush is over: take TaskBoard from four replicas to two. One Pod, labelled `busy=export`, is half-way through a
    long export for a customer. It must be one of the two that the Deployment keeps.
  zh: |
    高峰过去了，请把 TaskBoard 从四个副本缩到两个。带有 `busy=export` 标签的那个 Pod 正在给客户导出数据，才做到一半。Deployment 留下的两个 Pod 里必须有它。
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
  sleep 600
  kubectl scale deployment taskboard --replicas=4
  kubectl rollout status deployment/taskboard
  kubectl label $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1) busy=export
goals:
- title:
    en: The Deployment wants two replicas
    zh: Deployment 的期望副本数是两个
  get: deployment/taskboard
  jsonpath: .spec.replicas
  equals: 2
- title:
    en: There are just two Pods
    zh: 一共只有两个 Pod
  count: pods
  only: active
  equals: 2
- title:
    en: The export is never interrupted
    zh: 导出从未中断
  when: throughout
  count: pods
  selector: app=taskboard,busy=export
  only: ready
  equals: 1
hints:
- en: Look at its age and its node. Where does it stand in the queue?
  zh: 看看它的年龄和所在节点。它在删除队列里排第几？
- en: Before you scale, annotate it with a `controller.kubernetes.io/pod-deletion-cost` above 0.
  zh: 缩容之前，给它加上注解 `controller.kubernetes.io/pod-deletion-cost`，值要大于 0。
solution: |
  kubectl get pods -o wide -L busy
  kubectl annotate pod -l busy=export controller.kubernetes.io/pod-deletion-cost=100
  kubectl scale deployment taskboard --replicas=2
explanation:
  en: |
    It was the youngest Pod on the most crowded node, and so first in line. Deletion cost outranks both. It is only a
    preference: had the Pod been unready, it would have gone first all the same.
  zh: |
    它是最拥挤的节点上最年轻的 Pod，本来排在第一个。删除开销的优先级高于这两条。但这只是偏好：如果它当时未就绪，照样会第一个被删。
wrong:
- why: The youngest Pod on the most crowded node goes first.
  run: kubectl scale deployment taskboard --replicas=2
  misses: 3
- why: The lowest cost goes first, not last.
  run: |
    kubectl annotate pod -l busy=export controller.kubernetes.io/pod-deletion-cost=-100
    kubectl scale deployment taskboard --replicas=2
  misses: 3
