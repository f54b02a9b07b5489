# label, annotate, patch and edit: what each says, and what it refuses.
$ kubectl create deploy web --image=nginx -r 0; kubectl create cm one --from-literal=a=b; kubectl create cm two; sleep 3
deployment.apps/web created
configmap/one created
configmap/two created
$ kubectl label deploy web
error: at least one label update is required
[1]
$ kubectl label deploy web app=web
deployment.apps/web not labeled
$ kubectl label deploy web app=api
error: 'app' already has a value (web), and --overwrite is false
[1]
$ kubectl label deploy web nope-
label "nope" not found.
deployment.apps/web not labeled
$ kubectl label deploy web a=b a-
error: can not both modify and remove a label in the same command
[1]
$ kubectl label deploy web 'a=b c'
error: invalid label value: "a=b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
[1]
$ kubectl label deploy web 'a b=c'
The Deployment "web" is invalid: metadata.labels: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
[1]
$ kubectl label deploy web a=b=c
error: invalid label spec: a=b=c
[1]
$ kubectl label deploy web a=b c
error: all resources must be specified before label changes: c
[1]
$ kubectl label deploy web tier:front
error: at least one label update is required
[1]
$ kubectl label a=b
error: one or more resources must be specified as <resource> <name> or <resource>/<name>
[1]
$ kubectl label cm one two nope tier=front empty=
configmap/one labeled
configmap/two labeled
Error from server (NotFound): configmaps "nope" not found
[1]
$ kubectl label cm one tier=x empty=y
'tier' already has a value (front), and --overwrite is false
'empty' already has a value (), and --overwrite is false
[1]
$ kubectl label cm -l tier=front --list | sort
 empty=
 empty=
 tier=front
 tier=front
Listing labels for ConfigMap./one:
Listing labels for ConfigMap./two:
$ kubectl label cm one tier=b --overwrite
configmap/one labeled
$ kubectl label cm one empty- --overwrite
configmap/one labeled
$ kubectl label cm one tier- --dry-run=server
configmap/one unlabeled (server dry run)
$ kubectl label cm one a=b --resource-version=1
Error from server (Conflict): Operation cannot be fulfilled on configmaps "one": the object has been modified; please apply your changes to the latest version and try again
[1]
$ kubectl label cm one --list
tier=b
$ kubectl label cm one x=y --dry-run=client -o jsonpath='{.metadata.labels}'
{"tier":"b","x":"y"}
$ kubectl annotate cm one note='a=b c' --record
Flag --record has been deprecated, --record will be removed in the future
configmap/one annotated
$ kubectl annotate cm one note=other
error: --overwrite is false but found the following declared annotation(s): 'note' already has a value (a=b c)
[1]
$ kubectl annotate cm one note=other note-
error: can not both modify and remove the following annotation(s) in the same command: note
[1]
$ kubectl annotate cm one nope-
configmap/one annotated
$ kubectl get cm one -o jsonpath='{.metadata.annotations}'
{"kubernetes.io/change-cause":"kubectl annotate cm one note=a=b c --record=true","note":"a=b c"}
$ kubectl patch deploy web
error: must specify --patch or --patch-file containing the contents of the patch
[1]
$ kubectl patch deploy web -p '{}' --type=yaml
error: --type must be one of [json merge strategic], not "yaml"
[1]
$ kubectl patch deploy web -p 'spec: {minReadySeconds: 3}'
deployment.apps/web patched
$ kubectl patch deploy web -p '{"spec":{"minReadySeconds":4}}' --dry-run=client
deployment.apps/web patched
$ kubectl patch deploy web -p '{"spec":{"minReadySeconds":4}}' --dry-run=server -o jsonpath='{.spec.minReadySeconds}'
4
$ kubectl patch deploy web -p '{"spec":{"replica":1}}'
Warning: unknown field "spec.replica"
deployment.apps/web patched (no change)
$ kubectl patch deploy web -p '{"spec":{"replicas":"1"}}'
The request is invalid: patch: Invalid value: "map[spec:map[replicas:1]]": unrecognized type: int32
[1]
$ kubectl patch deploy web -p '{"spec":{"replicas":-1}}'
The Deployment "web" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
[1]
$ kubectl patch deploy web -p '{"spec":{"replicas":1}'
Error from server (BadRequest): unexpected end of JSON input
[1]
$ kubectl patch deploy web -p '{spec:{replicas:1}}'
Error from server (BadRequest): invalid character 's' looking for beginning of object key string
[1]
$ kubectl patch deploy web -p 'a: b: c'
error: unable to parse "a: b: c": yaml: mapping values are not allowed in this context
[1]
$ kubectl patch deploy web -p replicas=1
Error from server (BadRequest): json: cannot unmarshal string into Go value of type map[string]interface {}
[1]
$ kubectl patch deploy web -p '[{"op":"remove","path":"/x"}]'
Error from server (BadRequest): json: cannot unmarshal array into Go value of type map[string]interface {}
[1]
$ kubectl patch deploy web -p '[{"op":"remove","path":"/x"}]' --type=json
The request is invalid: the server rejected our request due to an error in our request
[1]
$ kubectl patch deploy web -p '{"spec":{}}' --type=json
Error from server (BadRequest): error decoding patch: json: cannot unmarshal object into Go value of type []handlers.jsonPatchOp
[1]
$ kubectl patch deploy web -p '{"spec":{"strategy":{"type":"Recreate"}}}'
The Deployment "web" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
[1]
$ printf 'spec:\n  strategy:\n    $retainKeys: [type]\n    type: Recreate\n' > patch.yaml
$ kubectl patch deploy web --patch-file patch.yaml
deployment.apps/web patched
$ kubectl create cm local --dry-run=client -o yaml | kubectl patch --local -f - -p '{"data":{"a":"b"}}' -o yaml
apiVersion: v1
data:
  a: b
kind: ConfigMap
metadata:
  name: local
$ kubectl create cm local --dry-run=client -o yaml | kubectl label --local -f - a=b -o yaml
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    a: b
  name: local
$ sleep 3; KUBE_EDITOR=cat kubectl edit cm two | tr "#" %
Edit cancelled, no changes made.
% Please edit the object below. Lines beginning with a '%' will be ignored,
% and an empty file will abort the edit. If an error occurs while saving this file will be
% reopened with the relevant failures.
%
apiVersion: v1
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T09:03:23Z"
  labels:
    empty: ""
    tier: front
  name: two
  namespace: default
  resourceVersion: "158"
  uid: d8d41372-3e2a-4689-90c0-3de6c681f030
$ KUBE_EDITOR='sed -i /minReady/s/3/5/' kubectl edit deploy web
deployment.apps/web edited
$ kubectl get deploy web -o jsonpath='{.spec.minReadySeconds}'
5
$ KUBE_EDITOR='sed -i s/Recreate/Never/' kubectl edit deploy web 2>&1 | grep -v '^A copy'
error: deployments.apps "web" is invalid
error: Edit cancelled, no valid changes were saved.
$ KUBE_EDITOR='sed -i s/^data:/dato:/' kubectl edit cm one 2>&1 | grep -v '^A copy'
error: configmaps "one" is invalid
error: Edit cancelled, no valid changes were saved.
$ KUBE_EDITOR='sed -i s/^data:/data/' kubectl edit cm one 2>&1 | grep -v '^A copy'
error: configmaps "one" is invalid
error: Edit cancelled, no valid changes were saved.
$ KUBE_EDITOR='sed -i s/one$/uno/' kubectl edit cm one 2>&1 | grep -v '^A copy'
error: At least one of apiVersion, kind and name was changed
$ KUBE_EDITOR='sed -i s/front/back/' kubectl edit cm one two
configmap/one skipped
configmap/two edited
$ EDITOR=false kubectl edit cm one
error: there was a problem with the editor "false"
[1]
$ kubectl edit sts
error: edit cancelled, no objects found
[1]
