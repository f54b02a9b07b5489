Counted:
  saw: PodDisruptionBudget `{budget}` expects {expected} {expected|Pod|Pods}.
  math: |
    {healthy} :: healthy
    − {needed} :: must stay
    → {allowed} :: may be evicted
  did: Wrote that to its status, where the eviction API reads it.
Unscalable:
  saw: "It cannot tell how many Pods `{budget}` should have: {why}."
  rule: A percentage or a `maxUnavailable` needs a controller with `replicas`.
  did: Allowed no eviction.
