Intolerant:
  saw: The node of Pod `{pod}` has the taint `{taint}`.
  rule: A Pod with no toleration for a NoExecute taint may not stay at all.
  did: Deleted the Pod.
Tolerating:
  saw: The node of Pod `{pod}` has the taint `{taint}`, which the Pod bears for a time.
  math: |
    {seconds} s :: its `tolerationSeconds`
    − {passed} s :: have passed
    = {left} s :: left
  did: Set a timer. Until then the Pod counts, so nothing replaces it.
Expired:
  saw: Pod `{pod}` has borne the taint `{taint}` for its {seconds} s.
  rule: A deleted Pod stays Terminating until its kubelet confirms that it has stopped.
  did: Deleted the Pod.
Reprieved:
  saw: The taint that Pod `{pod}` was bearing has gone.
  rule: A node that comes back in time keeps its Pods.
  did: Cancelled the timer.
