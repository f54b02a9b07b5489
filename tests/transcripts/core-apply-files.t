# apply, create, replace and diff over files and folders, with one bad document among good ones.
$ cm() { printf 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: %s\n  labels: {set: one}\ndata:\n  a: %s\n' "$1" "$2"; }
$ mkdir -p k8s/more empty; cm b x > k8s/b.yaml; cm a x > k8s/a.yml; cm c x > k8s/more/c.yaml; cm d x > k8s/d.txt
$ kubectl apply
error: must specify one of -f and -k
[1]
$ kubectl apply k8s
error: Unexpected args: [k8s]
See 'kubectl apply -h' for help and examples
[1]
$ kubectl apply -f empty
error: error reading [empty]: recognized file extensions are [.json .yaml .yml]
[1]
$ kubectl apply -f k8s/a.yml -f no.yaml -f none.yaml
the path "no.yaml" does not exist
the path "none.yaml" does not exist
[1]
$ kubectl apply -f k8s --dry-run=client
configmap/a created (dry run)
configmap/b created (dry run)
$ kubectl apply -f k8s/a.yml --dry-run=client -o yaml
apiVersion: v1
data:
  a: x
kind: ConfigMap
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","data":{"a":"x"},"kind":"ConfigMap","metadata":{"annotations":{},"labels":{"set":"one"},"name":"a","namespace":"default"}}
  labels:
    set: one
  name: a
  namespace: default
$ kubectl create -f k8s/
configmap/a created
configmap/b created
$ kubectl create -f ./k8s -R
configmap/c created
Error from server (AlreadyExists): error when creating "k8s/a.yml": configmaps "a" already exists
Error from server (AlreadyExists): error when creating "k8s/b.yaml": configmaps "b" already exists
[1]
$ kubectl apply -Rf k8s
Warning: resource configmaps/a is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
configmap/a configured
Warning: resource configmaps/b is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
configmap/b configured
Warning: resource configmaps/c is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
configmap/c configured
$ kubectl apply -f k8s/a.yml,k8s/d.txt -o name
configmap/a
configmap/d
$ kubectl apply -f k8s -o jsonpath='{.kind} {.items[*].metadata.name}'
List a b
$ kubectl apply -f k8s -l set=two
error: no objects passed to apply
[1]
$ kubectl apply view-last-applied cm/a
apiVersion: v1
data:
  a: x
kind: ConfigMap
metadata:
  annotations: {}
  labels:
    set: one
  name: a
  namespace: default
$ kubectl apply view-last-applied cm a -o json
{
  "apiVersion": "v1",
  "data": {
    "a": "x"
  },
  "kind": "ConfigMap",
  "metadata": {
    "annotations": {},
    "labels": {
      "set": "one"
    },
    "name": "a",
    "namespace": "default"
  }
}
$ kubectl apply view-last-applied sa default
$ cm a z | kubectl diff -f - | tail -n +4
@@ -1,6 +1,6 @@
 apiVersion: v1
 data:
-  a: x
+  a: z
 kind: ConfigMap
 metadata:
   annotations:
$ cm new z | kubectl diff -f - | tail -n +4
@@ -0,0 +1,11 @@
+apiVersion: v1
+data:
+  a: z
+kind: ConfigMap
+metadata:
+  creationTimestamp: "2027-01-02T08:49:20Z"
+  labels:
+    set: one
+  name: new
+  namespace: default
+  uid: f533a383-f04c-41a4-887f-3be215e625a3
$ kubectl diff -f k8s
$ kubectl diff -f no.yaml
error: the path "no.yaml" does not exist
[2]
$ kubectl create secret generic s --from-literal=a=1 --from-literal=b=2 >/dev/null
$ kubectl create secret generic s --from-literal=a=1 --from-literal=b=3 --dry-run=client -o yaml | kubectl diff -f - | grep '[*]'
   a: '***'
-  b: '*** (before)'
+  b: '*** (after)'
$ (cm e x; echo ---; cm Bad x; echo ---; cm f x) | kubectl apply -f -
configmap/e created
configmap/f created
The ConfigMap "Bad" is invalid: metadata.name: Invalid value: "Bad": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[1]
$ (cm g 1; echo ---; cm h x | sed s/ConfigMap/Configmap/; echo ---; cm i x) | kubectl apply -f -
configmap/i created
resource mapping not found for name: "h" namespace: "" from "STDIN": no matches for kind "Configmap" in version "v1"
ensure CRDs are installed first
Error from server (BadRequest): error when creating "STDIN": ConfigMap in version "v1" cannot be handled as a ConfigMap: json: cannot unmarshal number into Go struct field ConfigMap.data of type string
[1]
$ (cm g 1; echo ---; cm h x | sed s/ConfigMap/Configmap/; echo ---; cm i x) | kubectl create -f -
Error from server (BadRequest): error when creating "STDIN": ConfigMap in version "v1" cannot be handled as a ConfigMap: json: cannot unmarshal number into Go struct field ConfigMap.data of type string
Error from server (AlreadyExists): error when creating "STDIN": configmaps "i" already exists
resource mapping not found for name: "h" namespace: "" from "STDIN": no matches for kind "Configmap" in version "v1"
ensure CRDs are installed first
[1]
$ (cm j x; echo ---; echo 'a: b'; echo ---; cm k x) | kubectl apply -f -
configmap/j created
error: error validating "STDIN": error validating data: [apiVersion not set, kind not set]; if you choose to ignore these errors, turn validation off with --validate=false
[1]
$ echo 'a: b' | kubectl apply --validate=false -f -
error: unable to decode "STDIN": Object 'Kind' is missing in '{"a":"b"}'
[1]
$ echo 'a: b' | kubectl delete -f -
error: unable to decode "STDIN": Object 'Kind' is missing in '{"a":"b"}'
[1]
$ echo hello | kubectl apply -f -
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[1]
$ echo '- a' | kubectl apply -f -
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[1]
$ cm a 1 | kubectl apply -f -
The request is invalid: patch: Invalid value: "map[data:map[a:1] metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"v1\",\"data\":{\"a\":1},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"labels\":{\"set\":\"one\"},\"name\":\"a\",\"namespace\":\"default\"}}\n]]]": cannot convert int64 to string
[1]
$ (cm a 1; echo ---; cm Bad x) | kubectl apply -f -
Error from server (Invalid): error when applying patch:
{"data":{"a":1},"metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"data\":{\"a\":1},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"labels\":{\"set\":\"one\"},\"name\":\"a\",\"namespace\":\"default\"}}\n"}}}
to:
Resource: "/v1, Resource=configmaps", GroupVersionKind: "/v1, Kind=ConfigMap"
Name: "a", Namespace: "default"
for: "STDIN": error when patching "STDIN":  "" is invalid: patch: Invalid value: "map[data:map[a:1] metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"v1\",\"data\":{\"a\":1},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"labels\":{\"set\":\"one\"},\"name\":\"a\",\"namespace\":\"default\"}}\n]]]": cannot convert int64 to string
Error from server (Invalid): error when creating "STDIN": ConfigMap "Bad" is invalid: metadata.name: Invalid value: "Bad": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[1]
$ (cm l x; echo 'extra: 1') | kubectl apply --validate=warn -f -
Warning: unknown field "extra"
configmap/l created
$ (cm m x; echo 'extra: 1') | kubectl apply --validate=false -f -
configmap/m created
$ (cm a x; echo 'extra: 1') | kubectl apply -f -
The request is invalid: patch: Invalid value: "map[extra:1 metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"v1\",\"data\":{\"a\":\"x\"},\"extra\":1,\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"labels\":{\"set\":\"one\"},\"name\":\"a\",\"namespace\":\"default\"}}\n]]]": strict decoding error: unknown field "extra"
[1]
$ cm n x | sed 's/set: one/set: 1/' | kubectl apply -f -
error: unable to decode "STDIN": json: cannot unmarshal number into Go struct field ObjectMeta.metadata.labels of type string
[1]
$ cm n x | sed 's/name:/generateName:/' | kubectl apply -f -
error: unable to decode "STDIN": json: cannot unmarshal bool into Go struct field ObjectMeta.metadata.generateName of type string
[1]
$ cm n x | sed '/name:/d' | kubectl apply -f -
error: error when retrieving current configuration of:
Resource: "/v1, Resource=configmaps", GroupVersionKind: "/v1, Kind=ConfigMap"
Name: "", Namespace: "default"
from server for: "STDIN": resource name may not be empty
[1]
$ cm n x | sed '/name:/d' | kubectl create -f -
The ConfigMap "" is invalid: metadata.name: Required value: name or generateName is required
[1]
$ cm 7 x | kubectl apply -f -
error: unable to decode "STDIN": json: cannot unmarshal number into Go struct field ObjectMeta.metadata.name of type string
[1]
$ cm n x | kubectl apply -n nowhere -f -
error: unable to decode "STDIN": json: cannot unmarshal bool into Go struct field ObjectMeta.metadata.name of type string
[1]
$ cm n x | sed 's/labels: .*/namespace: shop/' | kubectl apply -n default -f -
error: unable to decode "STDIN": json: cannot unmarshal bool into Go struct field ObjectMeta.metadata.name of type string
[1]
$ kubectl apply -f k8s --prune
error: all resources selected for prune without explicitly passing --all. To prune all resources, pass the --all flag. If you did not mean to prune all resources, specify a label selector
[1]
$ kubectl apply -f k8s --prune -l set=one --dry-run=client 2>/dev/null
configmap/a configured (dry run)
configmap/b configured (dry run)
configmap/c pruned (dry run)
configmap/d pruned (dry run)
configmap/e pruned (dry run)
configmap/f pruned (dry run)
configmap/i pruned (dry run)
configmap/j pruned (dry run)
configmap/l pruned (dry run)
configmap/m pruned (dry run)
$ kubectl apply -f k8s --prune -l set=one --prune-allowlist=core/v1/ConfigMap
configmap/a unchanged
configmap/b unchanged
configmap/c pruned
configmap/d pruned
configmap/e pruned
configmap/f pruned
configmap/i pruned
configmap/j pruned
configmap/l pruned
configmap/m pruned
$ cm z x | kubectl replace -f -
Error from server (NotFound): error when replacing "STDIN": configmaps "z" not found
[1]
$ cm a y | kubectl replace -f -
Error from server (BadRequest): error when replacing "STDIN": ConfigMap in version "v1" cannot be handled as a ConfigMap: json: cannot unmarshal bool into Go struct field ConfigMap.data of type string
[1]
$ kubectl get cm a -o jsonpath='{.data} {.metadata.annotations}'
{"a":"x"} {"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"data\":{\"a\":\"x\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"labels\":{\"set\":\"one\"},\"name\":\"a\",\"namespace\":\"default\"}}\n"}
$ cm a x | kubectl apply set-last-applied -f -
configmap/a configured
$ cm a x | kubectl apply set-last-applied --create-annotation -f -
set-last-applied a: no changes required.
$ kubectl get cm a -o jsonpath='{.data} {.metadata.annotations}'
{"a":"x"} {"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"data\":{\"a\":\"x\"},\"kind\":\"ConfigMap\",\"metadata\":{\"labels\":{\"set\":\"one\"},\"name\":\"a\",\"namespace\":\"default\"}}\n"}
$ kubectl get cm b -o yaml > old.yaml; kubectl label cm b x=y; kubectl replace -f old.yaml
configmap/b labeled
Error from server (Conflict): error when replacing "old.yaml": Operation cannot be fulfilled on configmaps "b": the object has been modified; please apply your changes to the latest version and try again
[1]
$ kubectl apply -f old.yaml 2>&1 | tail -n 1
for: "old.yaml": error when patching "old.yaml": Operation cannot be fulfilled on configmaps "b": the object has been modified; please apply your changes to the latest version and try again
$ kubectl run solo --image=nginx --dry-run=client -o yaml > pod.yaml; kubectl create --save-config -f pod.yaml
pod/solo created
$ kubectl wait --for=condition=Ready pod/solo --timeout=60s
pod/solo condition met
$ sed -i s/Always/Never/ pod.yaml; kubectl apply -f pod.yaml 2>&1 | head -n 1
The Pod "solo" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
$ kubectl replace --force -f pod.yaml
pod "solo" deleted from default namespace
pod/solo replaced
$ kubectl create deploy web --image=nginx -r 0 --dry-run=client -o yaml | tee web.yaml | kubectl apply -f -
deployment.apps/web created
$ sed 's/app: web/app: api/' web.yaml | kubectl apply --force -f -
deployment.apps/web configured
$ kubectl get deploy web -o jsonpath='{.spec.selector} {.metadata.generation}'
{"matchLabels":{"app":"api"}} 1
$ kubectl delete -f k8s -R
configmap "a" deleted from default namespace
configmap "b" deleted from default namespace
Error from server (NotFound): error when deleting "k8s/more/c.yaml": configmaps "c" not found
[1]
$ kubectl delete -f k8s --ignore-not-found
