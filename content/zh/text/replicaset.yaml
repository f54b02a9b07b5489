Created:
  saw: Pod 比期望的少。正在终止和已经结束的 Pod 不计算在内。
  math: |
    {wanted} :: 期望
    − {active} :: 现有
    = {missing} :: 缺少
  did: 按模板创建 {created} 个 Pod：`{names}`。
Refused:
  saw: API 服务器拒绝创建 Pod：{error}
  rule: 它按 1、2、4……分批创建，一旦被拒绝就停下。
  did: 设置 ReplicaFailure。缺少的 {missing} 个会重试，间隔越来越长。
Deleted:
  saw: Pod 比期望的多。
  math: |
    {active} :: 现有
    − {wanted} :: 期望
    = {surplus} :: 多出
  did: 删除 {deleted} 个 Pod：`{names}`。
ChoseUnscheduled:
  saw: 有多个 Pod 可选。
  rule: 还没分到节点的 Pod 先删。
  did: 据此做出选择。
ChosePending:
  saw: 有多个 Pod 可选。
  rule: Pending 的 Pod 比 Running 的先删。
  did: 据此做出选择。
ChoseUnready:
  saw: 有多个 Pod 可选。
  rule: 未就绪的 Pod 比就绪的先删。
  did: 据此做出选择。
ChoseCheapest:
  saw: 有多个 Pod 可选。
  rule: 健康状况相同时，`pod-deletion-cost` 低的先删。
  did: 据此做出选择。
ChoseCrowded:
  saw: 有多个 Pod 可选。
  rule: 健康状况相同时，先删同一 Deployment 的 Pod 最多的节点上的。
  did: 据此做出选择。
ChoseYoungest:
  saw: 有多个 Pod 可选。
  rule: 其他条件相同时，明显更新的 Pod 先删。
  did: 据此做出选择。
ChoseRestarted:
  saw: 有多个 Pod 可选。
  rule: 其他条件相同时，重启次数多的先删。
  did: 据此做出选择。
ChoseAny:
  saw: 有多个 Pod 可选。
  rule: 它们的健康状况、分布和大致年龄都一样。
  did: 按 UID 随机选择。
Counted:
  saw: 它的某个 Pod 或它自己的 spec 变了。
  math: |
    {active} :: 现有（期望 {wanted}）
    {ready} :: 就绪
    {available} :: 可用
  did: 把这些数字写入状态，供 Deployment 读取。
Maturing:
  saw: 有 {ready} 个 Pod 就绪，但只有 {available} 个可用。
  rule: Pod 持续就绪 `minReadySeconds`（这里是 {seconds} 秒）之后才算可用。
  did: 更新状态，并定好时间再数一次。
Steady:
  saw: 期望 {wanted} 个 Pod，数量正好，其中 {ready} 个就绪。
  rule: 它只管数量，未就绪的 Pod 不会被替换。
  did: 什么也不做。
