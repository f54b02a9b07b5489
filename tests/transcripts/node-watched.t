# Every state that a watch sees, as a Pod starts, stops, completes and crashes.
$ timeout 14 kubectl get pods -w --no-headers > seen &
$ sleep 2
$ kubectl run web --image=nginx:1.25 >/dev/null
$ wait; awk '{print $2, $3, $4}' seen
0/1 Pending 0
0/1 Pending 0
0/1 ContainerCreating 0
1/1 Running 0
$ timeout 10 kubectl get pods -w --no-headers > seen &
$ sleep 2
$ kubectl delete pod web >/dev/null
$ wait; awk '{print $2, $3, $4}' seen
1/1 Running 0
1/1 Terminating 0
1/1 Terminating 0
0/1 Completed 0
0/1 Completed 0
0/1 Completed 0
$ timeout 20 kubectl get pods -w --no-headers > seen &
$ sleep 2
$ kubectl apply -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: task}
> spec:
>   restartPolicy: Never
>   initContainers: [{name: first, image: "busybox:1.36", command: [sleep, "3"]}]
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       sleep 4
> EOF
pod/task created
$ wait; awk '{print $2, $3, $4}' seen
0/1 Pending 0
0/1 Pending 0
0/1 Init:0/1 0
0/1 Init:0/1 0
0/1 PodInitializing 0
1/1 Running 0
0/1 Completed 0
0/1 Completed 0
$ kubectl delete pod task
pod "task" deleted from default namespace
$ timeout 20 kubectl get pods -w --no-headers > seen &
$ sleep 2
$ kubectl run crash --image=busybox:1.36 -- sh -c 'sleep 4; exit 1' >/dev/null
$ wait; awk '{print $2, $3, $4}' seen
0/1 Pending 0
0/1 Pending 0
0/1 ContainerCreating 0
1/1 Running 0
0/1 Error 0
1/1 Running 1
0/1 Error 1
