AwaitsPod:
  saw: 申领 `{claim}` 还没有卷，也还没有 Pod 带着它完成调度。
  rule: 它的存储类会等第一个使用者，好把卷建在 Pod 所在的节点。
  did: 让它保持 Pending。
Unbound:
  saw: 没有卷能满足申领 `{claim}`：{why}
  rule: 挂载它的 Pod 无法启动。
  did: 让它保持 Pending。
Provisioned:
  saw: 调度器为申领 `{claim}` 选定了 `{node}`。
  rule: 这个存储类的卷只在一个节点上，之后的 Pod 也必须去那里。
  did: 在该节点上制备卷。
Bound:
  saw: 卷 `{volume}` 满足申领 `{claim}`。
  rule: 一个卷只服务一个申领，申领比 Pod 活得更久。
  did: 把两者绑定。
InUse:
  saw: 申领 `{claim}` 已被删除，但 Pod `{pod}` 还在用它。
  rule: 使用中的申领受 Finalizer 保护。
  did: 让它保持 Terminating。
Freed:
  saw: "`{name}` 已被删除，也没有谁在用它。"
  rule: 不再需要保护了。
  did: 移除 Finalizer。
Phase:
  saw: 卷 `{volume}` 没有对应的申领。
  rule: 新卷是 Available；申领已删除的卷是 Released，不会再分配出去。
  did: 标记为 {phase}。
