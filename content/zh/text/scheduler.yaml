Bound:
  saw: Pod `{pod}` 还没有节点。
  rule: 由 Pod 最少的节点接收。
  did: 把它绑定到 `{node}`。
