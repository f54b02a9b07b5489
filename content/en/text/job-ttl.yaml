Keeping:
  saw: Job `{job}` has finished.
  rule: "`ttlSecondsAfterFinished` keeps it for {seconds} s."
  did: Set a timer.
Expired:
  saw: Job `{job}` finished {seconds} s ago.
  rule: Its Pods and their logs go with it.
  did: Deleted it.
