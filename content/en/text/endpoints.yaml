Listed:
  saw: Service `{service}` or one of the Pods that it selects changed.
  math: |
    {selected} :: selected
    − {unready} :: not ready
    − {terminating} :: terminating
    = {ready} :: may take traffic
  did: Brought the Service's EndpointSlices up to date.
Unmatched:
  saw: No Pod has the labels `{selector}` that Service `{service}` selects.
  rule: A Service finds Pods by their labels alone. It knows nothing of Deployments.
  did: Left its EndpointSlice empty.
Dropped:
  saw: Service `{service}` is gone.
  rule: Its Endpoints object has no owner reference, so the garbage collector would not take it.
  did: Deleted that.
