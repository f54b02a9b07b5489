Intolerant:
  saw: Pod `{pod}` 所在的节点带有污点 `{taint}`。
  rule: 不能容忍 NoExecute 污点的 Pod 必须立即离开。
  did: 删除这个 Pod。
Tolerating:
  saw: Pod `{pod}` 所在的节点带有污点 `{taint}`，Pod 可以容忍一段时间。
  math: |
    {seconds} 秒 :: `tolerationSeconds`
    − {passed} 秒 :: 已经过去
    = {left} 秒 :: 剩余
  did: 设好定时器。在此之前 Pod 仍计算在内，不会被替换。
Expired:
  saw: Pod `{pod}` 容忍污点 `{taint}` 已满 {seconds} 秒。
  rule: 被删除的 Pod 会一直处于 Terminating，直到 kubelet 确认它已停止。
  did: 删除这个 Pod。
Reprieved:
  saw: Pod `{pod}` 正在容忍的污点消失了。
  rule: 节点及时恢复，Pod 就不用走。
  did: 取消定时器。
