name:
  deployment: Deployment 控制器
  replicaset: ReplicaSet 控制器
  scheduler: 调度器
  kubelet: kubelet
  garbage-collector: 垃圾收集器
  namespace: 命名空间控制器
  quota: 配额控制器
role:
  deployment: 为每个模板维护一个 ReplicaSet，把副本从旧的挪到新的。它从不直接操作 Pod。
  replicaset: 通过创建和删除 Pod，维持 ReplicaSet 期望的数量。它不知道版本是什么。
  scheduler: 为还没有节点的 Pod 选一个节点。它不启动任何东西。
  kubelet: 每个节点上有一个，负责启动、探测、重启和停止绑定到该节点的 Pod 的容器。
  garbage-collector: 删除属主已不存在的对象。
  namespace: 清空正在删除的命名空间，然后放行删除。
  quota: 统计命名空间的用量，让 API 服务器能拒绝超出配额的请求。
