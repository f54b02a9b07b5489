# Each reason for which a container cannot be created has its own status and events.
$ kubectl create configmap settings --from-literal=mode=fast
configmap/settings created
$ kubectl apply -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: typo}
> spec:
>   imagePullSecrets: [{name: login}]
>   containers:
>   - name: app
>     image: nginx:1.255
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: upper}
> spec:
>   containers:
>   - name: app
>     image: Nginx:1.25
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: spaced}
> spec:
>   containers:
>   - name: app
>     image: nginx 1.25
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: never}
> spec:
>   containers:
>   - name: app
>     image: local-build:1
>     imagePullPolicy: Never
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: root}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     securityContext: {runAsNonRoot: true}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: zero}
> spec:
>   securityContext: {runAsNonRoot: true, runAsUser: 0}
>   containers:
>   - name: app
>     image: nginx:1.25
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: no-key}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: size}}}]
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: no-secret}
> spec:
>   containers:
>   - name: app
>     image: nginx:1.25
>     envFrom: [{secretRef: {name: access}}]
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: no-item}
> spec:
>   volumes: [{name: v, configMap: {name: settings, items: [{key: size, path: size}]}}]
>   containers:
>   - name: app
>     image: nginx:1.25
>     volumeMounts: [{name: v, mountPath: /v}]
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: big}
> spec:
>   nodeName: worker-1
>   containers:
>   - name: app
>     image: nginx:1.25
>     resources: {requests: {memory: 5Gi}}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: picky}
> spec:
>   nodeName: worker-1
>   nodeSelector: {disk: ssd}
>   containers:
>   - name: app
>     image: nginx:1.25
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: nowhere}
> spec:
>   nodeName: worker-9
>   containers:
>   - name: app
>     image: nginx:1.25
> EOF
pod/typo created
pod/upper created
pod/spaced created
pod/never created
pod/root created
pod/zero created
pod/no-key created
pod/no-secret created
pod/no-item created
pod/big created
pod/picky created
pod/nowhere created
$ sleep 20
$ kubectl get pods
NAME        READY   STATUS                       RESTARTS   AGE
big         0/1     OutOfmemory                  0          21s
never       0/1     ErrImageNeverPull            0          24s
no-item     0/1     ContainerCreating            0          22s
no-key      0/1     CreateContainerConfigError   0          23s
no-secret   0/1     CreateContainerConfigError   0          22s
nowhere     0/1     Pending                      0          20s
picky       0/1     NodeAffinity                 0          21s
root        0/1     CreateContainerConfigError   0          23s
spaced      0/1     InvalidImageName             0          24s
typo        0/1     ImagePullBackOff             0          24s
upper       0/1     InvalidImageName             0          24s
zero        0/1     CreateContainerConfigError   0          23s
$ kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name}: {.status.phase} {.status.message}{.status.containerStatuses[0].state.waiting.message}{"\n"}{end}' | grep -v typo
big: Failed Pod was rejected: Node didn't have enough resource: memory, requested: 5368709120, used: 0, capacity: 4294967296
never: Pending Container image "local-build:1" is not present with pull policy of Never
no-item: Pending 
no-key: Pending couldn't find key size in ConfigMap default/settings
no-secret: Pending secret "access" not found
nowhere: Pending 
picky: Failed Pod was rejected: Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
root: Pending container has runAsNonRoot and image will run as root (pod: "root_default(71a8eaa6-9027-497a-85d4-60bf88dfbaca)", container: app)
spaced: Pending Failed to apply default image tag "nginx 1.25": couldn't parse image name "nginx 1.25": invalid reference format
upper: Pending Failed to apply default image tag "Nginx:1.25": couldn't parse image name "Nginx:1.25": invalid reference format: repository name (library/Nginx) must be lowercase
zero: Pending container's runAsUser breaks non-root policy (pod: "zero_default(b32c8260-5a17-4fcd-a2d3-d3054524a698)", container: app)
$ kubectl get events --field-selector type=Warning,involvedObject.kind=Pod -o custom-columns=POD:.involvedObject.name,REASON:.reason,MESSAGE:.message --no-headers | tr -s ' ' | sort -u
big OutOfmemory Node didn't have enough resource: memory, requested: 5368709120, used: 0, capacity: 4294967296
never ErrImageNeverPull Container image "local-build:1" is not present with pull policy of Never
never Failed Error: ErrImageNeverPull
no-item FailedMount MountVolume.SetUp failed for volume "v" : configmap references non-existent config key: size
no-key Failed Error: couldn't find key size in ConfigMap default/settings
no-secret Failed Error: secret "access" not found
picky NodeAffinity Predicate NodeAffinity failed: node(s) didn't match Pod's node affinity/selector
root Failed Error: container has runAsNonRoot and image will run as root (pod: "root_default(71a8eaa6-9027-497a-85d4-60bf88dfbaca)", container: app)
spaced Failed Error: InvalidImageName
spaced InspectFailed Failed to apply default image tag "nginx 1.25": couldn't parse image name "nginx 1.25": invalid reference format
typo Failed Error: ErrImagePull
typo Failed Error: ImagePullBackOff
typo Failed Failed to pull image "nginx:1.255": rpc error: code = NotFound desc = docker.io/library/nginx:1.255: not found
typo FailedToRetrieveImagePullSecret Unable to retrieve some image pull secrets (login); attempting to pull the image may not succeed.
upper Failed Error: InvalidImageName
upper InspectFailed Failed to apply default image tag "Nginx:1.25": couldn't parse image name "Nginx:1.25": invalid reference format: repository name (library/Nginx) must be lowercase
zero Failed Error: container's runAsUser breaks non-root policy (pod: "zero_default(b32c8260-5a17-4fcd-a2d3-d3054524a698)", container: app)
$ kubectl logs upper
Error from server (BadRequest): container "app" in pod "upper" is waiting to start: InvalidImageName
[1]
$ kubectl logs no-item
Error from server (BadRequest): container "app" in pod "no-item" is waiting to start: ContainerCreating
[1]
$ kubectl logs big
Error from server (BadRequest): container "app" in pod "big" is not available
[1]
$ kubectl logs nowhere
Error from server (NotFound): pods "worker-9" not found
[1]
$ kubectl get pod no-item -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}{.status.containerStatuses}'
PodReadyToStartContainers=False  
Initialized=True  
Ready=False ContainersNotReady containers with unready status: [app]
ContainersReady=False ContainersNotReady containers with unready status: [app]
PodScheduled=True  
[{"image":"nginx:1.25","imageID":"","lastState":{},"name":"app","ready":false,"restartCount":0,"started":false,"state":{"waiting":{"reason":"ContainerCreating"}},"volumeMounts":[{"mountPath":"/v","name":"v"},{"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount","name":"kube-api-access-nnrc6","readOnly":true,"recursiveReadOnly":"Disabled"}]}]
$ kubectl set image pod/typo app=nginx:1.25
pod/typo image updated
$ kubectl patch configmap settings -p '{"data":{"size":"3"}}'
configmap/settings patched
$ kubectl wait --for=condition=Ready pod/typo pod/no-key pod/no-item --timeout=60s
pod/typo condition met
pod/no-key condition met
pod/no-item condition met
$ kubectl get pod typo no-key no-item
NAME      READY   STATUS    RESTARTS   AGE
typo      1/1     Running   0          40s
no-key    1/1     Running   0          39s
no-item   1/1     Running   0          38s
$ kubectl run unborn --image=busybox:0 --restart=Never --rm -i --pod-running-timeout=5s -- true
pod "unborn" deleted from default namespace
error: timed out waiting for the condition
[1]
