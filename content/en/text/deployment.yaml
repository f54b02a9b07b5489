First:
  saw: The Deployment has no ReplicaSet yet.
  rule: A Deployment never makes Pods itself. It makes one ReplicaSet for each template, and says how many Pods each should keep.
  did: Created ReplicaSet `{set}` as revision {revision}, wanting {replicas} {replicas|Pod|Pods}.
NewRevision:
  saw: No ReplicaSet has the Deployment's present template.
  rule: A new template gets a new ReplicaSet, named after its hash, `{hash}`.
  did: Created ReplicaSet `{set}` as revision {revision}.
Reused:
  saw: The template is one that `{set}` already has, from revision {was}.
  rule: One template never gets a second ReplicaSet. The old one comes back under the next number.
  did: Renumbered revision {was} as {revision}.
Annotated:
  saw: The Deployment's annotations or `minReadySeconds` differ from those of `{set}`.
  rule: These are not part of the template, so they start no rollout.
  did: Copied them to the ReplicaSet.
Collision:
  saw: The name `{set}` is taken by a ReplicaSet that is not this template's.
  rule: The number of collisions goes into the hash, so the next name will differ.
  did: Set `collisionCount` to {collisions}, to try again.
Refused:
  saw: "The API server refused ReplicaSet `{set}`: {error}"
  rule: Nothing can roll out without a ReplicaSet for the new template.
  did: Set Progressing to False. It will try again.

Surge:
  saw: Revision {revision} is {lacking} {lacking|Pod|Pods} short, and there is room under the ceiling.
  math: |
    {ceiling} :: the ceiling
    − {wanted} :: wanted by all ReplicaSets
    = {room} :: more may be wanted
  did: Scaled revision {revision} up from {from} to {to}.
Overshot:
  saw: Revision {revision} wants {from} {from|Pod|Pods}, more than the Deployment does.
  rule: The new ReplicaSet never needs more than `replicas`.
  did: Scaled revision {revision} down from {from} to {to}.
DropUnavailable:
  saw: Old revision {revision} has {broken} {broken|Pod that is|Pods that are} not available, and so no loss.
  math: |
    {wanted} :: wanted by all ReplicaSets
    − {floor} :: the floor
    − {starting} :: new but not yet available
    = {spare} :: old {spare|Pod|Pods} may go
  did: Scaled revision {revision} down from {from} to {to}.
Retire:
  saw: More Pods are available than the floor needs, and old revision {revision} still wants {from}.
  math: |
    {available} :: available
    − {floor} :: the floor
    = {spare} :: old {spare|Pod|Pods} may go
  did: Scaled revision {revision} down from {from} to {to}.
Held:
  saw: The ReplicaSets want {wanted} {wanted|Pod|Pods} under a ceiling of {ceiling}, and {starting} new {starting|Pod is|Pods are} not available yet.
  math: |
    {wanted} :: wanted by all ReplicaSets
    − {floor} :: the floor
    − {starting} :: new but not yet available
    = {spare} :: old {spare|Pod|Pods} may go
  did: Scaled nothing. It waits for a new Pod to become available.
AtFloor:
  saw: "{available} {available|Pod is|Pods are} available, and the floor is {floor}."
  rule: An available Pod may go only while more than the floor are available.
  did: Scaled nothing. It waits for another Pod to become available.
Stale:
  saw: Revision {revision} still reports more available Pods than it wants.
  rule: Its count is out of date, and acting on it could break the floor.
  did: Waits for the ReplicaSet controller to catch up.

Clear:
  saw: Revision {revision} has an old template and wants {from} {from|Pod|Pods}.
  rule: With Recreate, every old Pod stops before any new one is made.
  did: Scaled revision {revision} down from {from} to 0.
Draining:
  saw: "{running} old {running|Pod has|Pods have} not stopped yet."
  rule: With Recreate, even a terminating Pod holds the new ones back.
  did: Waits for the last old Pod to stop.
Refill:
  saw: No old Pod is running.
  rule: With Recreate there is no surge. The new revision gets every replica at once.
  did: Scaled revision {revision} from {from} to {to}.

Scaled:
  saw: "`replicas` is now {to}, and no other ReplicaSet wants any Pods."
  rule: A new count is not a new template, so it makes no revision.
  did: Scaled revision {revision} from {from} to {to}.
Saturated:
  saw: The new revision already has every replica available.
  rule: Then the old ReplicaSets are not needed.
  did: Scaled revision {revision} down from {from} to 0.
Proportional:
  saw: Several ReplicaSets want Pods, so they share the total of {ceiling} in proportion.
  math: |
    {from} :: wanted by revision {revision}
    × {ceiling} :: the ceiling now
    ÷ {before} :: the ceiling before
    ≈ {share} :: its share; the largest takes any remainder
  did: Set revision {revision} from {from} to {to}.
Paused:
  saw: The Deployment is paused.
  rule: While paused it still scales, but starts no rollout and moves none on.
  did: Left the rollout where it is.

Starting:
  saw: The new ReplicaSet wants every replica, and not all are available.
  math: |
    {replicas} :: replicas
    − {available} :: new and available
    = {missing} :: still to come
  did: Brought the Deployment's status up to date, and waits.
Leaving:
  saw: "{old} surplus {old|Pod is|Pods are} still counted."
  rule: Deleting Pods is the ReplicaSet controller's job.
  did: Waits for that.
Complete:
  saw: Revision {revision} has all {replicas} {replicas|replica|replicas} available, and no other Pod is counted.
  rule: That is all that "complete" means. Old Pods may still be terminating.
  did: Recorded that in the status. There is nothing to scale.
TimedOut:
  saw: The rollout has not advanced for {seconds} s.
  rule: The progress deadline only reports. Nothing is rolled back, and the controller keeps trying.
  did: Set Progressing to False, with the reason ProgressDeadlineExceeded.
Trimmed:
  saw: There are more old ReplicaSets than `revisionHistoryLimit` keeps.
  math: |
    {kept} :: old {kept|ReplicaSet|ReplicaSets}
    − {limit} :: the limit
    = {excess} :: too many
  did: Deleted `{sets}`. Undo can no longer go back there.
Terminating:
  saw: The Deployment is being deleted.
  rule: Its ReplicaSets are now the garbage collector's business.
  did: Only kept the status up to date.
