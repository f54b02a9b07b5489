Formula:
  saw: 它测量了 {pods} 个 Pod 的 {resource}。百分比以请求量为分母。
  math: |
    {pods} :: Pod 数
    × {measured} :: 实测值
    ÷ {target} :: 目标值
    → {proposed} :: 向上取整
  did: 建议 {proposed} 个副本。
WithinTolerance:
  saw: "{resource} 的实测值是 {measured}，目标值是 {target}。"
  rule: 与目标相差不超过 10% 就不调整。
  did: 建议维持 {replicas} 个。
Cautious:
  saw: 有 {doubtful} 个 Pod 还没有可信的 {resource} 读数。
  rule: 扩容时把它们当作空闲，缩容时当作繁忙。
  did: 重新计算，建议 {proposed} 个。
NoMetric:
  saw: 拿不到读数：{why}。
  rule: 利用率是用量除以请求量，所以每个容器都得设置请求。
  did: 不改 `replicas`。
NoTarget:
  saw: 读不到扩缩目标：{why}。
  rule: "`scaleTargetRef` 必须指向带有 `replicas` 的对象。"
  did: 15 秒后再看。
Disabled:
  saw: 目标的副本数是 0。
  rule: 手动缩到 0 相当于关闭自动扩缩。
  did: 什么也不做。
OutOfBounds:
  saw: 目标有 {from} 个副本，不在 {least} 到 {most} 的范围内。
  rule: 不管有没有指标，上下界都会生效。
  did: 定为 {to} 个。
Stabilised:
  saw: 现在的建议是 {proposed}，而过去 {seconds} 秒内建议过 {held}。
  rule: 只调整到窗口内所有建议都同意的程度，以免来回抖动。
  did: 按 {held} 处理。
Limited:
  saw: 它想要 {wanted} 个副本。
  rule: 扩缩策略限制了变化的速度。
  did: 这次只调整到 {allowed}。
Bounded:
  saw: 它想要 {wanted} 个副本。
  rule: 副本数必须在 {least} 到 {most} 之间。
  did: 定为 {allowed} 个。
Rescaled:
  saw: "`{target}` 现有 {from} 个副本。"
  rule: 自动扩缩器只改 `replicas`，其余的事由工作负载自己的控制器完成。
  did: 把 `replicas` 设为 {to}。
