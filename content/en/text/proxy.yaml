Heard:
  saw: The endpoints of Service `{service}` changed.
  rule: The news takes about {seconds} s to reach the rules on every node. Until then, requests follow the old ones.
  did: Began to rewrite the rules.
Routed:
  saw: The new rules for Service `{service}` have reached the nodes.
  rule: Each new connection goes to one of the ready endpoints.
  did: Sends requests to {after} {after|Pod|Pods}, where it had {before}.
