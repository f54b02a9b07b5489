Counted:
  saw: "`{ended}` 已经结束。成功之前就被删除的 Pod 算作失败。"
  math: |
    {succeeded} :: 累计成功
    {failed} :: 累计失败
  did: 计入状态，并移除跟踪用的 Finalizer。
Untracked:
  saw: Pod `{pod}` 所属的 Job 已不存在。
  rule: 跟踪用的 Finalizer 会让它永远删不掉。
  did: 移除这个 Finalizer。
Started:
  saw: 运行中的 Pod 还不够多。
  math: |
    {parallelism} :: `parallelism`
    {left} :: 还需完成
    → {wanted} :: 取较小者，现有 {active} 个
  did: 创建 `{names}`。
Refused:
  saw: API 服务器拒绝创建 Pod：{error}
  rule: 这不计入 `backoffLimit`。
  did: 稍后重试。
BackingOff:
  saw: 自上次成功以来，已有 {failures} 个 Pod 失败。
  rule: 等待时间从 10 秒起，每失败一次翻一倍。
  did: 等 {seconds} 秒再创建下一个 Pod。
Stopped:
  saw: 有 {active} 个 Pod 在运行，而期望是 {wanted} 个。
  rule: 控制器自己停掉的 Pod 不算失败。
  did: 删除 `{names}`。
Suspended:
  saw: Job 已挂起。
  rule: 挂起期间不运行 Pod，计数保留，期限也不计时。
  did: 等待恢复。
Succeeded:
  saw: 已有 {succeeded} 个 Pod 成功，没有 Pod 在运行。
  rule: Job 的要求已经满足。
  did: 宣告成功。
TooManyFailures:
  saw: 又有 Pod 失败了。
  math: |
    {failed} :: 失败次数
    > {limit} :: `backoffLimit`，即允许的重试次数
  did: 宣告失败。
TooManyRestarts:
  saw: OnFailure 策略下，计数的是容器重启。
  math: |
    {restarts} :: 重启次数
    ≥ {limit} :: `backoffLimit`
  did: 宣告失败。Pod 会被删除，日志也随之消失。
Overdue:
  saw: Job 已运行满 {seconds} 秒。
  rule: 不管还剩几次重试，`activeDeadlineSeconds` 一到就结束。
  did: 宣告失败。
FailedByRule:
  saw: "{why}。"
  rule: "`podFailurePolicy` 规则可以不经重试就结束 Job。"
  did: 宣告失败。
Clearing:
  saw: 结果已定，但还有 {terminating} 个 Pod 正在停止。
  rule: 最后一个 Pod 停止后，Job 才算结束。
  did: 继续等待。
Finished:
  saw: 结果已定，也没有 Pod 在运行。
  rule: 结束的 Job 不会再运行。已结束的 Pod 和日志会保留到 Job 被删除。
  did: 设置 {condition} 状况。
Running:
  saw: 运行中的 Pod 数量正好。
  math: |
    {active} :: 活跃
    {succeeded} :: 成功
    {failed} :: 失败
  did: 只更新状态。
