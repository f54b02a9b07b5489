# Strategic, merge and JSON patches: what each does to a list, and how each is refused.
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   replicas: 0
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web}
>     spec:
>       containers:
>       - name: web
>         image: nginx:1.25
>         env: [{name: A, value: a}, {name: B, value: b}, {name: C, value: c}]
>       volumes: [{name: data, emptyDir: {}}]
> EOF
$ kubectl apply -f web.yaml
deployment.apps/web created
$ pod() { kubectl patch deployment web --dry-run=server -p "{\"spec\":{\"template\":{\"spec\":$1}}}" -o jsonpath="$2"; }
$ pod '{"containers":[{"name":"web","env":[{"name":"D"},{"name":"C","value":null},{"name":"A"}]}]}' '{..env}'
[{"name":"D"},{"name":"B","value":"b"},{"name":"C"},{"name":"A","value":"a"}]
$ pod '{"containers":[{"name":"web","env":[{"name":"B","$patch":"delete"}]}]}' '{..env}'
[{"name":"A","value":"a"},{"name":"C","value":"c"}]
$ pod '{"containers":[{"name":"web","env":[{"name":"Z"},{"$patch":"replace"}]}]}' '{..env}'
[{"name":"Z"}]
$ pod '{"containers":[{"name":"web","$setElementOrder/env":[{"name":"C"},{"name":"A"}]}]}' '{..env[*].name}'
B C A
$ pod '{"volumes":[{"name":"data","$retainKeys":["name","secret"],"secret":{"secretName":"s"}}]}' '{..volumes}'
[{"name":"data","secret":{"defaultMode":420,"secretName":"s"}}]
$ pod '{"volumes":[{"name":"data","secret":{"secretName":"s"}}]}' '{..volumes}'
The Deployment "web" is invalid: spec.template.spec.volumes[0].secret: Forbidden: may not specify more than 1 volume type
[1]
$ pod '{"containers":[{"image":"redis"}]}' '{..image}'
Error from server: map: map[image:redis] does not contain declared merge key: name
[1]
$ pod '{"containers":{"name":"web"}}' '{..image}'
The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[containers:map[name:web]]]]]": cannot restore slice from map
[1]
$ pod '{"containers":[{"name":"web","$patch":"remove"}]}' '{..image}'
Error from server: unknown patch type: remove in map: map[$patch:remove name:web]
[1]
$ pod '{"containers":[{"name":"web","env":[{"name":"A","value":1}]}]}' '{..env}'
The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[containers:[map[env:[map[name:A value:1]] name:web]]]]]]": cannot convert int64 to string
[1]
$ kubectl patch deployment web -p '{"spec":{"replicas":"3"}}'
The request is invalid: patch: Invalid value: "map[spec:map[replicas:3]]": unrecognized type: int32
[1]
$ kubectl patch deployment web -p '{"spec":{"replica":3}}'
Warning: unknown field "spec.replica"
deployment.apps/web patched (no change)
$ kubectl patch deployment web -p '{"spec":{"replicas":3}'
Error from server (BadRequest): unexpected end of JSON input
[1]
$ kubectl patch deployment web -p '{spec:{replicas:3}}'
Error from server (BadRequest): invalid character 's' looking for beginning of object key string
[1]
$ kubectl patch deployment web -p 'spec: {replicas: [}'
error: unable to parse "spec: {replicas: [}": yaml: did not find expected node content
[1]
$ kubectl patch deployment web -p '[{"op":"remove","path":"/spec/paused"}]'
Error from server (BadRequest): json: cannot unmarshal array into Go value of type map[string]interface {}
[1]
$ kubectl patch deployment web --type=json -p '{"spec":{"paused":true}}'
Error from server (BadRequest): error decoding patch: json: cannot unmarshal object into Go value of type []handlers.jsonPatchOp
[1]
$ kubectl patch deployment web --type=json -p '[{"op":"remove","path":"/spec/paused"}]'
The request is invalid: the server rejected our request due to an error in our request
[1]
$ kubectl patch deployment web --type=json --dry-run=server -o jsonpath='{.spec.minReadySeconds} {..env[*].name} {.metadata.labels}' -p '[
>   {"op":"test","path":"/spec/replicas","value":0},
>   {"op":"replace","path":"/spec/minReadySeconds","value":5},
>   {"op":"move","from":"/spec/template/spec/containers/0/env/0","path":"/spec/template/spec/containers/0/env/-"},
>   {"op":"copy","from":"/spec/selector/matchLabels","path":"/metadata/labels"},
>   {"op":"add","path":"/metadata/labels/example.com~1tier","value":"front"}]'
5 B C A {"app":"web","example.com/tier":"front"}
$ kubectl patch deployment web --type=merge --dry-run=server -o jsonpath='{..containers[*].name} {..volumes}' -p '{"spec":{"template":{"spec":{"containers":[{"name":"only","image":"redis"}],"volumes":null}}}}'
only 
$ kubectl patch deployment web -p 'metadata: {finalizers: [a.io/a, a.io/b]}' -o jsonpath='{.metadata.finalizers}'
["a.io/a","a.io/b"]
$ kubectl patch deployment web -p '{"metadata":{"finalizers":["a.io/c"]}}' -o jsonpath='{.metadata.finalizers}'
["a.io/c","a.io/a","a.io/b"]
$ kubectl patch deployment web -p '{"metadata":{"$deleteFromPrimitiveList/finalizers":["a.io/a"]}}' -o jsonpath='{.metadata.finalizers}'
["a.io/c","a.io/b"]
$ kubectl apply -f web.yaml
deployment.apps/web unchanged
$ kubectl set env deployment/web X=x
deployment.apps/web env updated
$ sed 's/{name: B, value: b}, //; s/value: c}/value: c}, {name: D}/; s/emptyDir: {}/configMap: {name: c}/; s/replicas: 0/strategy: {type: Recreate}/' web.yaml | kubectl apply --dry-run=server -f - -o jsonpath='{..env[*].name} {..volumes} {.spec.strategy} {.spec.replicas}'
A C X D [{"configMap":{"defaultMode":420,"name":"c"},"name":"data"}] {"type":"Recreate"} 1
$ sed 's/image: /imag: /' web.yaml | kubectl apply -f -
The request is invalid: patch: Invalid value: "map[metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"default\"},\"spec\":{\"replicas\":0,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"env\":[{\"name\":\"A\",\"value\":\"a\"},{\"name\":\"B\",\"value\":\"b\"},{\"name\":\"C\",\"value\":\"c\"}],\"imag\":\"nginx:1.25\",\"name\":\"web\"}],\"volumes\":[{\"emptyDir\":{},\"name\":\"data\"}]}}}}\n]] spec:map[template:map[spec:map[]]]]": strict decoding error: unknown field "spec.template.spec.containers[0].imag"
[1]
$ sed 's/value: a/value: yes/' web.yaml | kubectl apply -f -
The request is invalid: patch: Invalid value: "map[metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{\"apiVersion\":\"apps/v1\",\"kind\":\"Deployment\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"default\"},\"spec\":{\"replicas\":0,\"selector\":{\"matchLabels\":{\"app\":\"web\"}},\"template\":{\"metadata\":{\"labels\":{\"app\":\"web\"}},\"spec\":{\"containers\":[{\"env\":[{\"name\":\"A\",\"value\":true},{\"name\":\"B\",\"value\":\"b\"},{\"name\":\"C\",\"value\":\"c\"}],\"image\":\"nginx:1.25\",\"name\":\"web\"}],\"volumes\":[{\"emptyDir\":{},\"name\":\"data\"}]}}}}\n]] spec:map[template:map[spec:map[]]]]": unrecognized type: string
[1]
$ echo '{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}}}}' > budget.yaml
$ kubectl apply -f budget.yaml
poddisruptionbudget.policy/web created
$ kubectl apply -f budget.yaml
poddisruptionbudget.policy/web configured
