Created:
  saw: "`{nodes}` 应当运行这个守护进程，但还没有。"
  rule: DaemonSet 没有 `replicas`：模板允许的每个节点各有一个 Pod。
  did: 为每个节点创建一个指定到该节点的 Pod。
Refused:
  saw: API 服务器拒绝创建 Pod：{error}
  rule: 问题解决之前，这个节点上就没有守护进程。
  did: 稍后重试。
Unwanted:
  saw: 模板不再允许 `{pods}` 所在的节点。
  rule: 守护进程能留在哪里，由标签和 NoExecute 污点决定。
  did: 删除这些 Pod。
Ended:
  saw: "`{pods}` 已经结束。"
  rule: 守护进程不应该结束。
  did: 删除，以便重新创建。
Doubled:
  saw: 某个节点上的 Pod 多了。
  rule: 保留最早的那个。
  did: 删除 `{pods}`。
Retired:
  saw: 有些节点还在运行旧模板。不可用的旧 Pod 会立即删除。
  math: |
    {most} :: `maxUnavailable`
    − {unavailable} :: 不可用
    → {spare} :: 还可以删除
  did: 删除 `{pods}`，等它们消失后再创建新的。
Surged:
  saw: 有些节点还在运行旧模板。
  math: |
    {most} :: `maxSurge`
    − {surging} :: 已有两个 Pod 的节点
    → {spare} :: 还可以增加
  did: 在 `{nodes}` 的旧 Pod 旁边创建新 Pod。
Superseded:
  saw: 有了新 Pod，`{pods}` 不再需要了。
  rule: 使用峰值时，新 Pod 可用或旧 Pod 自己未就绪，就删除旧 Pod。
  did: 删除这些 Pod。
Held:
  saw: 还有 {old} 个节点在运行旧模板。
  math: |
    {most} :: 允许同时更换
    ≤ {busy} :: 正在更换
  did: 等待新 Pod 变为可用。
LeftToDelete:
  saw: 有 {old} 个节点在运行旧模板。
  rule: OnDelete 策略下，节点上的 Pod 被删除后才会用上新模板。
  did: 不做处理。
Steady:
  saw: 它检查了每个节点。
  math: |
    {nodes} :: 节点
    {eligible} :: 应当运行
    {ready} :: Pod 已就绪
  did: 只更新状态。
