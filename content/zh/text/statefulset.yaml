Created:
  saw: Pod `{name}` 不存在。
  rule: 每个序号对应一个 Pod，名字固定，卷申领独享。{ordered|从最小的序号起，逐个创建。|Parallel 策略下互不等待。}
  did: 按版本 {revision} 创建 `{name}`。
Refused:
  saw: 无法创建 `{name}`：{error}
  rule: 序号不能跳过。
  did: 稍后重试。
Ended:
  saw: Pod `{pod}` 已经结束，但还占着名字。
  rule: 名字空出来，这个序号才能有新 Pod。
  did: 删除它。
AwaitsReady:
  saw: Pod `{pod}` 还没有就绪并可用。
  rule: OrderedReady 策略下，只要前面有 Pod 不健康，后面的创建、删除和更新都不会进行，回滚之后也一样。
  did: 等待它。
AwaitsGone:
  saw: Pod `{pod}` 正在终止。
  rule: 两个 Pod 绝不能共用一个身份，所以要等 kubelet 确认它已停止。
  did: 等它消失。
Shrunk:
  saw: 副本数为 {replicas} 时最大的序号是 {last}，`{pod}` 已经多余。
  rule: Pod 从最大的序号开始删除。除非保留策略另有规定，卷申领会留下。
  did: 删除它。
Replaced:
  saw: "`{pod}` 是还没更新到版本 {revision} 的序号最大的 Pod，比它大的都健康。"
  rule: 更新逐个进行，直到分区值（这里是 {partition}）为止，没有峰值。
  did: 删除它，以便重建。
AwaitsUpdated:
  saw: Pod `{pod}` 还不健康。
  rule: 它就绪并可用之后，才会更新下一个。
  did: 等待它。
Partitioned:
  saw: 有 {old} 个旧 Pod 的序号小于分区值 {partition}。
  rule: 分区值以下的 Pod 保持旧版本，即使被删除重建也是如此。
  did: 更新到此为止。
LeftToDelete:
  saw: 有 {old} 个 Pod 还是旧版本。
  rule: OnDelete 策略下，Pod 只有被删除后才会用上新模板。
  did: 不做处理。
Reowned:
  saw: "`{claims}` 的属主与保留策略不符。"
  rule: 要随 StatefulSet 或 Pod 一起删除的申领，就以它为属主。
  did: 修改它们的 `ownerReferences`。
Steady:
  saw: 期望 {replicas} 个 Pod，{ready} 个已就绪。
  rule: 每个序号都有对应的 Pod。
  did: 只更新状态。
