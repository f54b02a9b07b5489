Best:
  saw: Pod `{pod}` has no node. {fitting} of {nodes} can take it, and it scored those on free room, spread and the Pod's preferences.
  math: |
    {score} :: for `{node}`
    > {second} :: for `{runner_up}`, the next best
  did: Bound the Pod to `{node}`.
Tied:
  saw: Pod `{pod}` has no node. {fitting} of {nodes} can take it.
  rule: It scores them on free room, spread and the Pod's preferences. {tied} tied, so it drew lots.
  did: Bound the Pod to `{node}`.
Only:
  saw: Pod `{pod}` has no node, and only one of {nodes} can take it.
  rule: With one node left there is nothing to score.
  did: Bound the Pod to `{node}`.
Unschedulable:
  saw: Pod `{pod}` has no node, and none of {nodes} can take it.
  rule: It is tried again when a node changes or a Pod leaves.
  did: Left it Pending, with the reasons in its PodScheduled condition.
Gated:
  saw: Pod `{pod}` has `schedulingGates`.
  rule: A gated Pod is not scheduled until someone removes every gate.
  did: Left it Pending.
NotMine:
  saw: Pod `{pod}` asks for the scheduler `{scheduler}`.
  rule: This cluster runs only the default scheduler.
  did: Left it Pending.
ClaimUnusable:
  saw: "Pod `{pod}` cannot use a claim: {why}."
  rule: No choice of node can mend that.
  did: Left it Pending until the claim changes.
Provisioning:
  saw: Pod `{pod}` fits `{node}`, and its claim `{claim}` has no volume yet.
  rule: With WaitForFirstConsumer the node is chosen first, and the volume is made there.
  did: Marked the claim for `{node}`, and waits for it to be bound.
NotNamed:
  saw: The Pod names the node that it must have, and that is not `{node}`.
  rule: Required node affinity admits no exception.
  did: Ruled out `{node}`.
Cordoned:
  saw: "`{node}` is cordoned."
  rule: A cordoned node keeps its Pods and takes no new ones.
  did: Ruled out `{node}`.
Tainted:
  saw: "`{node}` has the taint `{taint}`."
  rule: The Pod has no toleration for it.
  did: Ruled out `{node}`.
NotSelected:
  saw: The labels of `{node}` are not what the Pod asks for.
  rule: Its `nodeSelector` and required node affinity must both match.
  did: Ruled out `{node}`.
PortTaken:
  saw: Another Pod has host port {port} on `{node}`.
  rule: A node's port can go to only one Pod.
  did: Ruled out `{node}`.
Full:
  saw: "`{node}` has its limit of {most} Pods."
  rule: Terminating Pods count until they have stopped.
  did: Ruled out `{node}`.
Insufficient:
  saw: "`{node}` has too little {resource} left. Requests count, not use."
  math: |
    {allocatable} :: allocatable
    − {taken} :: requested by its Pods
    = {free} :: free, and the Pod asks for {asked}
  did: Ruled out `{node}`.
VolumeElsewhere:
  saw: The volume of claim `{claim}` cannot be reached from `{node}`.
  rule: A Pod follows its volume.
  did: Ruled out `{node}`.
NoTopology:
  saw: "`{node}` has no label `{topology}`."
  rule: The Pod must spread by that label.
  did: Ruled out `{node}`.
Skewed:
  saw: On `{node}` the Pod would upset the spread by `{topology}`.
  math: |
    {here} :: in this domain, with the Pod
    − {least} :: in the emptiest
    = {skew} :: more than the `maxSkew` of {most}
  did: Ruled out `{node}`.
NoCompany:
  saw: No Pod that it must be near shares `{topology}` with `{node}`.
  rule: Required Pod affinity admits no exception.
  did: Ruled out `{node}`.
Avoided:
  saw: A Pod that it must avoid shares `{topology}` with `{node}`.
  rule: Required anti-affinity counts every matching Pod, of any revision.
  did: Ruled out `{node}`.
Unwelcome:
  saw: A Pod that shares `{topology}` with `{node}` must avoid this one.
  rule: Anti-affinity binds both sides.
  did: Ruled out `{node}`.
