# The columns, flags and errors of kubectl get.
$ kubectl create namespace shop
namespace/shop created
$ kubectl create deployment web --image=nginx:1.25 --replicas=1
deployment.apps/web created
$ kubectl run job-10 --image=nginx:1.21 --labels=app=batch,example.com/tier=back
pod/job-10 created
$ kubectl run job-9 --image=nginx:1.22 --labels=app=batch
pod/job-9 created
$ kubectl create configmap settings --from-literal=mode=fast --from-literal=level=3 -n shop
configmap/settings created
$ kubectl create secret generic login --from-literal=user=admin -n shop
secret/login created
$ kubectl wait --for=condition=Ready pods --all --timeout=90s | wc -l
3
$ sleep 3
$ kubectl get pods -L app,example.com/tier -L absent --show-labels
NAME                   READY   STATUS    RESTARTS   AGE   APP     TIER   ABSENT   LABELS
job-10                 1/1     Running   0          5s    batch   back            app=batch,example.com/tier=back
job-9                  1/1     Running   0          5s    batch                   app=batch
web-7f8f9d5f9d-fgshc   1/1     Running   0          6s    web                     app=web,pod-template-hash=7f8f9d5f9d
$ kubectl get pods -l app=batch --sort-by=metadata.name --show-kind
NAME         READY   STATUS    RESTARTS   AGE
pod/job-10   1/1     Running   0          6s
pod/job-9    1/1     Running   0          6s
$ kubectl get pods --sort-by='{.metadata.labels.example\.com/tier}' --no-headers
web-7f8f9d5f9d-fgshc   1/1   Running   0     7s
job-9                  1/1   Running   0     6s
job-10                 1/1   Running   0     6s
$ kubectl get pods --sort-by=.no.such.field
No resources found in default namespace.
$ kubectl get pods --sort-by=.no.such.field -o name
error: couldn't find any field with path "{.no.such.field}" in the list of objects
[1]
$ kubectl get pod job-10 job-9 --sort-by=.metadata.name
error: couldn't find any field with path "{.metadata.name}" in the list of objects
[1]
$ kubectl get pod job-10 job-9 --sort-by=.metadata.name -o name
pod/job-10
pod/job-9
$ kubectl get deploy,rs -o wide --show-labels
NAME                  READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS   IMAGES       SELECTOR   LABELS
deployment.apps/web   1/1     1            1           8s    nginx        nginx:1.25   app=web    app=web

NAME                             DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES       SELECTOR                               LABELS
replicaset.apps/web-7f8f9d5f9d   1         1         1       8s    nginx        nginx:1.25   app=web,pod-template-hash=7f8f9d5f9d   app=web,pod-template-hash=7f8f9d5f9d
$ kubectl get deploy,statefulsets,pods --no-headers
deployment.apps/web   1/1   1     1     9s
pod/job-10                 1/1   Running   0     8s
pod/job-9                  1/1   Running   0     8s
pod/web-7f8f9d5f9d-fgshc   1/1   Running   0     9s
$ kubectl get statefulsets,deploy
NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/web   1/1     1            1           9s
$ kubectl get pod/job-9 deployment/web pod/job-10
NAME        READY   STATUS    RESTARTS   AGE
pod/job-9   1/1     Running   0          8s

NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/web   1/1     1            1           9s

NAME         READY   STATUS    RESTARTS   AGE
pod/job-10   1/1     Running   0          8s
$ kubectl get deployment,pod web
NAME   READY   UP-TO-DATE   AVAILABLE   AGE
web    1/1     1            1           9s
Error from server (NotFound): pods "web" not found
[1]
$ kubectl get all
NAME                       READY   STATUS    RESTARTS   AGE
pod/job-10                 1/1     Running   0          9s
pod/job-9                  1/1     Running   0          9s
pod/web-7f8f9d5f9d-fgshc   1/1     Running   0          10s

NAME                 TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
service/kubernetes   ClusterIP   10.96.0.1    <none>        443/TCP   18s

NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/web   1/1     1            1           10s

NAME                             DESIRED   CURRENT   READY   AGE
replicaset.apps/web-7f8f9d5f9d   1         1         1       10s
$ kubectl get all -n shop
No resources found in shop namespace.
$ kubectl get cm,secrets,sa -n shop
NAME                         DATA   AGE
configmap/kube-root-ca.crt   1      10s
configmap/settings           2      9s

NAME           TYPE     DATA   AGE
secret/login   Opaque   1      8s

NAME                     SECRETS   AGE
serviceaccount/default   0         10s
$ kubectl get cm -A --field-selector metadata.name=settings
NAMESPACE   NAME       DATA   AGE
shop        settings   2      9s
$ kubectl get ns,cm -A -l kubernetes.io/metadata.name=shop
NAME             STATUS   AGE
namespace/shop   Active   11s
$ kubectl get nodes -l absent
No resources found
$ kubectl get jobs -A
No resources found
$ kubectl get pod job-9 --server-print=false
NAME    AGE
job-9   10s
$ kubectl get pod job-9 absent gone -o name
pod/job-9
Error from server (NotFound): pods "absent" not found
Error from server (NotFound): pods "gone" not found
[1]
$ kubectl get pod job-9 absent --ignore-not-found
NAME    READY   STATUS    RESTARTS   AGE
job-9   1/1     Running   0          11s
$ kubectl get pod absent -o yaml
Error from server (NotFound): pods "absent" not found
[1]
$ kubectl get pod absent gone -o yaml
apiVersion: v1
items: []
kind: List
metadata:
  resourceVersion: ""
Error from server (NotFound): pods "absent" not found
Error from server (NotFound): pods "gone" not found
[1]
$ kubectl get jobs -o json
{
    "apiVersion": "v1",
    "items": [],
    "kind": "List",
    "metadata": {
        "resourceVersion": ""
    }
}
$ kubectl get jobs -o name
$ kubectl get jobs -o yaml --ignore-not-found
$ kubectl get jobs -o custom-columns=NAME:.metadata.name
NAME
$ kubectl get pod job-9 -A
error: a resource cannot be retrieved by name across all namespaces
[1]
$ kubectl get pod job-9 -n absent
Error from server (NotFound): namespaces "absent" not found
[1]
$ kubectl get
You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported resources.

error: Required resource not specified.
Use "kubectl explain <resource>" for a detailed description of that resource (e.g. kubectl explain pods).
See 'kubectl get -h' for help and examples
[1]
$ kubectl get pods -o
error: flag needs an argument: 'o' in -o
See 'kubectl get --help' for usage.
[1]
$ kubectl get pods -o yml
error: unable to match a printer suitable for the output format "yml", allowed formats are: custom-columns,custom-columns-file,go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,wide,yaml
[1]
$ kubectl get pods -o Wide
error: unable to match a printer suitable for the output format "Wide", allowed formats are: custom-columns,custom-columns-file,go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,wide,yaml
[1]
$ kubectl get pod job-9 -o NAME
pod/job-9
$ kubectl get pods -o name --show-labels
error: --show-labels option cannot be used with name printer
[1]
$ kubectl get pods wide
Error from server (NotFound): pods "wide" not found
[1]
$ kubectl get pods, svc
error: arguments in resource/name form must have a single resource and name
[1]
$ kubectl get pods --all
error: unknown flag: --all
See 'kubectl get --help' for usage.
[1]
$ kubectl get pods --output-watch-events
error: --output-watch-events option can only be used with --watch or --watch-only
[1]
$ kubectl get pods --field-selector status.phase
Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "", field selector "status.phase": invalid selector: 'status.phase'; can't understand 'status.phase'
[1]
$ kubectl get pods --field-selector spec.containers=x
Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "", field selector "spec.containers=x": field label not supported: spec.containers
[1]
$ kubectl get deploy --field-selector status.phase=Running
Error from server (BadRequest): Unable to find "apps/v1, Resource=deployments" that match label selector "", field selector "status.phase=Running": "status.phase" is not a known field selector: only "metadata.name", "metadata.namespace"
[1]
$ kubectl get pods -l 'app in batch'
Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "app in batch", field selector "": unable to parse requirement: found 'batch' expected: '('
[1]
$ kubectl get all web
error: you must specify only one resource
[1]
$ kubectl get ev -n shop
Warning: short name "ev" could also match lower priority resource events.events.k8s.io
No resources found in shop namespace.
$ kubectl create configmap one --dry-run=client -o yaml > one.yaml
$ kubectl get -f one.yaml
Error from server (NotFound): configmaps "one" not found
[1]
$ kubectl apply -f one.yaml && kubectl get -f one.yaml -o jsonpath='{.kind}{"\n"}'
configmap/one created
ConfigMap
$ mkdir manifests && mv one.yaml manifests && kubectl get -f manifests -o jsonpath='{.kind}{"\n"}'
ConfigMap
$ kubectl api-resources --api-group=apps -o wide
NAME                  SHORTNAMES   APIVERSION   NAMESPACED   KIND                 VERBS                                                        CATEGORIES
controllerrevisions                apps/v1      true         ControllerRevision   create,delete,deletecollection,get,list,patch,update,watch   
daemonsets            ds           apps/v1      true         DaemonSet            create,delete,deletecollection,get,list,patch,update,watch   all
deployments           deploy       apps/v1      true         Deployment           create,delete,deletecollection,get,list,patch,update,watch   all
replicasets           rs           apps/v1      true         ReplicaSet           create,delete,deletecollection,get,list,patch,update,watch   all
statefulsets          sts          apps/v1      true         StatefulSet          create,delete,deletecollection,get,list,patch,update,watch   all
$ kubectl api-resources --api-group=batch --sort-by=kind --no-headers
cronjobs   cj    batch/v1   true   CronJob
jobs             batch/v1   true   Job
$ kubectl api-resources --categories=all --api-group=autoscaling -o name
horizontalpodautoscalers.autoscaling
$ kubectl api-versions | grep -E 'apps|autoscaling|batch'
apps/v1
autoscaling/v1
autoscaling/v2
batch/v1
