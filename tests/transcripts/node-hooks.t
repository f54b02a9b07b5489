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
$ sleep 13
$ kubectl get pods
$ kubectl logs warming
$ kubectl set image pod/swap app=nginx:1.26
$ kubectl delete pod deaf trap pause long-hook bad-stop unborn --wait=false
$ sleep 7
$ kubectl get pod deaf trap pause long-hook bad-stop unborn
$ sleep 16
$ kubectl get pods
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.phase} {.status.observedGeneration} {..containerStatuses[0].image} {..state.terminated.exitCode}{"\n"}{end}'
$ kubectl get events --field-selector reason=Killing -o custom-columns=POD:.involvedObject.name,REASON:.reason,MESSAGE:.message --no-headers | tr -s ' ' | sort -u
$ kubectl get events --field-selector type=Warning -o custom-columns=POD:.involvedObject.name,REASON:.reason,MESSAGE:.message --no-headers | grep Hook | tr -s ' ' | sort -u
$ kubectl get pod trap -o jsonpath='{.status}'
