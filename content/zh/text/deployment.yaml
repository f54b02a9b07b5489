First:
  saw: 这个 Deployment 还没有 ReplicaSet。
  rule: Deployment 从不直接创建 Pod。它为每个模板建一个 ReplicaSet，再告诉各个 ReplicaSet 要维持几个 Pod。
  did: 创建 ReplicaSet `{set}`，记为版本 {revision}，期望 {replicas} 个 Pod。
NewRevision:
  saw: 没有哪个 ReplicaSet 用的是 Deployment 当前的模板。
  rule: 新模板对应新的 ReplicaSet，名字取自模板的哈希值 `{hash}`。
  did: 创建 ReplicaSet `{set}`，记为版本 {revision}。
Reused:
  saw: 当前模板正是 `{set}` 在版本 {was} 用过的那个。
  rule: 同一个模板不会有第二个 ReplicaSet，旧的那个换上新版本号继续用。
  did: 把版本 {was} 改为版本 {revision}。
Annotated:
  saw: Deployment 的注解或 `minReadySeconds` 与 `{set}` 的不一致。
  rule: 它们不属于模板，所以不会触发上线。
  did: 把它们复制到 ReplicaSet。
Collision:
  saw: 名字 `{set}` 已被另一个 ReplicaSet 占用。
  rule: 冲突次数会参与哈希计算，所以下一次的名字不同。
  did: 把 `collisionCount` 设为 {collisions}，准备重试。
Refused:
  saw: API 服务器拒绝创建 ReplicaSet `{set}`：{error}
  rule: 新模板没有 ReplicaSet，上线就无从开始。
  did: 把 Progressing 设为 False，稍后重试。

Surge:
  saw: 版本 {revision} 还差 {lacking} 个 Pod，而上限之下还有余量。
  math: |
    {ceiling} :: 上限
    − {wanted} :: 各 ReplicaSet 的期望数之和
    = {room} :: 还能增加的数量
  did: 把版本 {revision} 从 {from} 扩容到 {to}。
Overshot:
  saw: 版本 {revision} 期望 {from} 个 Pod，比 Deployment 要的还多。
  rule: 新 ReplicaSet 不需要超过 `replicas`。
  did: 把版本 {revision} 从 {from} 缩容到 {to}。
DropUnavailable:
  saw: 旧版本 {revision} 有 {broken} 个 Pod 不可用，去掉它们没有损失。
  math: |
    {wanted} :: 各 ReplicaSet 的期望数之和
    − {floor} :: 下限
    − {starting} :: 尚不可用的新 Pod
    = {spare} :: 可以去掉的旧 Pod
  did: 把版本 {revision} 从 {from} 缩容到 {to}。
Retire:
  saw: 可用的 Pod 多于下限，而旧版本 {revision} 仍期望 {from} 个。
  math: |
    {available} :: 可用
    − {floor} :: 下限
    = {spare} :: 可以去掉的旧 Pod
  did: 把版本 {revision} 从 {from} 缩容到 {to}。
Held:
  saw: 各 ReplicaSet 共期望 {wanted} 个 Pod，上限是 {ceiling}；有 {starting} 个新 Pod 尚不可用。
  math: |
    {wanted} :: 各 ReplicaSet 的期望数之和
    − {floor} :: 下限
    − {starting} :: 尚不可用的新 Pod
    = {spare} :: 可以去掉的旧 Pod
  did: 不做扩缩，等待新 Pod 变为可用。
AtFloor:
  saw: 可用的 Pod 有 {available} 个，下限是 {floor}。
  rule: 只有可用数高于下限时，才能去掉可用的 Pod。
  did: 不做扩缩，等待更多 Pod 变为可用。
Stale:
  saw: 版本 {revision} 报告的可用数仍多于它的期望数。
  rule: 这个数字已经过时，照它行动可能跌破下限。
  did: 等 ReplicaSet 控制器跟上。

Clear:
  saw: 版本 {revision} 用的是旧模板，期望 {from} 个 Pod。
  rule: Recreate 策略要求旧 Pod 全部停止后才创建新 Pod。
  did: 把版本 {revision} 从 {from} 缩容到 0。
Draining:
  saw: 还有 {running} 个旧 Pod 没有停止。
  rule: 在 Recreate 策略下，正在终止的 Pod 也会挡住新 Pod。
  did: 等最后一个旧 Pod 停止。
Refill:
  saw: 已经没有旧 Pod 在运行。
  rule: Recreate 策略没有峰值，新版本一次拿到全部副本。
  did: 把版本 {revision} 从 {from} 调整到 {to}。

Scaled:
  saw: "`replicas` 现在是 {to}，其他 ReplicaSet 的期望数都是 0。"
  rule: 改副本数不是改模板，不会产生新版本。
  did: 把版本 {revision} 从 {from} 调整到 {to}。
Saturated:
  saw: 新版本的副本已经全部可用。
  rule: 旧 ReplicaSet 不再需要了。
  did: 把版本 {revision} 从 {from} 缩容到 0。
Proportional:
  saw: 有多个 ReplicaSet 持有 Pod，总数 {ceiling} 要按比例分给它们。
  math: |
    {from} :: 版本 {revision} 的期望数
    × {ceiling} :: 现在的上限
    ÷ {before} :: 原来的上限
    ≈ {share} :: 它的份额；余数归最大的那个
  did: 把版本 {revision} 从 {from} 调整到 {to}。
Paused:
  saw: Deployment 已暂停。
  rule: 暂停期间仍然可以扩缩，但不会开始或推进上线。
  did: 上线保持原状。

Starting:
  saw: 新 ReplicaSet 已经期望全部副本，但它们还没有全部可用。
  math: |
    {replicas} :: 副本数
    − {available} :: 可用的新 Pod
    = {missing} :: 还要等的数量
  did: 更新 Deployment 的状态，继续等待。
Leaving:
  saw: 还有 {old} 个多余的 Pod 计算在内。
  rule: 删除 Pod 是 ReplicaSet 控制器的事。
  did: 等它处理。
Complete:
  saw: 版本 {revision} 的 {replicas} 个副本全部可用，也没有别的 Pod 计算在内。
  rule: “完成”仅此而已，旧 Pod 可能还在终止。
  did: 记入状态，无需扩缩。
TimedOut:
  saw: 上线已有 {seconds} 秒没有进展。
  rule: 进度期限只负责报告：不会回滚，控制器也会继续尝试。
  did: 把 Progressing 设为 False，原因是 ProgressDeadlineExceeded。
Trimmed:
  saw: 旧 ReplicaSet 的数量超过了 `revisionHistoryLimit`。
  math: |
    {kept} :: 旧 ReplicaSet
    − {limit} :: 保留数量
    = {excess} :: 多出的数量
  did: 删除 `{sets}`，从此无法再回滚到那里。
Terminating:
  saw: Deployment 正在被删除。
  rule: 它的 ReplicaSet 交由垃圾收集器处理。
  did: 只更新状态。
