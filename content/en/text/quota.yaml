Enforcing:
  saw: ResourceQuota `{name}` sets new limits on its namespace.
  rule: The API server refuses what would take the namespace over a limit. What is already there stays.
  did: "Counted what is in use: `{amounts}`."
Recounted:
  saw: Something that ResourceQuota `{name}` counts has gone, finished or changed.
  rule: A Pod counts until it has finished or is gone, so a terminating Pod still takes up room.
  did: "Counted again: `{amounts}`."
