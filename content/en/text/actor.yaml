name:
  deployment: Deployment controller
  replicaset: ReplicaSet controller
  scheduler: Scheduler
  kubelet: Kubelet
  garbage-collector: Garbage collector
  namespace: Namespace controller
  quota: Quota controller
  endpoints: EndpointSlice controller
  proxy: kube-proxy
  node: Node controller
  taint-eviction: Taint eviction controller
  pod-gc: Pod collector
  disruption: Disruption controller
  statefulset: StatefulSet controller
  daemonset: DaemonSet controller
  cronjob: CronJob controller
  job: Job controller
  autoscaler: Autoscaler
  volumes: Volume controller
  job-ttl: Job TTL controller
role:
  deployment: Keeps one ReplicaSet for each template, and moves replicas from the old ones to the new. It never touches a Pod.
  replicaset: Keeps the number of Pods that a ReplicaSet wants, by creating and deleting them. It knows nothing of versions.
  scheduler: Chooses a node for each Pod that has none. It starts nothing.
  kubelet: One runs on each node. It starts, probes, restarts and stops the containers of the Pods bound there.
  garbage-collector: Deletes objects whose owners are gone.
  namespace: Empties a namespace that is being deleted, and then lets it go.
  quota: Adds up what a namespace uses, so that the API server can refuse what would exceed its quota.
  endpoints: Lists the Pods that each Service selects, and which of them are ready.
  proxy: Turns a Service's endpoints into the rules that route its connections. It hears of each change a little late.
  node: Notices when a node stops reporting, marks it and its Pods as not ready, and taints it.
  taint-eviction: Deletes the Pods on a node with a `NoExecute` taint, once their toleration runs out.
  pod-gc: Removes the Pods that no kubelet will ever finish off, such as those of a node that is gone.
  disruption: Works out how many evictions each PodDisruptionBudget allows at the moment.
  statefulset: Keeps numbered Pods, each with its own name and claims, and creates, updates and removes them in order.
  daemonset: Keeps one Pod on each node that should have one.
  cronjob: Creates a Job each time that a schedule comes due, and clears old ones away.
  job: Runs Pods until enough have succeeded, or too many have failed.
  autoscaler: Compares what Pods use with a target, and sets their workload's `replicas` to match.
  volumes: Provisions a volume for each claim, and binds the two.
  job-ttl: Deletes a finished Job once its `ttlSecondsAfterFinished` has passed.
