Bound:
  saw: Pod `{pod}` has no node.
  rule: The node with the fewest Pods takes it.
  did: Bound it to `{node}`.
