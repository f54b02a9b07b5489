Furnished:
  saw: Namespace `{name}` lacks something that its Pods need.
  rule: Every namespace has a default ServiceAccount and the cluster's root certificate.
  did: Created `{added}`.
Pausing:
  saw: Namespace `{name}` has been deleted, and takes no new objects.
  rule: The controller waits 5 s, in case some request is still on its way.
  did: Set a timer.
Emptying:
  saw: "{left} {left|object is|objects are} still in namespace `{name}`."
  rule: A namespace stays Terminating until it is empty. Its Pods go first.
  did: Deleted what it could, and will look again.
Emptied:
  saw: No Pod is left in namespace `{name}`.
  rule: Everything else in it can now go, and then the namespace itself.
  did: Emptied it and removed its finalizer.
