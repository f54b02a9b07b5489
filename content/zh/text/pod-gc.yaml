Missing:
  saw: 有 {pods} 个 Pod 绑定在 `{node}` 上，但这个节点不存在。
  rule: 先给节点大约 {seconds} 秒的时间出现。
  did: 设好定时器。
Orphans:
  saw: 节点 `{node}` 仍然不存在。
  rule: 不会再有 kubelet 来确认这些 Pod 已经停止。
  did: 把 {pods} 个 Pod 标记为 Failed，并强制删除。
OutOfService:
  saw: "`{node}` 已失联，并带有 out-of-service 污点。"
  rule: 这个污点表示管理员确认机器已经关闭。
  did: 强制删除 {pods} 个正在终止的 Pod。
