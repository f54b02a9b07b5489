Recorded:
  saw: No ControllerRevision has the present template.
  rule: This controller owns its Pods directly, with no ReplicaSet between. It keeps each template in a ControllerRevision.
  did: Recorded `{name}` as revision {revision}.
Reused:
  saw: The template is one that `{name}` already has, from revision {was}.
  rule: One template is never recorded twice.
  did: Renumbered revision {was} as {revision}.
Trimmed:
  saw: There are more past revisions than the limit of {limit}.
  rule: A revision that a Pod still runs is never deleted.
  did: Deleted `{names}`.
