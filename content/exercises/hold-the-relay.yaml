version: 1
id: hold-the-relay
title:
  en: Hold the relay
  zh: 让接力停在半路
brief:
  en: |
    Freeze a scale-up at two points at once. TaskBoard has 2 Pods. First stop the scheduler with
    `sim controller stop scheduler` and scale to 3, which leaves a Pod with no node. Then stop the controller that
    creates Pods (`sim controller list` has the names) and scale to ${{ wanted }}. Look at
    `kubectl get deploy,rs,pods` after each move.
  zh: |
    让一次扩容同时卡在两个地方。TaskBoard 现有 2 个 Pod。先用 `sim controller stop scheduler` 停掉调度器，扩到 3 个，
    留下一个没有节点的 Pod。再停掉负责创建 Pod 的控制器（名字见 `sim controller list`），扩到 ${{ wanted }} 个。
    每做一步，都用 `kubectl get deploy,rs,pods` 看一看。
vary:
  wanted: {from: 5, to: 7}
setup: |
  kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=2
  kubectl rollout status deployment/taskboard
view: {instruments: [relay, reasoning]}
allow: [sim controller]
goals:
- title:
    en: One Pod is Pending
    zh: 有一个 Pod 处于 Pending
  count: pods
  where: .status.phase=Pending
  equals: 1
- title:
    en: The ReplicaSet wants ${{ wanted }} Pods
    zh: ReplicaSet 期望 ${{ wanted }} 个 Pod
  get: replicasets
  jsonpath: .spec.replicas
  equals: ${{ wanted }}
- title:
    en: Exactly 3 Pods exist
    zh: 恰好存在 3 个 Pod
  count: pods
  equals: 3
hints:
- en: The new number has to reach the ReplicaSet, so the Deployment controller must keep running.
  zh: 新的副本数得传到 ReplicaSet，所以 Deployment 控制器不能停。
- en: Once the third Pod exists, run `sim controller stop replicaset`, and only then scale again.
  zh: 等第三个 Pod 出现后，先运行 `sim controller stop replicaset`，然后再扩容。
solution: |
  sim controller stop scheduler
  kubectl scale deployment/taskboard --replicas=3
  sim controller stop replicaset
  kubectl scale deployment/taskboard --replicas=${{ wanted }}
  kubectl get deploy,rs,pods
explanation:
  en: |
    Each runner did its part as far as the gap, and the unfinished work sits in stored objects: a Pod with no node,
    and a ReplicaSet that is short. Start the two again, in either order, and it all completes.
  zh: |
    缺口之前的每一棒都做完了分内的事，没做完的工作就留在对象里：一个没有节点的 Pod，一个数量不足的 ReplicaSet。
    把两个组件重新启动，不论先后，一切都会补齐。
wrong:
- why: With the Deployment controller stopped, the number never reaches the ReplicaSet.
  run: |
    sim controller stop scheduler
    kubectl scale deployment/taskboard --replicas=3
    sim controller stop deployment
    kubectl scale deployment/taskboard --replicas=${{ wanted }}
  misses: 2
- why: Stopping the scheduler does not stop Pods from being created.
  run: |
    sim controller stop scheduler
    kubectl scale deployment/taskboard --replicas=${{ wanted }}
  misses: 3
