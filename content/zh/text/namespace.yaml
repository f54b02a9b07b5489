Furnished:
  saw: 名字空间 `{name}` 缺少 Pod 需要的对象。
  rule: 每个名字空间都有默认的 ServiceAccount 和集群的根证书。
  did: 创建 `{added}`。
Pausing:
  saw: 名字空间 `{name}` 已被删除，不再接受新对象。
  rule: 控制器先等 5 秒，以防还有请求在途中。
  did: 设好定时器。
Emptying:
  saw: 名字空间 `{name}` 里还有 {left} 个对象。
  rule: 名字空间清空之前一直处于 Terminating，其中 Pod 最先删除。
  did: 删除能删的对象，稍后再检查。
Emptied:
  saw: 名字空间 `{name}` 里已经没有 Pod。
  rule: 其余对象现在都可以删除，最后是名字空间本身。
  did: 清空它，并移除它的 Finalizer。
