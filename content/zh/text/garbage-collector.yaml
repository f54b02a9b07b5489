OwnerGone:
  saw: "{kind} `{name}` 的属主 `{owner}` 已不存在。"
  rule: 属主全部消失后，对象也随之删除。
  did: 删除它。
OwnerLeaving:
  saw: "{kind} `{name}` 的属主 `{owner}` 正在进行前台删除。"
  rule: 前台删除先删依赖对象。
  did: 删除它。
StillOwned:
  saw: "`{name}` 失去了属主 `{owner}`，但还有别的属主。"
  rule: 只要还有一个属主，对象就会保留。
  did: 移除失效的属主引用。
Orphaned:
  saw: "`{name}` 是用 `--cascade=orphan` 删除的。"
  rule: 它的依赖对象会保留下来，不再有属主。
  did: 解除 {dependents} 个依赖对象的引用，然后放行。
Blocked:
  saw: "`{name}` 正在进行前台删除，而 `{dependent}` 还在。"
  rule: "`foregroundDeletion` Finalizer 会留住属主，直到依赖对象全部消失。"
  did: 继续等待。
Unblocked:
  saw: "`{name}` 已经没有需要等待的依赖对象。"
  rule: "`foregroundDeletion` Finalizer 的任务完成了。"
  did: 移除这个 Finalizer。
