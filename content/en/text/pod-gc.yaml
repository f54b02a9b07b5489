Missing:
  saw: "{pods} {pods|Pod is|Pods are} bound to `{node}`, and there is no such node."
  rule: The node gets about {seconds} s to appear.
  did: Set a timer.
Orphans:
  saw: There is still no node `{node}`.
  rule: No kubelet will ever confirm that its Pods have stopped.
  did: Marked {pods} {pods|Pod|Pods} Failed, and deleted {pods|it|them} by force.
OutOfService:
  saw: "`{node}` is lost, and is tainted as out of service."
  rule: That taint is an administrator's word that the machine is off.
  did: Deleted {pods} terminating {pods|Pod|Pods} by force.
