Recorded:
  saw: 没有哪个 ControllerRevision 保存着当前模板。
  rule: 这个控制器直接管理 Pod，中间没有 ReplicaSet；每个模板都存进一个 ControllerRevision。
  did: 把 `{name}` 记为版本 {revision}。
Reused:
  saw: 当前模板正是 `{name}` 在版本 {was} 保存的那个。
  rule: 同一个模板不会记录两次。
  did: 把版本 {was} 改为版本 {revision}。
Trimmed:
  saw: 旧版本超过了保留数量 {limit}。
  rule: 仍有 Pod 在用的版本不会删除。
  did: 删除 `{names}`。
