version: 1
id: resources-two-zones
title: {en: Half in each zone, zh: 每个可用区各一半}
brief:
  en: |
    This cluster has three nodes in `zone-a` and one in `zone-b`. TaskBoard is about to be launched from
    `taskboard.yaml`. Launch it so that its Pods are shared equally between the zones, and stay so when it is scaled up.
  zh: |
    这个集群在 `zone-a` 有三个节点，在 `zone-b` 有一个。TaskBoard 即将用 `taskboard.yaml` 上线。请让它的 Pod 在两个可用区之间平分，扩容之后也依然如此。
nodes:
- {name: worker-1, zone: zone-a}
- {name: worker-2, zone: zone-a}
- {name: worker-3, zone: zone-a}
- {name: worker-4, zone: zone-b}
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 4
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
            resources:
              requests: {cpu: 50m, memory: 32Mi}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
view: {instruments: [reasoning, views, editor]}
goals:
- title:
    en: 4 Pods are ready on `taskboard:1.0.0`
    zh: 4 个运行 `taskboard:1.0.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.0.0
  equals: 4
- title:
    en: Two of them are in `zone-b`
    zh: 其中两个位于 `zone-b`
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.nodeName=worker-4
  equals: 2
- title:
    en: At twelve replicas, six would be ready in `zone-b`
    zh: 扩到十二个副本时，`zone-b` 里会有六个就绪
  trial: |
    kubectl scale deploy/taskboard --replicas=12 || true
    sleep 15
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.nodeName=worker-4
  equals: 6
hints:
- en: "`kubectl get nodes --show-labels` shows the label that names a node's zone."
  zh: "`kubectl get nodes --show-labels` 可以看到表示可用区的那个标签。"
- en: Add `topologySpreadConstraints` to the Pod's spec, with `DoNotSchedule`. If Pods were placed before the rule, delete them all so that they are placed afresh.
  zh: 在 Pod 规约里加上 `topologySpreadConstraints`，并使用 `DoNotSchedule`。如果 Pod 在加规则之前就已经调度好了，把它们全部删掉，重新调度一次。
solution: |
  cat >> taskboard.yaml <<'EOF'
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: taskboard}
  EOF
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    The `topologyKey` says what counts as one basket. Spreading by host would have put three quarters of the Pods in
    `zone-a`, and anti-affinity by zone would have allowed only two Pods in all.
  zh: |
    `topologyKey` 决定了什么算“一个篮子”。按主机分布的话，四分之三的 Pod 都会在 `zone-a`；按可用区设置反亲和性的话，总共只能运行两个 Pod。
wrong:
- why: The default is only a preference.
  run: |
    kubectl apply -f taskboard.yaml
  misses: 3
- why: Even over hosts is uneven over zones.
  run: |
    kubectl apply -f taskboard.yaml
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {
      "topologySpreadConstraints": [{"maxSkew": 1, "topologyKey": "kubernetes.io/hostname",
        "whenUnsatisfiable": "DoNotSchedule", "labelSelector": {"matchLabels": {"app": "taskboard"}}}]}}}}'
  misses: 3
