Counted:
  saw: "`{ended}` {ended|has|have} ended. A Pod that is deleted before it succeeds has failed."
  math: |
    {succeeded} :: succeeded so far
    {failed} :: failed so far
  did: Counted that, and took off the tracking finalizer.
Untracked:
  saw: Pod `{pod}` has no Job left to count it.
  rule: The tracking finalizer would keep it for ever.
  did: Took the finalizer off.
Started:
  saw: Fewer Pods are running than could be.
  math: |
    {parallelism} :: `parallelism`
    {left} :: still to complete
    → {wanted} :: the smaller, against {active} running
  did: Created `{names}`.
Refused:
  saw: "The API server refused a Pod: {error}"
  rule: That does not count against `backoffLimit`.
  did: Will try again.
BackingOff:
  saw: "{failures} {failures|Pod has|Pods have} failed since the last success."
  rule: The wait starts at 10 s, and doubles with each failure.
  did: Holds the next Pod back for {seconds} s.
Stopped:
  saw: It has {active} {active|Pod|Pods} running, and wants {wanted}.
  rule: A Pod that the controller itself stops is no failure.
  did: Deleted `{names}`.
Suspended:
  saw: The Job is suspended.
  rule: It runs no Pods, keeps its counts, and its deadline does not run.
  did: Waits to be resumed.
Succeeded:
  saw: "{succeeded} {succeeded|Pod has|Pods have} succeeded, and none is running."
  rule: That is all that the Job asked for.
  did: Declared success.
TooManyFailures:
  saw: Another Pod has failed.
  math: |
    {failed} :: failed
    > {limit} :: `backoffLimit`, the retries allowed
  did: Declared failure.
TooManyRestarts:
  saw: With OnFailure it is container restarts that count.
  math: |
    {restarts} :: restarts
    ≥ {limit} :: `backoffLimit`
  did: Declared failure. The Pod is deleted, and its logs with it.
Overdue:
  saw: The Job has been active for its {seconds} s.
  rule: "`activeDeadlineSeconds` ends it, whatever retries are left."
  did: Declared failure.
FailedByRule:
  saw: "{why}."
  rule: A `podFailurePolicy` rule can end a Job with no retry.
  did: Declared failure.
Clearing:
  saw: The outcome is settled, and {terminating} {terminating|Pod is|Pods are} still stopping.
  rule: A Job is finished only when its last Pod has stopped.
  did: Waits.
Finished:
  saw: The outcome is settled, and no Pod is running.
  rule: A finished Job never runs again. Its finished Pods stay, with their logs, until it is deleted.
  did: Set the condition {condition}.
Running:
  saw: As many Pods are running as may.
  math: |
    {active} :: active
    {succeeded} :: succeeded
    {failed} :: failed
  did: Only kept its status up to date.
