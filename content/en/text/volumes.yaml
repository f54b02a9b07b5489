AwaitsPod:
  saw: Claim `{claim}` has no volume, and no Pod has been placed with it.
  rule: Its class waits for the first consumer, so that the volume is made where the Pod goes.
  did: Left it Pending.
Unbound:
  saw: "No volume meets claim `{claim}`: {why}"
  rule: A Pod that mounts it cannot start.
  did: Left it Pending.
Provisioned:
  saw: The scheduler chose `{node}` for claim `{claim}`.
  rule: This class keeps a volume on one node, so every later Pod must go there too.
  did: Made a volume there.
Bound:
  saw: Volume `{volume}` meets claim `{claim}`.
  rule: A volume serves one claim, which outlives any Pod.
  did: Bound the two.
InUse:
  saw: Claim `{claim}` has been deleted, and Pod `{pod}` still uses it.
  rule: A finalizer protects a claim that is in use.
  did: Left it Terminating.
Freed:
  saw: "`{name}` has been deleted, and nothing uses it."
  rule: Its protection has done its job.
  did: Removed the finalizer.
Phase:
  saw: Volume `{volume}` has no claim.
  rule: A new volume is Available. One whose claim has gone is Released, and is not handed out again.
  did: Marked it {phase}.
