OwnerGone:
  saw: "{kind} `{name}` belongs to `{owner}`, which no longer exists."
  rule: An object goes when all its owners have gone.
  did: Deleted it.
OwnerLeaving:
  saw: "{kind} `{name}` belongs to `{owner}`, which is being deleted in the foreground."
  rule: In foreground deletion the dependents go first.
  did: Deleted it.
StillOwned:
  saw: "`{name}` has lost its owner `{owner}`, and has another."
  rule: One owner is enough to keep an object.
  did: Removed the lost owner's reference.
Orphaned:
  saw: "`{name}` was deleted with `--cascade=orphan`."
  rule: Its dependents stay, with no owner.
  did: Cut {dependents} {dependents|dependent|dependents} loose, and let it go.
Blocked:
  saw: "`{name}` is being deleted in the foreground, and `{dependent}` still exists."
  rule: The `foregroundDeletion` finalizer holds an owner until its dependents have gone.
  did: Waits.
Unblocked:
  saw: "`{name}` has no dependent left to wait for."
  rule: Its `foregroundDeletion` finalizer has done its job.
  did: Removed the finalizer.
