Adopted:
  saw: "{kind} `{names}` 匹配选择算符 `{selector}`，而且没有控制器。"
  rule: 控制器会收养所有匹配的孤儿对象，但不碰别的控制器的对象。
  did: 把自己加入 `ownerReferences`。
Released:
  saw: "{kind} `{names}` 不再匹配选择算符 `{selector}`。"
  rule: 不再匹配的对象会被释放，而不是删除。
  did: 把自己从 `ownerReferences` 中移除。
