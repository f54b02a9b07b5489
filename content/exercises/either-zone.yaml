version: 1
id: either-zone
title:
  en: Lose either zone
  zh: 哪个可用区都丢得起
brief:
  en: |
    TaskBoard needs two ready Pods to carry its load, and the budget runs to four. Arrange that it keeps two when either
    zone goes dark, and that this is still so after the next release. `kubectl get nodes -L topology.kubernetes.io/zone`
    shows the zones.
  zh: |
    TaskBoard 至少要两个就绪的 Pod 才扛得住负载，而经费最多只够四个。请做到：任何一个可用区整体失联，都还剩两个；下次发布之后也依然如此。用 `kubectl get nodes -L topology.kubernetes.io/zone` 可以查看可用区。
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
goals:
- title:
    en: Losing `zone-a` leaves two Pods ready
    zh: 失去 `zone-a` 后仍有两个 Pod 就绪
  trial: |
    sim node disconnect worker-1
    sim node disconnect worker-2
    sleep 60
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 2
  when: throughout
- title:
    en: Losing `zone-b` leaves two Pods ready
    zh: 失去 `zone-b` 后仍有两个 Pod 就绪
  trial: |
    sim node disconnect worker-3
    sleep 60
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 2
  when: throughout
- title:
    en: The Deployment asks for at most four Pods
    zh: Deployment 最多只要四个 Pod
  get: deployment/taskboard
  jsonpath: .spec.replicas
  atMost: 4
- title:
    en: The template spreads its Pods by zone
    zh: 模板按可用区分散 Pod
  get: deployment/taskboard
  jsonpath: .spec.template.spec
  contains: topology.kubernetes.io/zone
hints:
- en: Two must be left whichever zone goes. How many does that make in each?
  zh: 不管丢哪个可用区都要剩两个，那每个可用区该放几个？
- en: Add `topologySpreadConstraints` with the key `topology.kubernetes.io/zone`, a `maxSkew` of 1 and `DoNotSchedule`.
  zh: 添加 `topologySpreadConstraints`：键用 `topology.kubernetes.io/zone`，`maxSkew` 为 1，策略选 `DoNotSchedule`。
- en: "During a rollout the old Pods count towards the spread too. `matchLabelKeys: [pod-template-hash]` counts each revision by itself."
  zh: "上线期间，旧 Pod 也会被算进分布里。加上 `matchLabelKeys: [pod-template-hash]`，每个修订版本就各算各的。"
solution: |
  kubectl patch deployment taskboard -p '
  spec:
    template:
      spec:
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: taskboard}}
          matchLabelKeys: [pod-template-hash]'
  kubectl scale deployment taskboard --replicas=4
  kubectl rollout status deployment/taskboard
  kubectl get pods -o wide
explanation:
  en: |
    To keep two through the loss of one zone in two, you pay for four. With three zones, three Pods would do. Spare
    capacity gets cheaper as failure domains get more numerous.
  zh: |
    两个可用区丢一个还要剩两个 Pod，就得养四个；如果有三个可用区，三个 Pod 就够了。故障域越多，冗余就越便宜。
wrong:
- why: Two Pods, however well spread, leave one.
  run: |
    kubectl patch deployment taskboard -p '
    spec:
      template:
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector: {matchLabels: {app: taskboard}}
            matchLabelKeys: [pod-template-hash]'
  misses: 1
- why: Enough Pods will cover both zones, at a price.
  run: kubectl scale deployment taskboard --replicas=9
  misses: 3
