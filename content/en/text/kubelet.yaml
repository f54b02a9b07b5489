NoRoom:
  saw: This Pod names `{node}` itself, so no scheduler checked that it fits.
  math: |
    {requested} :: the `{resource}` that it requests
    {used} :: already requested on the node
    {capacity} :: all that the node has
  did: Refused it. The Pod is `Failed`, and will not be tried on another node.
Misplaced:
  saw: "This Pod names `{node}` itself, but breaks a rule there: {why}."
  rule: The kubelet repeats some of the scheduler's checks before it takes a Pod.
  did: Refused it. The Pod is `Failed`.
MountFailed:
  saw: "Volume `{volume}` cannot be set up: `{error}`."
  rule: No container starts until every volume is mounted.
  did: Left the Pod waiting, and will try again in {retry} s.
Mounted:
  saw: Everything that the Pod's volumes need now exists.
  rule: Volumes are mounted before any container starts.
  did: Mounted them.
VolumeRefreshed:
  saw: The source of volume `{volume}` has changed.
  rule: Mounted files follow their source after a minute or so. Environment variables and `subPath` mounts never do.
  did: Rewrote the files. No container is restarted.

Pull:
  saw: Container `{container}` needs `{image}`, which `{node}` does not have.
  rule: Each node keeps its own copy of an image.
  did: Began to pull it.
PullAlways:
  saw: Container `{container}` needs `{image}`, and its `imagePullPolicy` is `Always`.
  rule: A tag can be moved, so the registry is asked at every start.
  did: Began to pull it.
Cached:
  saw: Container `{container}` needs `{image}`, which `{node}` already has.
  rule: "With `imagePullPolicy: {policy}`, the node's copy is used without asking the registry."
  did: Began to start the container.
PullFailed:
  saw: "The registry did not hand over `{image}`: `{error}`."
  math: |
    {back_off} s :: the least wait before the next pull; it doubles up to 300 s
    {retry} s :: how often the kubelet looks again
  did: Reported `ErrImagePull`. It never gives up.
PullBackOff:
  saw: The last pull of `{image}` failed.
  math: |
    {waited} s :: since that pull
    {back_off} s :: the back-off
  did: Did not pull yet, and reported `ImagePullBackOff`.
CannotCreate:
  saw: "Container `{container}` cannot be created: `{error}`."
  rule: The kubelet cannot mend a spec. It can only try again.
  did: Reported `{reason}`, and will try again in {retry} s.

StartedInit:
  saw: It is the turn of init container `{container}`.
  rule: Init containers run one at a time, and each must succeed before the next container starts.
  did: Started it.
Started:
  saw: The image of `{container}` is on the node.
  rule: "{probed|It has a probe, and is not ready until that passes.|With no readiness probe, it counts as ready as soon as it runs.}"
  did: Started the container.
Restarted:
  saw: Container `{container}` is due to run again.
  rule: A restart keeps the Pod, with its name, UID, address and volumes. Files outside volumes are lost.
  did: Started it afresh. `RESTARTS` is now {restarts}.
PostStartDone:
  saw: The `postStart` hook of `{container}` has finished.
  rule: A container is not reported as running until its hook has.
  did: Reported it as running.
HookFailed:
  saw: "The `{hook}` hook of `{container}` failed: `{error}`."
  rule: A hook is not tried twice.
  did: Went on to stop the container.
ImageChanged:
  saw: Container `{container}` runs `{old}`, but the Pod now asks for `{new}`.
  rule: An image is one of the few things that can be changed on a live Pod.
  did: Began to stop the container, to restart it in the same Pod.

InitDone:
  saw: Init container `{container}` exited with code 0.
  rule: An init container that has succeeded does not run again.
  did: Moved on to the next container.
OutOfMemory:
  saw: Container `{container}` wanted more memory than the {limit} that it may have.
  rule: Too little CPU slows a container down. Too little memory kills it.
  did: Recorded `OOMKilled`, with exit code 137.
Exited:
  saw: Container `{container}` exited with code {code}.
  rule: "With `restartPolicy: {policy}` it runs again: the first time at once, and after that with a growing wait."
  did: Marked it as not ready, to be restarted in the same Pod.
Finished:
  saw: Container `{container}` exited with code {code}.
  rule: "With `restartPolicy: {policy}`, this exit is final."
  did: Recorded the exit, and left the container stopped.
CrashBackOff:
  saw: Container `{container}` has stopped again, after {restarts} {restarts|restart|restarts}.
  math: |
    {back_off} s :: the back-off; it doubles from 10 s up to 300 s
    {retry} s :: how often the kubelet looks again
    {left} s :: until the first look after the back-off
  did: Held the restart back. This wait is `CrashLoopBackOff`.

StartupPassed:
  saw: The startup probe of `{container}` passed, {seconds} s after it started.
  rule: The other probes wait for this one, and it never runs again.
  did: Began the readiness and liveness probes, if there are any.
Ready:
  saw: The readiness probe of `{container}` passed {threshold|once|often enough in a row}.
  rule: A Pod is ready when all its containers are, and only a ready Pod gets a Service's traffic.
  did: Marked the container as ready.
ProbeFailed:
  saw: "The `{probe}` of `{container}` failed: `{error}`."
  math: |
    {failures} :: {failures|failure|failures} in a row
    {threshold} :: `failureThreshold`
  did: Recorded the failure, and changed nothing yet.
Unready:
  saw: "The readiness probe of `{container}` failed: `{error}`."
  math: |
    {threshold} :: {threshold|failure|failures} in a row, which is `failureThreshold`
    {period} s :: between probes
  did: Marked the container as not ready. It is not restarted.
StillUnready:
  saw: "The readiness probe of `{container}` failed: `{error}`."
  rule: Failing this probe keeps traffic away, and never restarts a container.
  did: Left it not ready, and will probe again in {period} s.
ProbeKills:
  saw: "The `{probe}` of `{container}` failed: `{error}`."
  math: |
    {threshold} :: {threshold|failure|failures} in a row, which is `failureThreshold`
    {threshold} × {period} s = {budget} s :: about how long the probe lets a container fail
  did: Began to stop the container.
ProbeBroken:
  saw: "The `{probe}` of `{container}` names a port that the container does not declare: `{error}`."
  rule: A probe that cannot be carried out neither passes nor fails.
  did: Recorded the error.
GateClosed:
  saw: Every container is ready, but the condition `{gate}` is not `True`.
  rule: A Pod is ready only when its readiness gates are too. Something other than the kubelet has to set them.
  did: Left the Pod not ready.

Deleted:
  saw: The Pod has a `deletionTimestamp`.
  rule: Its containers have {grace} s for their `preStop` hooks and for SIGTERM together.
  did: Began to stop the Pod.
Vanished:
  saw: The API server has written this Pod off without waiting for its containers.
  rule: Removing the object does not end the processes. They still get up to {grace} s.
  did: Began to stop them.
DeadlineExceeded:
  saw: The Pod has been on its node for {seconds} s.
  rule: That is its `activeDeadlineSeconds`.
  did: Began to stop it. It will be `Failed`.
PreStop:
  saw: Container `{container}` has a `preStop` hook.
  rule: SIGTERM waits for the hook, and the hook's time comes out of the {grace} s of grace.
  did: Began the hook. The container runs on meanwhile.
Sigterm:
  saw: Container `{container}` has to stop.
  math: |
    {grace} s :: the grace period
    {used} s :: used so far
    {left} s :: until SIGKILL, and never less than 2 s
  did: Sent SIGTERM to its PID 1.
Sigkill:
  saw: Container `{container}` is still running after {grace} s.
  rule: PID 1 ignores SIGTERM unless it has a handler for it. Nothing can ignore SIGKILL.
  did: Sent SIGKILL.
Stopped:
  saw: Container `{container}` has stopped, with exit code {code}.
  rule: 0 is a clean exit. 137 is 128 + 9, the number of SIGKILL.
  did: Recorded the exit.
Concluded:
  saw: None of the Pod's containers will run again.
  rule: A Pod has succeeded if every container exited with code 0.
  did: Freed its address and its volumes. Its phase is `{phase}`.
Removed:
  saw: Nothing of the deleted Pod is left on the node.
  rule: The object stays until the kubelet confirms this.
  did: Removed the Pod from the API server.
HeldByFinalizers:
  saw: Nothing of the deleted Pod is left on the node, but it still has {finalizers|a finalizer|finalizers}, `{finalizers}`.
  rule: An object stays until its last finalizer is taken off.
  did: Confirmed that the containers are gone, and left the rest to whoever owns the {finalizers|finalizer|finalizers}.

Reported:
  saw: The Pod's status no longer matches what is on the node.
  rule: The kubelet is the source of truth for a Pod's containers.
  did: Wrote the status anew.
CutOff:
  saw: "`{node}` cannot reach the API server."
  rule: Its containers run on, but it hears of no change and reports none.
  did: Went on with what it last knew.
