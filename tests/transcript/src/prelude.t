$ k() { kubectl -n "$namespace" "$@"; }
# A row for each object, with all that two real runs agree on. The order of conditions, and the number of steps in which
# a ReplicaSet was resized, are races.
$ cat >rows.tmpl <<'END'
> {{- range .items}}{{$kind := .kind}}{{$name := .metadata.name}}
> {{- if eq $kind "EndpointSlice"}}
>   {{- range .endpoints}}Endpoint/{{.targetRef.name}} {{.conditions}}{{"\n"}}{{end}}
> {{- else if eq $kind "Endpoints"}}
>   {{- range .subsets}}{{$ports := .ports}}
>     {{- range .addresses}}Address/{{.targetRef.name}} ready in {{$name}} {{$ports}}{{"\n"}}{{end}}
>     {{- range .notReadyAddresses}}Address/{{.targetRef.name}} unready in {{$name}} {{$ports}}{{"\n"}}{{end}}
>   {{- end}}
> {{- else}}{{$kind}}/{{$name}}
>   {{- with .metadata}}
>     {{- if .deletionTimestamp}} DELETING{{end}}
>     {{- range .ownerReferences}} owner={{.kind}}/{{.name}}{{end}}
>     {{- range .finalizers}} finalizer={{.}}{{end}}
>     {{- range $key, $value := .labels}} {{$key}}={{$value}}{{end}}
>     {{- range $key, $value := .annotations}}
>       {{- if not (eq $key "kubectl.kubernetes.io/last-applied-configuration" "volume.kubernetes.io/selected-node")}} {{$key}}={{$value}}{{end}}
>     {{- end}}
>     {{- if ne $kind "ReplicaSet"}}{{with .generation}} generation={{.}}{{end}}{{end}}
>   {{- end}}
>   {{- if eq $kind "Pod"}} {{.status.phase}}
>     {{- range .spec.containers}} {{.image}}{{range .env}} {{.name}}={{.value}}{{end}}{{end}}
>     {{- range .status.containerStatuses}} restarts={{.restartCount}}
>       {{- range $state, $it := .state}} {{$state}} {{$it.reason}} {{$it.exitCode}}{{end}}
>     {{- else}} UNSTARTED{{end}}
>     {{- range .status.conditions}} {{.type}}={{.status}}{{with .reason}}:{{.}}{{end}}{{end}}
>   {{- else if eq $kind "ControllerRevision"}} revision={{.revision}}
>     {{- range .data.spec.template.spec.containers}} {{.image}}{{end}}
>   {{- else}}
>     {{- range $key, $value := .spec}}
>       {{- if eq $key "template"}}{{range $value.spec.containers}} {{.image}}{{end}}{{else}} {{$key}}={{$value}}{{end}}
>     {{- end}} STATUS
>     {{- range $key, $value := .status}}
>       {{- if not (or (eq $key "conditions") (and (eq $kind "ReplicaSet") (eq $key "observedGeneration")))}} {{$key}}={{$value}}{{end}}
>     {{- end}}
>     {{- range .status.conditions}}{{"\n"}}Condition/{{$name}} {{.type}}={{.status}} {{.reason}} {{.message}}{{end}}
>   {{- end}}{{"\n"}}
> {{- end}}
> {{- end -}}
> END
$ rows() {
>   k get deploy,rs,sts,ds,jobs,controllerrevisions,pods,pdb,pvc,svc,endpoints,endpointslices -o go-template-file=rows.tmpl 2>&1 |
>     sed s/ErrImagePull/ImagePullBackOff/ | grep -v '^Warning: v1 Endpoints' | LC_ALL=C sort
> }
# Prints the rows once nothing is starting or stopping, and they have stood still for five seconds.
$ settle() {
>   sleep 3; now=$(rows)
>   for try in $(seq 20); do
>     sleep 5; before=$now; now=$(rows)
>     case $now in *DELETING* | *UNSTARTED* | *ContainerCreating*) ;; "$before") break ;; esac
>   done
>   echo "$now"
> }
# Usage: pick pods|rs SELECTOR head|tail. Names are random, so it chooses by what tells one template from another.
$ pick() {
>   k get "$1" -l "$2" -o jsonpath='{range .items[*]}{..image} {..env} {..readinessProbe.httpGet.path} {..kubectl\.kubernetes\.io/restartedAt} {.metadata.labels.tier} {.metadata.ownerReferences[*].kind} @{.metadata.name}{"\n"}{end}' |
>     LC_ALL=C sort | "$3" -n 1 | cut -d@ -f2 | grep . || echo none
> }
$ kubectl create namespace "$namespace"
$ until k get serviceaccount default >/dev/null 2>&1; do sleep 1; done
