name:
  deployment: Deployment controller
  replicaset: ReplicaSet controller
  scheduler: Scheduler
  kubelet: Kubelet
  garbage-collector: Garbage collector
  namespace: Namespace controller
  quota: Quota controller
role:
  deployment: Keeps one ReplicaSet for each template, and moves replicas from the old ones to the new. It never touches a Pod.
  replicaset: Keeps the number of Pods that a ReplicaSet wants, by creating and deleting them. It knows nothing of versions.
  scheduler: Chooses a node for each Pod that has none. It starts nothing.
  kubelet: One runs on each node. It starts, probes, restarts and stops the containers of the Pods bound there.
  garbage-collector: Deletes objects whose owners are gone.
  namespace: Empties a namespace that is being deleted, and then lets it go.
  quota: Adds up what a namespace uses, so that the API server can refuse what would exceed its quota.
