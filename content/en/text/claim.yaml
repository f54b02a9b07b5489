Adopted:
  saw: "{kind} `{names}` {names|matches|match} the selector `{selector}` and {names|has|have} no controller."
  rule: A controller adopts any orphan that matches. It leaves alone what another controls.
  did: Added itself to the `ownerReferences`.
Released:
  saw: "{kind} `{names}` no longer {names|matches|match} the selector `{selector}`."
  rule: What stops matching is let go, not deleted.
  did: Took itself out of the `ownerReferences`.
