Silent:
  saw: "`{node}` 的 kubelet 不再上报。短暂的沉默说明不了什么。"
  math: |
    {grace} 秒 :: 宽限期
    − {silent} 秒 :: 已沉默
    = {left} 秒 :: 剩余
  did: 不做改动，设好定时器。
Lost:
  saw: "`{node}` 已有 {silent} 秒没有消息。"
  rule: 它分不清节点是宕机还是断网，所以 Pod 也许仍在运行。
  did: 把节点的 Ready 状况设为 Unknown，并把 {pods} 个 Pod 标记为未就绪。
Tainted:
  saw: "`{node}` 已被封锁或未就绪。"
  rule: 节点的状态会变成污点：NoSchedule 挡住新 Pod，NoExecute 让现有 Pod 开始倒计时。
  did: 添加 `{taints}`。
Untainted:
  saw: "`{node}` 上有污点的成因已经消除。"
  rule: 这些污点跟随节点的状态。
  did: 移除 `{taints}`。
Cautious:
  saw: "`{node}` 失联了，而且全部节点或同一可用区的大部分节点都失联了。"
  rule: 这更像是网络故障，此时驱逐 Pod 有害无益。
  did: 不给节点加 NoExecute 污点。
