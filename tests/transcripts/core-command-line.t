# Flags in every spelling and position, the ways of naming objects, and what a slip brings.
$ kubectl create deploy web --image nginx -r0
deployment.apps/web created
$ kubectl -n default scale --replicas 0 deploy/web -oname
deployment.apps/web
$ kubectl --namespace=default scale Deployment.apps web --replicas=0 -o=name
deployment.apps/web
$ kubectl -o name scale deployments.v1.apps/web --replicas=0 --all=false
deployment.apps/web
$ kubectl rollout -n default status deploy web -w=false >/dev/null
$ kubectl label -ndefault deploy,rs -lapp=web --dry-run=client a=b
deployment.apps/web labeled (dry run)
replicaset.apps/web-64c966cf88 labeled (dry run)
$ kubectl label -Al app=web deploy -- a=b
deployment.apps/web labeled
$ kubectl -A label deploy --all a=b
Error: flags cannot be placed before plugin name: -A
[1]
$ kubectl -n default lable deploy web a=b
Error: flags cannot be placed before plugin name: -n
[1]
$ kubectl aply -f x
error: unknown command "aply" for "kubectl"

Did you mean this?
	apply
[1]
$ kubectl rm pod x
error: unknown command "rm" for "kubectl"

Did you mean this?
	run
	delete
	cp
[1]
$ kubectl zzzzzz
error: unknown command "zzzzzz" for "kubectl"
[1]
$ kubectl rollout stat deploy/web
error: unknown command "stat deploy/web"
See 'kubectl rollout -h' for help and examples
[1]
$ kubectl create pod x
error: Unexpected args: [pod x]
See 'kubectl create -h' for help and examples
[1]
$ kubectl set imgae deploy/web a=b
error: unknown command "imgae deploy/web a=b"
See 'kubectl set -h' for help and examples
[1]
$ kubectl rollout >/dev/null 2>&1
[1]
$ kubectl rollout undo --help >/dev/null
$ kubectl delete pod x -Az
error: unknown shorthand flag: 'z' in -z
See 'kubectl delete --help' for usage.
[1]
$ kubectl delete pod x -n
error: flag needs an argument: 'n' in -n
See 'kubectl delete --help' for usage.
[1]
$ kubectl delete pod x --namespace
error: flag needs an argument: --namespace
See 'kubectl delete --help' for usage.
[1]
$ kubectl delete pod x ---force
error: bad flag syntax: ---force
See 'kubectl delete --help' for usage.
[1]
$ kubectl delete pod x --wait=maybe
error: invalid argument "maybe" for "--wait" flag: strconv.ParseBool: parsing "maybe": invalid syntax
See 'kubectl delete --help' for usage.
[1]
$ kubectl delete pod x --timeout=5
error: invalid argument "5" for "--timeout" flag: time: missing unit in duration "5"
See 'kubectl delete --help' for usage.
[1]
$ kubectl delete pod x --timeout=5min
error: invalid argument "5min" for "--timeout" flag: time: unknown unit "min" in duration "5min"
See 'kubectl delete --help' for usage.
[1]
$ kubectl delete pod x --dry-run=yes
error: Invalid dry-run value (yes). Must be "none", "server", or "client".
[1]
$ kubectl scale deploy web --replicas=two
error: invalid argument "two" for "--replicas" flag: strconv.ParseInt: parsing "two": invalid syntax
See 'kubectl scale --help' for usage.
[1]
$ kubectl scale deploy web --replica=2
error: unknown flag: --replica
See 'kubectl scale --help' for usage.
[1]
$ kubectl scale deploy web -replicas=2
error: unknown shorthand flag: 'r' in -replicas=2
See 'kubectl scale --help' for usage.
[1]
$ kubectl scale deploy web replicas=2
error: required flag(s) "replicas" not set
[1]
$ kubectl scale deploy web --replicas=-1
error: The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0
[1]
$ kubectl scale deploy web --replicas=99999999999999999999
error: invalid argument "99999999999999999999" for "--replicas" flag: strconv.ParseInt: parsing "99999999999999999999": value out of range
See 'kubectl scale --help' for usage.
[1]
$ kubectl scale deploy web --replicas = 2
error: invalid argument "=" for "--replicas" flag: strconv.ParseInt: parsing "=": invalid syntax
See 'kubectl scale --help' for usage.
[1]
$ kubectl scale deploy web --replicas=0 -o wide
error: unable to match a printer suitable for the output format "wide", allowed formats are: go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,yaml
[1]
$ kubectl scale web --replicas=0
error: the server doesn't have a resource type "web"
[1]
$ kubectl scale deploy --replicas=0
error: resource(s) were provided, but no name was specified
[1]
$ kubectl scale --replicas=0
error: You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'
[1]
$ kubectl scale deploy web nope --replicas=0
deployment.apps/web scaled
Error from server (NotFound): deployments.apps "nope" not found
[1]
$ kubectl scale sts --all --replicas=0
error: no objects passed to scale
[1]
$ kubectl scale sa default --replicas=0
Error from server (NotFound): the server could not find the requested resource
[1]
$ kubectl scale deploy web --replicas=1 --current-replicas=3
error: Expected replicas to be 3, was 0
[1]
$ kubectl scale deploy web --replicas=3 --dry-run=server -o jsonpath='{.spec.replicas}'
0
$ kubectl scale deploy web --replicas=0 -n nowhere
error: no objects passed to scale namespaces "nowhere" not found
[1]
$ kubectl scale deploy web --replicas=2 --timeout=60s
deployment.apps/web scaled
$ kubectl delete deploy deploy/web
error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource resource/<resource_name>'
[1]
$ kubectl delete deploy/
error: arguments in resource/name form must have a single resource and name
[1]
$ kubectl delete deploy/web/x
error: arguments in resource/name form may not have more than one slash
[1]
$ kubectl delete deploy/web -l a=b
error: selectors and the all flag cannot be used when passing resource/name arguments
[1]
$ kubectl delete deploy web --all
error: name cannot be provided when a selector is specified
[1]
$ kubectl delete deploy web -A
error: a resource cannot be retrieved by name across all namespaces
[1]
$ kubectl delete deploy --all -l a=b
error: setting 'all' parameter but found a non empty selector. 
[1]
$ kubectl delete deploy -l 'a in b'
Error from server (BadRequest): Unable to find "apps/v1, Resource=deployments" that match label selector "a in b", field selector "": unable to parse requirement: found 'b' expected: '('
[1]
$ kubectl delete deploy --field-selector spec.replicas=1
Error from server (BadRequest): Unable to find "apps/v1, Resource=deployments" that match label selector "", field selector "spec.replicas=1": "spec.replicas" is not a known field selector: only "metadata.name", "metadata.namespace"
[1]
$ kubectl delete rs --field-selector status.replicas=9
Error from server (BadRequest): Unable to find "apps/v1, Resource=replicasets" that match label selector "", field selector "status.replicas=9": "status.replicas" is not a known field selector: only "metadata.name", "metadata.namespace"
[1]
$ kubectl delete job --field-selector a=b
Error from server (BadRequest): Unable to find "batch/v1, Resource=jobs" that match label selector "", field selector "a=b": field label "a" not supported for Job
[1]
$ kubectl delete sts --field-selector status.successful=1
Error from server (BadRequest): Unable to find "apps/v1, Resource=statefulsets" that match label selector "", field selector "status.successful=1": "status.successful" is not a known field selector: only "metadata.name", "metadata.namespace"
[1]
$ kubectl delete deploy.batch web
error: the server doesn't have a resource type "deploy"
[1]
$ kubectl delete all web
error: you must specify only one resource
[1]
$ kubectl delete DEPLOY web --dry-run=client
error: the server doesn't have a resource type "DEPLOY"
[1]
$ kubectl delete pod ''
error: resource name may not be empty
[1]
$ kubectl label pod x a=b -n nowhere
Error from server (NotFound): namespaces "nowhere" not found
[1]
$ kubectl --context=other delete pod x
Error in configuration: context was not found for specified context: other
[1]
$ kubectl config current-context
lab
$ kubectl config set-context dev --cluster=lab --user=admin --namespace=dev
Context "dev" created.
$ kubectl config get-contexts
CURRENT   NAME   CLUSTER   AUTHINFO   NAMESPACE
          dev    lab       admin      dev
*         lab    lab       admin      
$ kubectl --context dev create cm settings
error: failed to create configmap: namespaces "dev" not found
[1]
$ kubectl config use-context dev
Switched to context "dev".
$ kubectl create ns dev && kubectl create cm settings && kubectl delete cm settings
namespace/dev created
configmap/settings created
configmap "settings" deleted from dev namespace
$ kubectl config view --minify -o jsonpath='{..namespace}'
dev
$ kubectl config use-context prod
error: no context exists with the name: "prod"
[1]
$ kubectl config rename-context dev test
Context "dev" renamed to "test".
$ kubectl config set-context --current --namespace=
Context "test" modified.
$ kubectl config get-contexts test nope
CURRENT   NAME   CLUSTER   AUTHINFO   NAMESPACE
*         test   lab       admin      
error: context nope not found
[1]
$ kubectl version
Client Version: v1.34.3
Kustomize Version: v5.7.1
Server Version: v1.34.3
$ kubectl cluster-info
Kubernetes control plane is running at https://127.0.0.1:6443

To further debug and diagnose cluster problems, use 'kubectl cluster-info dump'.
