version: 1
id: daemon-missing
title: {en: A silent node, zh: 沉默的节点}
brief:
  en: |
    Since the new collector went in, one node has sent no logs. Get a ready collector on to every node. Other programs rely on the
    collector's template, so leave it as it is, and do not disturb TaskBoard.
  zh: |
    换上新的采集器之后，有个节点再也没发来日志。请让每个节点都有就绪的采集器。别的程序依赖采集器现在的模板，所以不要改它，也不要影响 TaskBoard。
vary:
  node: [worker-1, worker-2, worker-3]
setup: |
  kubectl create namespace legacy
  kubectl run shipper -n legacy --image=shipper:0.9 --overrides='{"spec": {"nodeName": "${{ node }}", "containers": [
    {"name": "shipper", "image": "shipper:0.9", "ports": [{"containerPort": 5140, "hostPort": 5140}]}]}}'
  kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=3
  kubectl apply -f - <<'EOF'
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
          - {containerPort: 5140, hostPort: 5140}
          resources:
            requests:
              cpu: 100m
  EOF
  sleep 30
goals:
- title: {en: All three nodes have a ready collector, zh: 三个节点的采集器都已就绪}
  get: daemonset/collector
  jsonpath: .status.numberReady
  equals: 3
- title: {en: The collector's template is unchanged, zh: 采集器的模板没有改动}
  get: daemonset/collector
  jsonpath: .spec.template
  unchanged: true
- title: {en: TaskBoard always has three ready Pods, zh: TaskBoard 始终有三个就绪的 Pod}
  when: throughout
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 3
hints:
- en: Is `DESIRED` too low, or only `READY`? If there is a Pod, describe it.
  zh: 是 `DESIRED` 偏小，还是只有 `READY` 偏小？如果 Pod 已经建出来了，就 describe 一下。
- en: The scheduler gives a reason for each node. Two are simply not this Pod's node; the third reason is the one that matters.
  zh: 调度器对每个节点都给出了理由。其中两个只是“不是这个 Pod 的节点”，剩下那条才是关键。
- en: A node's ports are shared by all namespaces. Try `kubectl get pods -A -o wide`. The old shipper is no longer needed.
  zh: 节点的端口是所有命名空间共用的。试试 `kubectl get pods -A -o wide`。旧的 shipper 已经没用了。
solution: |
  kubectl get events --field-selector reason=FailedScheduling
  kubectl get pods -A -o wide
  kubectl delete pod shipper -n legacy
explanation:
  en: A forgotten Pod in another namespace held the collector's `hostPort`. An ordinary Pod would have gone to another node, but a daemon can only wait.
  zh: 另一个命名空间里有个被遗忘的 Pod，占着采集器要用的 `hostPort`。普通 Pod 会换个节点，守护进程却只能干等。
wrong:
- why: The new Pod needs the same port.
  run: kubectl delete pods -l app=collector
  misses: 1
- why: Giving up the port breaks the programs that send to it.
  run: |
    kubectl patch daemonset collector --type=json -p '[{"op": "remove", "path": "/spec/template/spec/containers/0/ports"}]'
  misses: 2
