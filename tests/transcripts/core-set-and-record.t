# kubectl set, --record, and the corners of rollout history and undo.
$ kubectl create deploy web --image=nginx:1.25 --image=redis:7 -r 0; kubectl create cm settings --from-literal=log-level=debug --from-literal=MODE=fast; kubectl create secret generic access --from-literal=TOKEN=abc; sleep 2
deployment.apps/web created
configmap/settings created
secret/access created
$ kubectl set image deploy/web
error: at least one image update is required
[1]
$ kubectl set image deploy/web nginx:1.26
error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'
[1]
$ kubectl set image deploy web nginx:1.26
Error from server (NotFound): deployments.apps "nginx:1.26" not found
[1]
$ kubectl set image web nginx=nginx:1.26
error: the server doesn't have a resource type "web"
[1]
$ kubectl set image deploy/web nginx=nginx:1.25
$ kubectl set image deploy/web nginx=
error: failed to patch image update to pod template: Deployment.apps "web" is invalid: spec.template.spec.containers[0].image: Required value
[1]
$ kubectl set image cm/settings a=b
error: configmaps/settings the object is not a pod or does not have a pod template: *v1.ConfigMap
[1]
$ kubectl set image deploy/web '*=x' --dry-run=client -o jsonpath='{..image}'
x x
$ kubectl set image deploy/web '*=x' nginx=y
error: all containers are already specified by *, but saw more than one container_name=container_image pairs
[1]
$ kubectl set image deploy/web a=b c=d --dry-run=server
error: unable to find container named "a"
error: unable to find container named "c"
[1]
$ kubectl set image deployment web nginx=nginx:1.26 --record; sleep 2
Flag --record has been deprecated, --record will be removed in the future
deployment.apps/web image updated
$ kubectl set env deploy/web -c 'ng*' A=1 -e B=2 EMPTY=; sleep 2
deployment.apps/web env updated
$ kubectl set env deploy/web A=2 --overwrite=false
error: deployments/web 'A' already has a value (1), and --overwrite is false
[1]
$ kubectl set env deploy/web -c nope A=2
Warning: Deployment/web does not have any containers matching "nope"
$ kubectl set env deploy/web 1A=2
error: "1A" is not a valid key name: a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit (e.g. 'my.env-name',  or 'MY_ENV.NAME',  or 'MyEnvName1', regex used for validation is '[-._a-zA-Z][-._a-zA-Z0-9]*')
[1]
$ kubectl set env deploy/web A
error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'
[1]
$ kubectl set env deploy/web --from=cm/settings --prefix=APP_ -c redis; sleep 2
Warning: key log-level transferred to LOG_LEVEL
deployment.apps/web env updated
$ kubectl set env deploy/web --from=secret/access B-; sleep 2
deployment.apps/web env updated
$ kubectl set env deploy/web --list | tr "#" %
% Deployment web, container nginx
A=1
EMPTY=
% TOKEN from secret access, key TOKEN
% Deployment web, container redis
% APP_MODE from configmap settings, key MODE
% APP_LOG_LEVEL from configmap settings, key log-level
% TOKEN from secret access, key TOKEN
$ kubectl set env deploy/web --list --resolve | tr "#" %
% Deployment web, container nginx
A=1
EMPTY=
TOKEN=abc
% Deployment web, container redis
APP_MODE=fast
APP_LOG_LEVEL=debug
TOKEN=abc
$ kubectl set resources deploy/web
error: you must specify an update to requests or limits (in the form of --requests/--limits)
[1]
$ kubectl set resources deploy/web --limits=cpu
error: Invalid argument syntax cpu, expected <resource>=<value>
[1]
$ kubectl set resources deploy/web -c nope --limits=cpu=1
error: unable to find container named nope
[1]
$ kubectl set resources deploy/web --limits=cpu=100m --requests=cpu=1 -c nginx
error: failed to patch resources update to pod template Deployment.apps "web" is invalid: spec.template.spec.containers[0].resources.requests: Invalid value: "1": must be less than or equal to cpu limit of 100m
[1]
$ kubectl set resources deploy/web --limits=cpu=0.5,memory=1024Mi --dry-run=server -o jsonpath='{..resources}'
{"limits":{"cpu":"500m","memory":"1Gi"}} {"limits":{"cpu":"500m","memory":"1Gi"}}
$ kubectl set sa deploy/web builder --dry-run=server -o jsonpath='{..serviceAccountName} {..serviceAccount}'
builder builder
$ kubectl create deploy local --image=nginx --dry-run=client -o yaml | kubectl set image --local -f - nginx=x -o yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app: local
  name: local
spec:
  replicas: 1
  selector:
    matchLabels:
      app: local
  strategy: {}
  template:
    metadata:
      labels:
        app: local
    spec:
      containers:
      - image: x
        name: nginx
        resources: {}
status: {}
$ kubectl set image --local deploy/web nginx=x
error: you must specify resources by --filename when --local is set.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
[1]
$ kubectl create svc clusterip web --tcp=80; kubectl set selector svc web track=green -o jsonpath='{.spec.selector}'
service/web created
{"track":"green"}
$ kubectl scale deploy web --replicas=0 --record -n default; sleep 2
Flag --record has been deprecated, --record will be removed in the future
deployment.apps/web scaled
$ kubectl rollout history deploy
deployment.apps/web 
REVISION  CHANGE-CAUSE
1         <none>
2         kubectl set image deployment web nginx=nginx:1.26 --record=true
3         kubectl set image deployment web nginx=nginx:1.26 --record=true
4         kubectl set image deployment web nginx=nginx:1.26 --record=true
5         kubectl scale deploy web --replicas=0 --record=true --namespace=default

$ kubectl rollout history deploy/web --revision=9
error: unable to find the specified revision
[1]
$ kubectl rollout history deploy/web --revision=1 -o jsonpath='{.kind} {..image}'
ReplicaSet nginx:1.25 redis:7
$ kubectl rollout undo deploy/web --to-revision=1 --dry-run=client
deployment.apps/web Pod Template:
  Labels:	app=web
	pod-template-hash=569cc4d687
  Containers:
   nginx:
    Image:	nginx:1.25
    Port:	<none>
    Host Port:	<none>
    Environment:	<none>
    Mounts:	<none>
   redis:
    Image:	redis:7
    Port:	<none>
    Host Port:	<none>
    Environment:	<none>
    Mounts:	<none>
  Volumes:	<none>
  Node-Selectors:	<none>
  Tolerations:	<none>
 (dry run)
$ kubectl rollout undo deploy/web --to-revision=1 --dry-run=server
deployment.apps/web rolled back (server dry run)
$ kubectl rollout undo deploy/web --to-revision=-1
error: unable to find specified revision -1 in history
[1]
$ kubectl rollout undo deploy/web --to-revision=1; sleep 2
deployment.apps/web rolled back
$ kubectl get deploy web -o jsonpath='{.metadata.annotations}'
{"deployment.kubernetes.io/revision":"6"}
$ kubectl rollout status deploy/web --revision=2
error: desired revision (2) is different from the running revision (6)
[1]
$ kubectl rollout status deploy -l app=web
deployment "web" successfully rolled out
$ kubectl rollout status
error: required resource not specified
[1]
$ kubectl rollout status sts
No resources found in default namespace.
$ kubectl rollout status deploy/nope
Error from server (NotFound): deployments.apps "nope" not found
[1]
$ kubectl rollout status svc/web
error: no status viewer has been implemented for Service
[1]
$ kubectl rollout status rs -l app=web 2>&1 | head -n 1
no status viewer has been implemented for ReplicaSet.apps
$ kubectl rollout history svc/web
error: error retrieving history for "Service", no visitor method exists for { Service}
[1]
$ kubectl rollout pause svc/web deploy/web
deployment.apps/web paused
error: services "web" pausing is not supported
[1]
$ kubectl rollout resume deploy/web deploy/web
deployment.apps/web resumed
deployment.apps/web resumed
$ kubectl rollout resume deploy/web
error: deployments.apps "web" is not paused
[1]
$ kubectl rollout restart svc/web cm/settings
error: services "web" restarting is not supported
error: configmaps "settings" restarting is not supported
[1]
$ kubectl rollout restart deploy
deployment.apps/web restarted
