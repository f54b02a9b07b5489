Created:
  saw: "`{nodes}` should run this daemon and {nodes|does|do} not."
  rule: A DaemonSet has no `replicas`. Every node that its template allows gets one Pod.
  did: Created a Pod for each, tied to its node.
Refused:
  saw: "The API server refused a Pod: {error}"
  rule: The node stays without its daemon until that changes.
  did: Will try again.
Unwanted:
  saw: The template no longer allows the node of `{pods}`.
  rule: Labels and NoExecute taints decide where a daemon may stay.
  did: Deleted {pods|it|them}.
Ended:
  saw: "`{pods}` {pods|has|have} ended."
  rule: A daemon should never end.
  did: Deleted {pods|it|them}, to make way for another.
Doubled:
  saw: A node has more of these Pods than it should.
  rule: The oldest stays.
  did: Deleted `{pods}`.
Retired:
  saw: Some nodes run an old template. An old Pod that is not available goes at once.
  math: |
    {most} :: `maxUnavailable`
    − {unavailable} :: unavailable
    → {spare} :: more may go
  did: Deleted `{pods}`. New ones follow when they have gone.
Surged:
  saw: Some nodes run an old template.
  math: |
    {most} :: `maxSurge`
    − {surging} :: nodes with two Pods
    → {spare} :: more may have two
  did: Created a new Pod beside the old one on `{nodes}`.
Superseded:
  saw: "`{pods}` {pods|is|are} no longer needed beside the new Pod."
  rule: With a surge, the old Pod goes when the new one is available, or when it is not ready itself.
  did: Deleted {pods|it|them}.
Held:
  saw: "{old} {old|node still runs|nodes still run} an old template."
  math: |
    {most} :: may be changing at once
    ≤ {busy} :: are
  did: Waits for a new Pod to become available.
LeftToDelete:
  saw: "{old} {old|node runs|nodes run} an old template."
  rule: With OnDelete a node gets the new template only when someone deletes its Pod.
  did: Left them.
Steady:
  saw: It looked at every node.
  math: |
    {nodes} :: nodes
    {eligible} :: should run it
    {ready} :: have a ready Pod
  did: Only kept its status up to date.
