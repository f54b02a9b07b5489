Enforcing:
  saw: ResourceQuota `{name}` 为所在的名字空间设置了新的上限。
  rule: 会让用量超过上限的请求，API 服务器一律拒绝；已有的对象不受影响。
  did: 统计当前用量：`{amounts}`。
Recounted:
  saw: 计入 ResourceQuota `{name}` 的对象被删除、运行结束或发生了变化。
  rule: Pod 在运行结束或被彻底删除之前都计入配额，所以正在终止的 Pod 仍然占用额度。
  did: 重新统计用量：`{amounts}`。
