name:
  deployment: Deployment 控制器
  replicaset: ReplicaSet 控制器
  scheduler: 调度器
  kubelet: kubelet
  garbage-collector: 垃圾收集器
  namespace: 命名空间控制器
  quota: 配额控制器
  endpoints: EndpointSlice 控制器
  proxy: kube-proxy
  node: 节点控制器
  taint-eviction: 污点驱逐控制器
  pod-gc: Pod 回收器
  disruption: 干扰控制器
  statefulset: StatefulSet 控制器
  daemonset: DaemonSet 控制器
  cronjob: CronJob 控制器
  job: Job 控制器
  autoscaler: 自动扩缩器
  volumes: 卷控制器
  job-ttl: Job TTL 控制器
role:
  deployment: 为每个模板维护一个 ReplicaSet，把副本从旧的挪到新的。它从不直接操作 Pod。
  replicaset: 通过创建和删除 Pod，维持 ReplicaSet 期望的数量。它不知道版本是什么。
  scheduler: 为还没有节点的 Pod 选一个节点。它不启动任何东西。
  kubelet: 每个节点上有一个，负责启动、探测、重启和停止绑定到该节点的 Pod 的容器。
  garbage-collector: 删除属主已不存在的对象。
  namespace: 清空正在删除的命名空间，然后放行删除。
  quota: 统计命名空间的用量，让 API 服务器能拒绝超出配额的请求。
  endpoints: 列出每个 Service 选中的 Pod，以及其中哪些已就绪。
  proxy: 把 Service 的端点变成转发连接的规则。每次变化，它都要稍晚一点才知道。
  node: 发现节点不再上报时，把它和它的 Pod 标记为未就绪，并给节点加上污点。
  taint-eviction: 节点带有 `NoExecute` 污点时，删除其上容忍时间已用完的 Pod。
  pod-gc: 清除不会再有 kubelet 来收尾的 Pod，比如所在节点已不存在的 Pod。
  disruption: 计算每个 PodDisruptionBudget 此刻允许驱逐几个 Pod。
  statefulset: 维护带序号的 Pod，每个都有固定的名字和存储申领，并按顺序创建、更新和删除。
  daemonset: 在每个符合条件的节点上维持一个 Pod。
  cronjob: 每到计划的时间就创建一个 Job，并清理旧的 Job。
  job: 不断运行 Pod，直到成功的足够多，或失败的太多。
  autoscaler: 比较 Pod 的用量与目标值，据此设置工作负载的 `replicas`。
  volumes: 为每个申领制备卷，并把两者绑定。
  job-ttl: Job 结束并超过 `ttlSecondsAfterFinished` 后，把它删除。
