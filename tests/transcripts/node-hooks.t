# postStart and preStop hooks, SIGTERM and PID 1, and an image changed on a live Pod. Finalizers keep the outcomes in sight.
$ kubectl apply -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: warming}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     lifecycle: {postStart: {sleep: {seconds: 22}}}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: bad-start}
> spec:
>   restartPolicy: Never
>   terminationGracePeriodSeconds: 1
>   containers:
>   - name: app
>     image: busybox:1.36
>     command: [sleep, "3600"]
>     lifecycle: {postStart: {exec: {command: [sh, -c, "sleep 1; exit 2"]}}}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: deaf, finalizers: [example.com/hold]}
> spec:
>   terminationGracePeriodSeconds: 14
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       sleep 3600
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: trap, finalizers: [example.com/hold]}
> spec:
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       trap "echo draining; exit 7" TERM; while true; do sleep 1; done
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: pause, finalizers: [example.com/hold]}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     lifecycle: {preStop: {sleep: {seconds: 14}}}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: long-hook, finalizers: [example.com/hold]}
> spec:
>   terminationGracePeriodSeconds: 14
>   containers:
>   - name: app
>     image: nginx:1.25
>     lifecycle: {preStop: {exec: {command: [sleep, "600"]}}}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: bad-stop, finalizers: [example.com/hold]}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     lifecycle: {preStop: {exec: {command: ["false"]}}}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: unborn, finalizers: [example.com/hold]}
> spec:
>   containers:
>   - name: app
>     image: nginx:0.0
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: swap}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
> EOF
pod/warming created
pod/bad-start created
pod/deaf created
pod/trap created
pod/pause created
pod/long-hook created
pod/bad-stop created
pod/unborn created
pod/swap created
$ sleep 13
$ kubectl get pods
NAME        READY   STATUS              RESTARTS   AGE
bad-start   0/1     Error               0          16s
bad-stop    1/1     Running             0          15s
deaf        1/1     Running             0          16s
long-hook   1/1     Running             0          15s
pause       1/1     Running             0          16s
swap        1/1     Running             0          15s
trap        1/1     Running             0          16s
unborn      0/1     ErrImagePull        0          15s
warming     0/1     ContainerCreating   0          16s
$ kubectl logs warming
Error from server (BadRequest): container "app" in pod "warming" is waiting to start: ContainerCreating
[1]
$ kubectl set image pod/swap app=nginx:1.26
pod/swap image updated
$ kubectl delete pod deaf trap pause long-hook bad-stop unborn --wait=false
pod "deaf" deleted from default namespace
pod "trap" deleted from default namespace
pod "pause" deleted from default namespace
pod "long-hook" deleted from default namespace
pod "bad-stop" deleted from default namespace
pod "unborn" deleted from default namespace
$ sleep 7
$ kubectl get pod deaf trap pause long-hook bad-stop unborn
NAME        READY   STATUS                   RESTARTS   AGE
deaf        1/1     Terminating              0          27s
trap        0/1     Error                    0          27s
pause       1/1     Terminating              0          27s
long-hook   1/1     Terminating              0          26s
bad-stop    0/1     Completed                0          26s
unborn      0/1     ContainerStatusUnknown   0          26s
$ sleep 16
$ kubectl get pods
NAME        READY   STATUS                   RESTARTS      AGE
bad-start   0/1     Error                    0             44s
bad-stop    0/1     Completed                0             43s
deaf        0/1     Error                    0             44s
long-hook   0/1     Completed                0             43s
pause       0/1     Completed                0             44s
swap        1/1     Running                  1 (27s ago)   43s
trap        0/1     Error                    0             44s
unborn      0/1     ContainerStatusUnknown   0             43s
warming     1/1     Running                  0             44s
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.phase} {.status.observedGeneration} {..containerStatuses[0].image} {..state.terminated.exitCode}{"\n"}{end}'
bad-start Failed 1 busybox:1.36 137
bad-stop Succeeded 2 nginx:1.25 0
deaf Failed 2 busybox:1.36 137
long-hook Succeeded 2 nginx:1.25 0
pause Succeeded 2 nginx:1.25 0
swap Running 2 nginx:1.26 
trap Failed 2 busybox:1.36 7
unborn Failed 2 nginx:0.0 137
warming Running 1 nginx:1.25 
$ kubectl get events --field-selector reason=Killing -o custom-columns=POD:.involvedObject.name,REASON:.reason,MESSAGE:.message --no-headers | tr -s ' ' | sort -u
bad-start Killing FailedPostStartHook
bad-stop Killing Stopping container app
deaf Killing Stopping container app
long-hook Killing Stopping container app
pause Killing Stopping container app
swap Killing Container app definition changed, will be restarted
trap Killing Stopping container app
$ kubectl get events --field-selector type=Warning -o custom-columns=POD:.involvedObject.name,REASON:.reason,MESSAGE:.message --no-headers | grep Hook | tr -s ' ' | sort -u
bad-start FailedPostStartHook PostStartHook failed
bad-stop FailedPreStopHook PreStopHook failed
long-hook FailedPreStopHook PreStopHook failed
$ kubectl get pod trap -o jsonpath='{.status}'
{"conditions":[{"lastProbeTime":null,"lastTransitionTime":"2027-01-02T08:55:53Z","observedGeneration":2,"status":"False","type":"PodReadyToStartContainers"},{"lastProbeTime":null,"lastTransitionTime":"2027-01-02T08:55:34Z","observedGeneration":2,"status":"True","type":"Initialized"},{"lastProbeTime":null,"lastTransitionTime":"2027-01-02T08:55:53Z","observedGeneration":2,"reason":"PodFailed","status":"False","type":"Ready"},{"lastProbeTime":null,"lastTransitionTime":"2027-01-02T08:55:53Z","observedGeneration":2,"reason":"PodFailed","status":"False","type":"ContainersReady"},{"lastProbeTime":null,"lastTransitionTime":"2027-01-02T08:55:34Z","observedGeneration":2,"status":"True","type":"PodScheduled"}],"containerStatuses":[{"containerID":"sim://395747a431b8e4334057f0028532779079966d364d2f9bd4b7e2bcca7da7e775","image":"busybox:1.36","imageID":"sha256:ab512471e34f10e894cfa69eec441e1412a1c418f681cdb04b15c219c8b1dd67","lastState":{},"name":"app","ready":false,"resources":{},"restartCount":0,"started":false,"state":{"terminated":{"containerID":"sim://395747a431b8e4334057f0028532779079966d364d2f9bd4b7e2bcca7da7e775","exitCode":7,"finishedAt":"2027-01-02T08:55:52Z","reason":"Error","startedAt":"2027-01-02T08:55:37Z"}},"volumeMounts":[{"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount","name":"kube-api-access-zh9w9","readOnly":true,"recursiveReadOnly":"Disabled"}]}],"hostIP":"172.18.0.11","hostIPs":[{"ip":"172.18.0.11"}],"observedGeneration":2,"phase":"Failed","podIP":"10.244.1.4","podIPs":[{"ip":"10.244.1.4"}],"qosClass":"BestEffort","startTime":"2027-01-02T08:55:34Z"}
