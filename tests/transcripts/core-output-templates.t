# JSONPath, custom columns and Go templates.
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: shop
>   labels: {app.kubernetes.io/name: shop, tier: front}
>   annotations: {note: "a<b & 商店"}
> spec:
>   replicas: 0
>   selector: {matchLabels: {app: shop}}
>   template:
>     metadata: {labels: {app: shop}}
>     spec:
>       containers:
>       - {name: web, image: "nginx:1.25", ports: [{containerPort: 80}, {containerPort: 443}], args: [a, b, c, d]}
>       - {name: cache, image: redis, stdin: true, ports: [{containerPort: 6379}]}
>       - {name: logs, image: busybox, env: [{name: LEVEL, value: debug}]}
> END
deployment.apps/shop created
$ kubectl create secret generic login --from-literal=user=admin --from-literal=tls.key=hidden
secret/login created
$ kubectl create configmap blank
configmap/blank created
$ j() { kubectl get deploy shop -o jsonpath="$1" 2>&1 | head -1 | cut -c1-170 | grep . ; }
$ C=.spec.template.spec.containers
$ j "{$C[-1].name} {$C[0:2].name} {$C[::2].name} {$C[2,0].name} {$C[-2:].name} {$C[:-1].name} {$C[].name}"
logs web cache web logs logs web cache logs web cache web
$ j "{$C[*]['name', 'image']}"
web cache logs nginx:1.25 redis busybox
$ j "{$C[0].args} {$C[0].args[*]} {$C[0].ports[0]} {$C[0].args.*}"
["a","b","c","d"] a b c d {"containerPort":80,"protocol":"TCP"} a b c d
$ j "{$C[?(@.stdin)].name} {$C[?(@.stdin==true)].name} {$C[?(@.name != 'web')].name}"
cache cache cache logs
$ j "{$C[*].ports[?(@.containerPort>=443)].containerPort} {$C[?(@.env[0].value==\"debug\")].image}"
443 6379 busybox
$ j "{range $C[*]}[{.name}:{range .ports[*]} {.containerPort}{end}]{end} done"
[web: 80 443][cache: 6379][logs:] done
$ j "{range $C[*]}{.name},"
web,cache,logs,,
$ j "{range .absent[*]}{.name}{end}after"
after
$ j "{range $C[*]}{@.name}{\$.name}{'\t'}{end}."
webweb	cachecache	logslogs	.
$ j '{..containerPort} {.spec..image}'
80 443 6379 nginx:1.25 redis busybox
$ j '{.metadata.labels.app\.kubernetes\.io/name} {.metadata.labels.app.kubernetes.io/name}|'
shop |
$ j "{.metadata.labels['app\.kubernetes\.io/name']} {.metadata.labels['app.kubernetes.io/name']}|{['kind']}"
shop |Deployment
$ j '{.metadata.annotations.note} {.metadata.labels} {.spec.replicas} {.spec.paused}|'
a<b & 商店 {"app.kubernetes.io/name":"shop","tier":"front"} 0 |
$ j '.metadata.name'
.metadata.name
$ j '{metadata.name}'
error: error executing jsonpath "{metadata.name}": Error executing template: unrecognized identifier metadata. Printing more information for debugging the template:
$ j '{.items[*].metadata.name}|'
|
$ j '{.metadata.labels["tier"]}'
error: error parsing jsonpath {.metadata.labels["tier"]}, invalid array index "tier"
$ j '{.metadata[0]}'
error: error executing jsonpath "{.metadata[0]}": Error executing template: map[string]interface {} is not array or slice. Printing more information for debugging the tem
$ j "{$C[3].name}"
error: error executing jsonpath "{.spec.template.spec.containers[3].name}": Error executing template: array index out of bounds: index 3, length 3. Printing more informat
$ j "{$C[2:1].name}"
error: error executing jsonpath "{.spec.template.spec.containers[2:1].name}": Error executing template: starting index 2 is greater than ending index 1. Printing more inf
$ j "{$C[0:2:0].name}"
error: error executing jsonpath "{.spec.template.spec.containers[0:2:0].name}": Error executing template: step must be > 0. Printing more information for debugging the te
$ j "{$C.name}|"
|
$ j "{$C[?(@.name=\"web\")].image}"
error: error executing jsonpath "{.spec.template.spec.containers[?(@.name=\"web\")].image}": Error executing template: unrecognized filter operator =. Printing more infor
$ j "{$C[?(@.name==web)].image}"
error: error executing jsonpath "{.spec.template.spec.containers[?(@.name==web)].image}": Error executing template: unrecognized identifier web. Printing more information
$ j "{$C[?(@.name==1)].image}"
error: error executing jsonpath "{.spec.template.spec.containers[?(@.name==1)].image}": Error executing template: incompatible types for comparison. Printing more informa
$ j "{$C[?(@.name=~/web/)].image}"
error: error parsing jsonpath {.spec.template.spec.containers[?(@.name=~/web/)].image}, unrecognized character in action: U+007E '~'
$ j "{$C[?(@.name==\"web\" && @.image==\"redis\")].image}"
error: error parsing jsonpath {.spec.template.spec.containers[?(@.name=="web" && @.image=="redis")].image}, unrecognized character in action: U+0026 '&'
$ j "{$C[?(@.ports[*].containerPort==80)].name}"
error: error executing jsonpath "{.spec.template.spec.containers[?(@.ports[*].containerPort==80)].name}": Error executing template: can only compare one element at a time
$ j "{$C[?(@.name==\"web\"].image}"
error: error parsing jsonpath {.spec.template.spec.containers[?(@.name=="web"].image}, unterminated filter
$ j '{.metadata.labels[?(@.tier=="front")]}'
error: error executing jsonpath "{.metadata.labels[?(@.tier==\"front\")]}": Error executing template: map[app.kubernetes.io/name:shop tier:front] is not array or slice an
$ j '{.metadata.name'
error: error parsing jsonpath {.metadata.name, unclosed action
$ j '{.metadata.name}{\n}'
error: error parsing jsonpath {.metadata.name}{\n}, unrecognized character in action: U+005C '\'
$ j '{.metadata.name}\n'
shop\n
$ j '{.metadata.name}{"\q"}'
error: error parsing jsonpath {.metadata.name}{"\q"}, unquote string "\q" error invalid syntax
$ j '{.metadata.name}{“\n”}'
error: error parsing jsonpath {.metadata.name}{“\n”}, unrecognized character in action: U+201C '“'
$ j '{.metadata.name}{end}'
error: error executing jsonpath "{.metadata.name}{end}": Error executing template: not in range, nothing to end. Printing more information for debugging the template:
$ j '{.spec.template.spec.containers.length()}|'
|
$ j '{.metadata.name, .kind}'
error: error parsing jsonpath {.metadata.name, .kind}, unrecognized character in action: U+002C ','
$ j '{.kind .metadata}|{}' | cut -c1-24
|{"apiVersion":"apps/v1"
$ kubectl get deploy shop -o jsonpath='{.absent}' --allow-missing-template-keys=false 2>&1 | head -3
error: error executing jsonpath "{.absent}": Error executing template: absent is not found. Printing more information for debugging the template:
	template was:
		{.absent}
$ kubectl get jobs -o jsonpath='{.items[0].metadata.name}'
error: error executing jsonpath "{.items[0].metadata.name}": Error executing template: array index out of bounds: index 0, length 0. Printing more information for debugging the template:
	template was:
		{.items[0].metadata.name}
	object given to jsonpath engine was:
		map[string]interface {}{"apiVersion":"v1", "items":[]interface {}{}, "kind":"List", "metadata":map[string]interface {}{"resourceVersion":""}}


[1]
$ kubectl get deploy -o jsonpath-as-json="{.items[*]$C[*].name}"
[
    "web",
    "cache",
    "logs"
]
$ kubectl get deploy -o jsonpath --template='{.kind} {.items[0].kind}{"\n"}'
List Deployment
$ kubectl get deploy -o jsonpath
error: template format specified but no template given
[1]
$ echo '{.items[*].metadata.name}' > names.txt; kubectl get deploy -o jsonpath-file=names.txt
shop
$ kubectl get deploy -o custom-columns="NAME:metadata.name,IMAGES:{$C[*].image},LABELS:.metadata.labels,ARGS:$C[0].args,X:.absent"
NAME   IMAGES                     LABELS                                        ARGS        X
shop   nginx:1.25,redis,busybox   map[app.kubernetes.io/name:shop tier:front]   [a b c d]   <none>
$ kubectl get deploy,secret -o custom-columns=KIND:.kind,NAME:.metadata.name
KIND         NAME
Deployment   shop
Secret       login
$ kubectl get deploy -o custom-columns=NAME
error: unexpected custom-columns spec: NAME, expected <header>:<json-path-expr>
[1]
$ kubectl get deploy -o custom-columns="NAME:.metadata.name, IMAGE:$C[5].image"
NAME    IMAGE
error: array index out of bounds: index 5, length 3
[1]
$ kubectl get deploy -o custom-columns='A:{.a}{.b}'
error: unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'
[1]
$ printf 'NAME   WANTED\nmetadata.name  .spec.replicas\n' > columns.txt; kubectl get deploy -o custom-columns-file=columns.txt
NAME   WANTED
shop   0
$ kubectl get deploy -o go-template='{{range .items}}{{.metadata.name}}{{"\n"}}{{end}}'
shop
$ kubectl get deploy shop --template='{{.spec.replicas}} {{.absent}} {{.metadata.labels}} {{index .metadata.labels "app.kubernetes.io/name"}}{{println}}'
0 <no value> map[app.kubernetes.io/name:shop tier:front] shop
$ kubectl get deploy shop -o go-template="{{range \$i, \$c := $C}}{{printf \"%d %-6s%q\" \$i \$c.name .image}} {{if .stdin}}stdin{{else if .env}}{{len .env}}{{else}}-{{end}}{{\"\n\"}}{{end}}"
0 web   "nginx:1.25" -
1 cache "redis" stdin
2 logs  "busybox" 1
$ kubectl get deploy shop -o go-template="{{with index $C 0 -}}  {{(index .ports 1).containerPort}} {{eq .name \"x\" \"web\"}} {{and .stdin .name}} {{or .stdin .name}}{{end}}{{/* note */}}{{println}}"
443 true <no value> web
$ kubectl get secret login -o go-template='{{range $key, $value := .data}}{{$key}}={{$value | base64decode}}{{"\n"}}{{end}}'
tls.key=hidden
user=admin
$ kubectl get secret login -o jsonpath='{.data.tls\.key}' | base64 -d; echo
hidden
$ kubectl get deploy -o go-template='{{range .items}}'
error: error parsing template {{range .items}}, template: output:1: unexpected EOF
[1]
$ kubectl get deploy -o go-template='{{.kind | upper}}'
error: error parsing template {{.kind | upper}}, template: output:1: function "upper" not defined
[1]
$ kubectl get deploy -o go-template='{{.metadata.labels.pod-template-hash}}'
error: error parsing template {{.metadata.labels.pod-template-hash}}, template: output:1: bad character U+002D '-'
[1]
$ kubectl get deploy -o go-template='{{.items[0].kind}}'
error: error parsing template {{.items[0].kind}}, template: output:1: bad character U+005B '['
[1]
$ kubectl get configmap blank -o go-template='{{index .data "mode"}}' 2>&1 | tail -1
error: error executing template "{{index .data \"mode\"}}": template: output:1:2: executing "output" at <index .data "mode">: error calling index: index of untyped nil
