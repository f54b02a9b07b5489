Started:
  saw: The run for {due} is due.
  rule: A Job is named after the minute that it is for, so that minute cannot get two.
  did: Created Job `{job}`.
CaughtUp:
  saw: About {missed} earlier {missed|run was|runs were} missed.
  rule: Only the latest is made up for.
  did: Let the others go.
Forbidden:
  saw: The run for {due} is due, and Job `{job}` is still running.
  rule: With Forbid, two never run at once.
  did: Started nothing. It looks again when that Job ends.
Replaced:
  saw: A run is due, and `{jobs}` is still running.
  rule: With Replace, the new run takes the old one's place.
  did: Deleted the old Job.
Refused:
  saw: "The API server refused the Job: {error}"
  rule: The run stays due.
  did: Will try again.
Noted:
  saw: Job `{job}` has ended or gone.
  rule: "`status.active` lists only the Jobs that are running."
  did: Took it off the list.
Trimmed:
  saw: More finished Jobs are kept than the history limit of {limit}.
  rule: Successes and failures each have their own limit.
  did: Deleted `{jobs}`, with its Pods.
Suspended:
  saw: The CronJob is suspended.
  rule: Jobs that are running go on. No new one starts.
  did: Nothing.
Waiting:
  saw: No run is due.
  rule: The schedule next matches at {next}.
  did: Set a timer.
Never:
  saw: The schedule matches no time.
  rule: A date such as 30 February is accepted, and never comes.
  did: Nothing.
