version: 1
id: resources-own-node
title: {en: A node of its own, zh: 独占一个节点}
brief:
  en: |
    The TaskBoard team has paid for `${{ node }}`. Arrange for TaskBoard to run there and nowhere else, and for other
    people's new Pods to stay off it.
  zh: |
    TaskBoard 团队买下了 `${{ node }}`。请让 TaskBoard 只在这个节点上运行，并且让别人新建的 Pod 不会落到它上面。
vary:
  node: [worker-1, worker-2, worker-3]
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
            resources:
              requests: {cpu: 50m, memory: 32Mi}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
view: {instruments: [reasoning, views, editor]}
goals:
- title:
    en: 2 Pods are ready on `taskboard:1.0.0`
    zh: 2 个运行 `taskboard:1.0.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.0.0
  equals: 2
- title:
    en: Even at six replicas, every TaskBoard Pod would be on `${{ node }}`
    zh: 即使扩到六个副本，TaskBoard 的 Pod 也全在 `${{ node }}` 上
  trial: |
    kubectl scale deploy/taskboard --replicas=6
    sleep 10
  get: pods
  selector: app=taskboard
  only: active
  jsonpath: .spec.nodeName
  equals: ${{ node }}
- title:
    en: Another team's new Pods would stay off it
    zh: 别的团队新建的 Pod 不会落到它上面
  trial: |
    kubectl create deployment neighbour --image=nginx:1.25 --replicas=6 -n default
    sleep 10
  count: pods
  namespace: default
  where: .spec.nodeName=${{ node }}
  equals: 0
hints:
- en: "There are two wishes here: one is the node's, and one is the Pod's."
  zh: 这里有两个要求：一个是节点的，一个是 Pod 的。
- en: "`kubectl taint node ${{ node }} team=taskboard:NoSchedule` keeps everybody off. Every node already has a `kubernetes.io/hostname` label."
  zh: "`kubectl taint node ${{ node }} team=taskboard:NoSchedule` 会把所有 Pod 挡在外面。每个节点本来就带有 `kubernetes.io/hostname` 标签。"
- en: Give the Pod's spec both a `nodeSelector` and `tolerations`.
  zh: 在 Pod 规约里同时写上 `nodeSelector` 和 `tolerations`。
solution: |
  kubectl taint node ${{ node }} team=taskboard:NoSchedule
  kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {
    "nodeSelector": {"kubernetes.io/hostname": "${{ node }}"},
    "tolerations": [{"key": "team", "value": "taskboard", "effect": "NoSchedule"}]}}}}'
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    The taint keeps others out, the toleration lets TaskBoard in, and the selector keeps it there. With one node, all
    the replicas now share its fate; a real team would label and taint several.
  zh: |
    污点把别人挡在外面，容忍度放 TaskBoard 进去，选择算符则让它只待在那里。不过只有一个节点，所有副本就会同生共死；真实的团队会给多个节点打上标签和污点。
wrong:
- why: A toleration does not attract.
  run: |
    kubectl taint node ${{ node }} team=taskboard:NoSchedule
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {
      "tolerations": [{"key": "team", "value": "taskboard", "effect": "NoSchedule"}]}}}}'
  misses: 2
- why: A selector keeps nobody else out.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {
      "nodeSelector": {"kubernetes.io/hostname": "${{ node }}"}}}}}'
  misses: 3
