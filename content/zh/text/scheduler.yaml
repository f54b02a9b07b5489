Best:
  saw: Pod `{pod}` 还没有节点。{nodes} 个节点中有 {fitting} 个放得下，于是按空闲资源、分布和 Pod 的偏好给它们打分。
  math: |
    {score} :: `{node}` 的得分
    > {second} :: 第二名 `{runner_up}` 的得分
  did: 把 Pod 绑定到 `{node}`。
Tied:
  saw: Pod `{pod}` 还没有节点。{nodes} 个节点中有 {fitting} 个放得下。
  rule: 按空闲资源、分布和 Pod 的偏好打分，有 {tied} 个并列第一，于是随机挑一个。
  did: 把 Pod 绑定到 `{node}`。
Only:
  saw: Pod `{pod}` 还没有节点，{nodes} 个节点中只有一个放得下。
  rule: 只剩一个节点，不必打分。
  did: 把 Pod 绑定到 `{node}`。
Unschedulable:
  saw: Pod `{pod}` 还没有节点，而 {nodes} 个节点都放不下。
  rule: 节点有变化或有 Pod 离开时，会再试一次。
  did: 让它保持 Pending，并把原因写入 PodScheduled 状况。
Gated:
  saw: Pod `{pod}` 设有 `schedulingGates`。
  rule: 调度门控全部移除之前，Pod 不会被调度。
  did: 让它保持 Pending。
NotMine:
  saw: Pod `{pod}` 指定了调度器 `{scheduler}`。
  rule: 这个集群只运行默认调度器。
  did: 让它保持 Pending。
ClaimUnusable:
  saw: Pod `{pod}` 的卷申领无法使用：{why}。
  rule: 换哪个节点都无济于事。
  did: 让它保持 Pending，等待申领发生变化。
Provisioning:
  saw: Pod `{pod}` 可以放到 `{node}`，但它的申领 `{claim}` 还没有卷。
  rule: WaitForFirstConsumer 模式先选节点，再在那里制备卷。
  did: 在申领上标记 `{node}`，等待它完成绑定。
NotNamed:
  saw: Pod 点名要某个节点，但不是 `{node}`。
  rule: 必需的节点亲和性没有例外。
  did: 排除 `{node}`。
Cordoned:
  saw: "`{node}` 已被封锁（cordon）。"
  rule: 封锁的节点保留现有的 Pod，但不接收新的。
  did: 排除 `{node}`。
Tainted:
  saw: "`{node}` 带有污点 `{taint}`。"
  rule: Pod 没有对应的容忍度。
  did: 排除 `{node}`。
NotSelected:
  saw: "`{node}` 的标签不符合 Pod 的要求。"
  rule: "`nodeSelector` 和必需的节点亲和性都必须满足。"
  did: 排除 `{node}`。
PortTaken:
  saw: "`{node}` 的主机端口 {port} 已被别的 Pod 占用。"
  rule: 节点的一个端口只能给一个 Pod。
  did: 排除 `{node}`。
Full:
  saw: "`{node}` 上的 Pod 已达上限 {most} 个。"
  rule: 正在终止的 Pod 在停止之前也计算在内。
  did: 排除 `{node}`。
Insufficient:
  saw: "`{node}` 剩余的 {resource} 不够。调度只看请求量，不看实际用量。"
  math: |
    {allocatable} :: 可分配
    − {taken} :: 已被请求
    = {free} :: 剩余，而 Pod 请求 {asked}
  did: 排除 `{node}`。
VolumeElsewhere:
  saw: "`{node}` 访问不到申领 `{claim}` 的卷。"
  rule: 卷在哪里，Pod 就得去哪里。
  did: 排除 `{node}`。
NoTopology:
  saw: "`{node}` 没有 `{topology}` 标签。"
  rule: Pod 要求按这个标签分布。
  did: 排除 `{node}`。
Skewed:
  saw: 放到 `{node}` 会破坏按 `{topology}` 的分布。
  math: |
    {here} :: 加上它之后本域的数量
    − {least} :: 最少的域
    = {skew} :: 超过了 `maxSkew`（{most}）
  did: 排除 `{node}`。
NoCompany:
  saw: "`{node}` 所在的 `{topology}` 域里没有它必须靠近的 Pod。"
  rule: 必需的 Pod 亲和性没有例外。
  did: 排除 `{node}`。
Avoided:
  saw: "`{node}` 所在的 `{topology}` 域里有它必须避开的 Pod。"
  rule: 必需的反亲和性对所有匹配的 Pod 生效，不分版本。
  did: 排除 `{node}`。
Unwelcome:
  saw: "`{node}` 所在的 `{topology}` 域里有 Pod 要求避开它。"
  rule: 反亲和性对双方都有约束。
  did: 排除 `{node}`。
