Silent:
  saw: The kubelet of `{node}` has stopped reporting. A short silence proves nothing.
  math: |
    {grace} s :: of grace
    − {silent} s :: of silence
    = {left} s :: left
  did: Changed nothing, and set a timer.
Lost:
  saw: Nothing has come from `{node}` for {silent} s.
  rule: It cannot tell a dead node from one that is only cut off, so the Pods may still be running.
  did: Set the node's Ready condition to Unknown, and marked {pods} {pods|Pod|Pods} not ready.
Tainted:
  saw: "`{node}` is cordoned or not ready."
  rule: A node's state becomes taints. NoSchedule keeps new Pods off, and NoExecute starts the clock for those that are there.
  did: Added `{taints}`.
Untainted:
  saw: "`{node}` has a taint whose cause has passed."
  rule: These taints follow the node's state.
  did: Removed `{taints}`.
Cautious:
  saw: "`{node}` is lost, and so are all the nodes, or most of its zone."
  rule: That looks like a fault in the network, where evicting Pods would only do harm.
  did: Left the node with no NoExecute taint.
