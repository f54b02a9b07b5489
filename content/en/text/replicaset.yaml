Created:
  saw: It has fewer Pods than it wants. Terminating and finished Pods do not count.
  math: |
    {wanted} :: wanted
    − {active} :: counted
    = {missing} :: missing
  did: "Created {created} {created|Pod|Pods} from its template: `{names}`."
Refused:
  saw: "The API server refused a Pod: {error}"
  rule: It asks in batches of 1, 2, 4 and so on, and stops at the first refusal.
  did: Set ReplicaFailure. It will try again for the missing {missing}, less and less often.
Deleted:
  saw: It has more Pods than it wants.
  math: |
    {active} :: counted
    − {wanted} :: wanted
    = {surplus} :: too many
  did: "Deleted {deleted} {deleted|Pod|Pods}: `{names}`."
ChoseUnscheduled:
  saw: It had a choice of Pods.
  rule: A Pod that has no node goes before one that has.
  did: Chose by that.
ChosePending:
  saw: It had a choice of Pods.
  rule: A Pending Pod goes before a Running one.
  did: Chose by that.
ChoseUnready:
  saw: It had a choice of Pods.
  rule: A Pod that is not ready goes before one that is.
  did: Chose by that.
ChoseCheapest:
  saw: It had a choice of Pods.
  rule: Among equally healthy Pods, the lowest `pod-deletion-cost` goes first.
  did: Chose by that.
ChoseCrowded:
  saw: It had a choice of Pods.
  rule: Among equally healthy Pods, one goes from the node that has most of this Deployment's.
  did: Chose by that.
ChoseYoungest:
  saw: It had a choice of Pods.
  rule: Among Pods that are otherwise alike, the much younger go first.
  did: Chose by that.
ChoseRestarted:
  saw: It had a choice of Pods.
  rule: Among Pods that are otherwise alike, the one with most restarts goes first.
  did: Chose by that.
ChoseAny:
  saw: It had a choice of Pods.
  rule: They were alike in health, placement and rough age.
  did: Chose at random, by UID.
Counted:
  saw: One of its Pods changed, or its own spec did.
  math: |
    {active} :: counted, of {wanted} wanted
    {ready} :: ready
    {available} :: available
  did: Wrote those numbers to its status, where a Deployment reads them.
Maturing:
  saw: "{ready} {ready|Pod is|Pods are} ready, and only {available} available."
  rule: A Pod is available once it has stayed ready for `minReadySeconds`, here {seconds} s.
  did: Brought its status up to date, and set a timer to count again.
Steady:
  saw: It wants {wanted} {wanted|Pod|Pods} and has as many, {ready} of them ready.
  rule: Only the count matters. A Pod that is not ready is not replaced.
  did: Nothing.
