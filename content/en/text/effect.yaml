Creates: Will create {kind} `{object}`.
RollsOut: Will start a rollout of {kind} `{object}`, because its Pod template changes.
Defers: Will change the template of {kind} `{object}`, but replace no Pod now.
Scales: Will scale {kind} `{object}` from {from} to {to}, with no rollout.
Adjusts: Will change {kind} `{object}` outside its Pod template, so no rollout.
Changes: Will change {kind} `{object}`.
