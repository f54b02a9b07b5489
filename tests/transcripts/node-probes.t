# Each kind of probe, the ways in which it fails, and readiness that comes and goes.
$ kubectl apply -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: refused}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     readinessProbe: {httpGet: {path: /ready, port: 8080}, periodSeconds: 2}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: named}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     ports: [{name: http, containerPort: 80}]
>     readinessProbe: {tcpSocket: {port: http}, periodSeconds: 2}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: misnamed}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     readinessProbe: {httpGet: {port: http}, periodSeconds: 2}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: any-image}
> spec:
>   containers:
>   - name: app
>     image: shop/api:2
>     ports: [{containerPort: 3000}]
>     readinessProbe: {httpGet: {path: /any, port: 3000}, periodSeconds: 2}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: delayed}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     readinessProbe: {httpGet: {port: 80}, initialDelaySeconds: 5, periodSeconds: 25}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: slow-probe}
> spec:
>   terminationGracePeriodSeconds: 1
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       sleep 3600
>     readinessProbe: {exec: {command: [sleep, "5"]}, periodSeconds: 4}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: no-file}
> spec:
>   terminationGracePeriodSeconds: 1
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       sleep 3600
>     readinessProbe: {exec: {command: [cat, /tmp/ready]}, periodSeconds: 2}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: httpd}
> spec:
>   terminationGracePeriodSeconds: 1
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       mkdir /www; echo ok > /www/health; httpd -p 8080 -h /www; sleep 22; rm /www/health; sleep 3600
>     readinessProbe: {httpGet: {path: /health, port: 8080}, initialDelaySeconds: 2, periodSeconds: 2, failureThreshold: 2}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: never-starts}
> spec:
>   restartPolicy: Never
>   containers:
>   - name: app
>     image: nginx:1.25
>     startupProbe: {httpGet: {path: /missing, port: 80}, initialDelaySeconds: 2, periodSeconds: 2, failureThreshold: 2}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: gate}
> spec:
>   readinessGates: [{conditionType: example.com/balanced}]
>   containers:
>   - name: app
>     image: nginx:1.25
> EOF
pod/refused created
pod/named created
pod/misnamed created
pod/any-image created
pod/delayed created
pod/slow-probe created
pod/no-file created
pod/httpd created
pod/never-starts created
pod/gate created
$ sleep 17
$ kubectl get pods
NAME           READY   STATUS      RESTARTS   AGE
any-image      1/1     Running     0          19s
delayed        0/1     Running     0          19s
gate           1/1     Running     0          17s
httpd          1/1     Running     0          18s
misnamed       0/1     Running     0          19s
named          1/1     Running     0          19s
never-starts   0/1     Completed   0          18s
no-file        0/1     Running     0          18s
refused        0/1     Running     0          19s
slow-probe     0/1     Running     0          18s
$ kubectl get pod gate -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
PodReadyToStartContainers=True  
Initialized=True  
Ready=False ReadinessGatesNotReady corresponding condition of pod readiness gate "example.com/balanced" does not exist.
ContainersReady=True  
PodScheduled=True  
$ sleep 20
$ kubectl get pod delayed httpd
NAME      READY   STATUS    RESTARTS   AGE
delayed   1/1     Running   0          40s
httpd     0/1     Running   0          39s
$ kubectl get events --field-selector reason=Unhealthy -o custom-columns=POD:.involvedObject.name,REASON:.reason,MESSAGE:.message --no-headers | grep -v -e any-image -e '^named' -e 'not running' | tr -s ' ' | sort -u

httpd Unhealthy Readiness probe failed: HTTP probe failed with statuscode: 404
misnamed Unhealthy Readiness probe errored and resulted in unknown state: strconv.Atoi: parsing "http": invalid syntax
never-starts Unhealthy Startup probe failed: HTTP probe failed with statuscode: 404
no-file Unhealthy Readiness probe failed: cat: can't open '/tmp/ready': No such file or directory
refused Unhealthy Readiness probe failed: Get "http://10.244.2.3:8080/ready": dial tcp 10.244.2.3:8080: connect: connection refused
slow-probe Unhealthy Readiness probe failed: command timed out: "sleep 5" timed out after 1s
$ kubectl get events --field-selector reason=Killing -o custom-columns=POD:.involvedObject.name,REASON:.reason,MESSAGE:.message --no-headers | tr -s ' ' | sort -u
never-starts Killing Stopping container app
$ kubectl run eager --image=nginx:1.25 --overrides='{"spec":{"containers":[{"name":"eager","image":"nginx:1.25","livenessProbe":{"tcpSocket":{"port":81},"periodSeconds":2,"failureThreshold":2}}]}}'
pod/eager created
$ kubectl wait --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CrashLoopBackOff pod/eager --timeout=60s
pod/eager condition met
$ kubectl get pod eager -o jsonpath='{.status.containerStatuses[0].restartCount} {..waiting.message} {..lastState.terminated.reason}'
2 back-off 10s restarting failed container=eager pod=eager_default(9d6ef662-5617-444a-9c6d-1b4db88ecce3) Completed
