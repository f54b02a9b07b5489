version: 1
id: daemon-no-gap
title: {en: Not a line lost, zh: 一行日志都不能丢}
brief:
  en: The auditors want no gap in any node's logs. Update the collector to `collector:1.1`, and never leave a node without a ready one.
  zh: 审计要求任何节点的日志都不能中断。请把采集器更新到 `collector:1.1`，全程不让任何节点缺少就绪的采集器。
images:
- {name: collector, tags: ["1.0", "1.1"], ports: [2020], startSeconds: 3}
files:
  collector.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: collector
    spec:
      selector:
        matchLabels:
          app: collector
      template:
        metadata:
          labels:
            app: collector
        spec:
          containers:
          - name: collector
            image: collector:1.0
            ports:
            - containerPort: 2020
            readinessProbe:
              tcpSocket:
                port: 2020
              periodSeconds: 1
setup: |
  kubectl apply -f collector.yaml
  kubectl rollout status daemonset/collector
goals:
- title: {en: "Three collectors are ready on `collector:1.1`", zh: "三个 `collector:1.1` 的采集器已就绪"}
  count: pods
  selector: app=collector
  only: ready
  where: .spec.containers[0].image=collector:1.1
  equals: 3
- title: {en: Never fewer than three collectors are ready, zh: 就绪的采集器始终不少于三个}
  when: throughout
  count: pods
  selector: app=collector
  only: ready
  atLeast: 3
hints:
- en: By default, which comes first on a node, the old Pod's end or the new one's start? See `.spec.updateStrategy`.
  zh: 默认情况下，一个节点上是先停旧 Pod 还是先起新 Pod？看看 `.spec.updateStrategy`。
- en: Set `maxSurge` to 1 and `maxUnavailable` to 0 together. A DaemonSet may have only one of them above 0.
  zh: 同时把 `maxSurge` 设为 1、`maxUnavailable` 设为 0。DaemonSet 的这两项只能有一项大于 0。
solution: |
  kubectl patch daemonset collector -p '{"spec": {"updateStrategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}}}'
  kubectl set image daemonset/collector collector=collector:1.1
  kubectl rollout status daemonset/collector
explanation:
  en: With a surge, each node has two collectors for a moment in place of none. You have traded lost lines for lines that may be sent twice.
  zh: 设置 `maxSurge` 后，每个节点会短暂地有两个采集器，而不是一个都没有。日志不会丢了，代价是可能重复发送。
wrong:
- why: By default the old Pod goes first.
  run: kubectl set image daemonset/collector collector=collector:1.1
  misses: 2
