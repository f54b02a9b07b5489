# kubectl logs: choosing Pods and containers, cutting and following the output.
$ kubectl apply -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: pair, labels: {app: pair}}
> spec:
>   terminationGracePeriodSeconds: 1
>   initContainers: [{name: setup, image: "busybox:1.36", command: [echo, set up]}]
>   containers:
>   - {name: app, image: "busybox:1.36", command: [sh, -c, 'seq 12; sleep 3600']}
>   - {name: helper, image: "busybox:1.36", command: [sh, -c, 'echo helping >&2; sleep 3600']}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: chosen, annotations: {kubectl.kubernetes.io/default-container: second}}
> spec:
>   containers:
>   - {name: first, image: "busybox:1.36", command: [sh, -c, 'echo first; sleep 3600']}
>   - {name: second, image: "busybox:1.36", command: [sh, -c, 'echo second; sleep 3600']}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: unplaced}
> spec:
>   nodeSelector: {disk: none}
>   containers:
>   - name: app
>     image: nginx:1.25
> EOF
pod/pair created
pod/chosen created
pod/unplaced created
$ kubectl create deployment talk --image=busybox:1.36 --replicas=2 -- sh -c 'seq 12; sleep 3600'
deployment.apps/talk created
$ kubectl create deployment one --image=busybox:1.36 -- sh -c 'echo alone; sleep 3600'
deployment.apps/one created
$ sleep 14
$ kubectl logs pair --tail=2
Defaulted container "app" out of: app, helper, setup (init)
11
12
$ kubectl logs pod/pair helper
helping
$ kubectl logs pair -c nope
error: container nope is not valid for pod pair
[1]
$ kubectl logs pair app -c app
error: only one of -c or an inline [CONTAINER] arg is allowed
[1]
$ kubectl logs chosen
second
$ kubectl logs pair --all-containers --prefix --tail=1 | sort
[pod/pair/app] 12
[pod/pair/helper] helping
[pod/pair/setup] set up
$ kubectl logs pair -c app --limit-bytes=5
1
2
3
$ kubectl logs pair -c helper --timestamps
2027-01-02T08:44:23.378667000Z helping
$ kubectl logs pair -c app --since=2s
$ kubectl logs pair -c helper --since=1h
helping
$ kubectl logs pair -c app --tail=0
$ kubectl logs pair --tail=-5
error: --tail must be greater than or equal to -1
[1]
$ kubectl logs pair --all-containers -c app
error: --all-containers=true should not be specified with container name app
[1]
$ kubectl logs pair --since=1h --since-time=2020-01-01T00:00:00Z
error: at most one of `sinceTime` or `sinceSeconds` may be specified
[1]
$ kubectl logs pair -c helper --since-time=2020-01-01T00:00:00Z
helping
$ kubectl logs pair --since-time=yesterday
error: parsing time "yesterday" as "2006-01-02T15:04:05Z07:00": cannot parse "yesterday" as "2006"
[1]
$ kubectl logs -l app=talk | wc -l
20
$ kubectl logs -l app=talk --tail=1 --prefix | sort
[pod/talk-6956fc7d87-822nq/busybox] 12
[pod/talk-6956fc7d87-s7lbp/busybox] 12
$ kubectl logs -l app=pair --tail=1
Defaulted container "app" out of: app, helper, setup (init)
12
$ kubectl logs -l app=none
No resources found in default namespace.
$ kubectl logs pair -l app=pair
error: only a selector (-l) or a POD name is allowed
See 'kubectl logs -h' for help and examples
[1]
$ kubectl logs deployment/talk --tail=1
Found 2 pods, using pod/talk-6956fc7d87-s7lbp
12
$ kubectl logs deploy/one
alone
$ kubectl logs deploy/talk --all-pods --tail=1
[pod/talk-6956fc7d87-822nq/busybox] 12
[pod/talk-6956fc7d87-s7lbp/busybox] 12
$ kubectl logs svc/kubernetes
error: cannot get the logs from *v1.Service: invalid service 'kubernetes': Service is defined without a selector
[1]
$ kubectl logs cm/kube-root-ca.crt
error: cannot get the logs from *v1.ConfigMap: selector for *v1.ConfigMap not implemented
[1]
$ kubectl logs
error: expected 'logs [-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]'.
POD or TYPE/NAME is a required argument for the logs command
See 'kubectl logs -h' for help and examples
[1]
$ kubectl logs a b c
error: expected 'logs [-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]'.
POD or TYPE/NAME is a required argument for the logs command
See 'kubectl logs -h' for help and examples
[1]
$ kubectl logs missing
error: error from server (NotFound): pods "missing" not found in namespace "default"
[1]
$ kubectl logs deploy/missing
error: error from server (NotFound): deployments.apps "missing" not found in namespace "default"
[1]
$ kubectl logs unplaced
$ kubectl logs pair -n nowhere
error: error from server (NotFound): namespaces "nowhere" not found in namespace "nowhere"
[1]
$ kubectl scale deploy/one --replicas=0
deployment.apps/one scaled
$ kubectl delete pod -l app=one --force 2>/dev/null
pod "one-7647564877-xzdcw" force deleted from default namespace
$ kubectl logs deploy/one --pod-running-timeout=2s
error: timed out waiting for the condition
[1]
$ kubectl run count --image=busybox:1.36 --restart=Never -- sh -c 'for i in 1 2 3; do echo $i; sleep 3; done'
pod/count created
$ kubectl wait --for=condition=Ready pod/count --timeout=60s
pod/count condition met
$ kubectl logs -f count
1
2
3
$ kubectl exec pair
error: you must specify at least one command for the container
[1]
$ kubectl exec pair ls
error: exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead
See 'kubectl exec -h' for help and examples
[1]
$ kubectl exec
error: pod, type/name or --filename must be specified
[1]
$ kubectl exec missing -- ls
Error from server (NotFound): pods "missing" not found
[1]
$ kubectl exec pair -c nope -- ls
Error from server (BadRequest): container nope is not valid for pod pair
[1]
$ kubectl exec unplaced -- ls
Error from server (BadRequest): pod unplaced does not have a host assigned
[1]
$ sleep 5
$ kubectl exec count -- ls
error: cannot exec into a container in a completed pod; current phase is Succeeded
[1]
