Started:
  saw: "{due} 这一次该运行了。"
  rule: Job 以对应的那一分钟命名，同一分钟不会有两个。
  did: 创建 Job `{job}`。
CaughtUp:
  saw: 此前大约错过了 {missed} 次。
  rule: 只补最近的一次。
  did: 其余的不再运行。
Forbidden:
  saw: "{due} 这一次该运行了，但 Job `{job}` 还没结束。"
  rule: Forbid 策略不允许两个 Job 同时运行。
  did: 暂不启动，等那个 Job 结束再看。
Replaced:
  saw: 又该运行了，但 `{jobs}` 还没结束。
  rule: Replace 策略用新的一次取代旧的。
  did: 删除旧 Job。
Refused:
  saw: API 服务器拒绝创建 Job：{error}
  rule: 这一次仍然算未运行。
  did: 稍后重试。
Noted:
  saw: Job `{job}` 已结束或已消失。
  rule: "`status.active` 只列出运行中的 Job。"
  did: 把它从列表中去掉。
Trimmed:
  saw: 已结束的 Job 超过了历史保留数量 {limit}。
  rule: 成功和失败的 Job 各有各的保留数量。
  did: 删除 `{jobs}` 及其 Pod。
Suspended:
  saw: CronJob 已挂起。
  rule: 运行中的 Job 不受影响，但不再启动新的。
  did: 什么也不做。
Waiting:
  saw: 现在不该运行。
  rule: 下一次符合时间表的是 {next}。
  did: 设好定时器。
Never:
  saw: 时间表匹配不到任何时间。
  rule: 像 2 月 30 日这样的日期能通过校验，却永远不会到来。
  did: 什么也不做。
