# Init containers, sidecars and restart policies; the order in which they start and stop.
$ kubectl apply -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: side}
> spec:
>   volumes: [{name: shared, emptyDir: {}}]
>   terminationGracePeriodSeconds: 20
>   initContainers:
>   - name: prepare
>     image: busybox:1.36
>     command: [sh, -c, 'echo prepared > /shared/log']
>     volumeMounts: [{name: shared, mountPath: /shared}]
>   - name: shipper
>     image: busybox:1.36
>     restartPolicy: Always
>     command: [sh, -c, 'trap "echo shipper stops; sleep 12; exit 0" TERM; tail -f /shared/log & wait']
>     volumeMounts: [{name: shared, mountPath: /shared}]
>   containers:
>   - name: app
>     image: busybox:1.36
>     command: [sh, -c, 'trap "sleep 4; echo app stops >> /shared/log; sleep 3; exit 0" TERM; echo serving >> /shared/log; sleep 3600 & wait']
>     volumeMounts: [{name: shared, mountPath: /shared}]
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: batch}
> spec:
>   restartPolicy: Never
>   initContainers: [{name: proxy, image: "nginx:1.25", restartPolicy: Always}]
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       sleep 2
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: gated}
> spec:
>   initContainers:
>   - {name: proxy, image: "nginx:1.25", restartPolicy: Always, startupProbe: {tcpSocket: {port: 81}, failureThreshold: 99}}
>   containers:
>   - name: app
>     image: nginx:1.25
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: init-fails}
> spec:
>   restartPolicy: Never
>   initContainers: [{name: check, image: "busybox:1.36", command: [sh, -c, "exit 4"]}]
>   containers:
>   - name: app
>     image: nginx:1.25
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: second-try}
> spec:
>   restartPolicy: OnFailure
>   volumes: [{name: state, emptyDir: {}}]
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       [ -f /state/tried ] || { touch /state/tried; echo no database > /dev/termination-log; exit 1; }
>     volumeMounts: [{name: state, mountPath: /state}]
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: last-words}
> spec:
>   restartPolicy: Never
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       echo disk full; exit 2
>     terminationMessagePolicy: FallbackToLogsOnError
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: no-program}
> spec:
>   restartPolicy: Never
>   containers:
>   - name: app
>     image: busybox:1.36
>     command: [nosuch]
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: late}
> spec:
>   activeDeadlineSeconds: 8
>   containers:
>   - name: app
>     image: nginx:1.25
> EOF
pod/side created
pod/batch created
pod/gated created
pod/init-fails created
pod/second-try created
pod/last-words created
pod/no-program created
pod/late created
$ sleep 22
$ kubectl get pods
NAME         READY   STATUS       RESTARTS   AGE
batch        0/2     Completed    0          23s
gated        0/2     Init:0/1     0          23s
init-fails   0/1     Init:Error   0          23s
last-words   0/1     Error        0          23s
late         0/1     Completed    0          23s
no-program   0/1     Error        0          23s
second-try   0/1     Completed    1          23s
side         2/2     Running      0          23s
$ kubectl get pod batch -o jsonpath='{.status.phase} {.status.reason}{"\n"}{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
Succeeded 
PodReadyToStartContainers=False  
Initialized=True PodCompleted 
Ready=False PodCompleted 
ContainersReady=False PodCompleted 
PodScheduled=True  
$ kubectl get pod gated -o jsonpath='{.status.phase} {.status.reason}{"\n"}{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
Pending 
PodReadyToStartContainers=True  
Initialized=False ContainersNotInitialized containers with incomplete status: [proxy]
Ready=False ContainersNotReady containers with unready status: [proxy app]
ContainersReady=False ContainersNotReady containers with unready status: [proxy app]
PodScheduled=True  
$ kubectl get pod init-fails -o jsonpath='{.status.phase} {.status.reason}{"\n"}{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
Failed 
PodReadyToStartContainers=False  
Initialized=False ContainersNotInitialized containers with incomplete status: [check]
Ready=False PodFailed 
ContainersReady=False PodFailed 
PodScheduled=True  
$ kubectl get pod late -o jsonpath='{.status.phase} {.status.reason}{"\n"}{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
Failed DeadlineExceeded
PodReadyToStartContainers=False  
Initialized=True  
Ready=False PodFailed 
ContainersReady=False PodFailed 
PodScheduled=True  
$ kubectl get pod second-try last-words -o jsonpath='{..terminated.message}'
disk full
$ kubectl get pod side -o jsonpath='{range .status.initContainerStatuses[*]}{.name} ready={.ready} started={.started}{"\n"}{end}'
prepare ready=true started=false
shipper ready=true started=true
$ kubectl logs init-fails -c app
Error from server (BadRequest): container "app" in pod "init-fails" is waiting to start: PodInitializing
[1]
$ kubectl logs no-program
env: can't execute 'nosuch': No such file or directory
$ kubectl delete pod side --wait=false
pod "side" deleted from default namespace
$ sleep 13
$ kubectl logs side -c shipper
prepared
serving
app stops
shipper stops
$ kubectl get pod side
NAME   READY   STATUS        RESTARTS   AGE
side   2/2     Terminating   0          38s
$ kubectl wait --for=delete pod/side --timeout=30s
pod/side condition met
