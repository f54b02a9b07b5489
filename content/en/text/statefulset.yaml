Created:
  saw: There is no Pod `{name}`.
  rule: Each ordinal has one Pod, with a fixed name and its own claims. {ordered|They are made one at a time, from the lowest.|With Parallel, none waits for another.}
  did: Created `{name}` from revision {revision}.
Refused:
  saw: "It could not create `{name}`: {error}"
  rule: An ordinal is never skipped.
  did: Will try again.
Ended:
  saw: Pod `{pod}` has ended, and still holds its name.
  rule: The name must be free before the ordinal can have another Pod.
  did: Deleted it.
AwaitsReady:
  saw: Pod `{pod}` is not ready and available.
  rule: With OrderedReady nothing is created, removed or updated past a Pod that is unwell, even after an undo.
  did: Waits for it.
AwaitsGone:
  saw: Pod `{pod}` is terminating.
  rule: Two Pods must never share one identity, so it waits until a kubelet confirms that this one has stopped.
  did: Waits for it to go.
Shrunk:
  saw: With {replicas} {replicas|replica|replicas} the last ordinal is {last}, so `{pod}` is not wanted.
  rule: Pods go from the highest ordinal down. Their claims stay, unless the retention policy says otherwise.
  did: Deleted it.
Replaced:
  saw: "`{pod}` is the highest Pod that is not at revision {revision}, and all above it are healthy."
  rule: An update goes one Pod at a time, down to the partition, here {partition}. There is no surge.
  did: Deleted it, to make it anew.
AwaitsUpdated:
  saw: Pod `{pod}` is not healthy yet.
  rule: The next Pod is updated only when this one is ready and available.
  did: Waits for it.
Partitioned:
  saw: "{old} {old|Pod is|Pods are} out of date, below the partition of {partition}."
  rule: Pods below the partition keep the old revision, even if they are deleted.
  did: Stopped the update there.
LeftToDelete:
  saw: "{old} {old|Pod is|Pods are} out of date."
  rule: With OnDelete a Pod gets the new template only when someone deletes it.
  did: Left them.
Reowned:
  saw: The owners of `{claims}` do not match the retention policy.
  rule: A claim that is to go with the StatefulSet, or with a Pod, gets that as its owner.
  did: Changed their `ownerReferences`.
Steady:
  saw: It wants {replicas} {replicas|Pod|Pods}, and {ready} {ready|is|are} ready.
  rule: Every ordinal has its Pod.
  did: Only kept its status up to date.
