# What a container is told: variables, their expansion, the downward API and every kind of mounted file.
$ kubectl create configmap settings --from-literal=mode=fast --from-literal=size=3
configmap/settings created
$ kubectl create secret generic access --from-literal=token=abc
secret/access created
$ kubectl create service clusterip my-db --tcp=5432:5432
service/my-db created
$ sleep 3
$ kubectl apply -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: env, labels: {app: shop}}
> spec:
>   restartPolicy: Never
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       echo "$HOSTNAME $POD $NS $APP $CPU $MEM $REQ"
>       echo "$APP_mode $APP_size $token [$ABSENT]"
>       echo "$URL $EARLY" '$(APP) $$(APP) $(NOPE)'
>       env | grep ^MY_DB | sort
>     resources: {requests: {cpu: 100m}, limits: {cpu: 250m, memory: 64Mi}}
>     envFrom:
>     - {prefix: APP_, configMapRef: {name: settings}}
>     - secretRef: {name: access}
>     - configMapRef: {name: absent, optional: true}
>     env:
>     - {name: EARLY, value: $(POD)}
>     - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
>     - {name: NS, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
>     - {name: APP, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
>     - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
>     - {name: MEM, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
>     - {name: REQ, valueFrom: {resourceFieldRef: {resource: requests.cpu, divisor: 1m}}}
>     - {name: ABSENT, valueFrom: {secretKeyRef: {name: access, key: absent, optional: true}}}
>     - {name: URL, value: "http://$(POD).$(NS):$(MY_DB_SERVICE_PORT)/$(APP_mode)"}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: files, labels: {app: shop, tier: back}}
> spec:
>   volumes:
>   - {name: config, configMap: {name: settings}}
>   - name: all
>     projected:
>       sources:
>       - secret: {name: access, items: [{key: token, path: keys/token}]}
>       - downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}
>   containers:
>   - name: app
>     image: busybox:1.36
>     command:
>     - sh
>     - -c
>     - |
>       ls /all /config
>       cat /all/labels /all/keys/token /var/run/secrets/kubernetes.io/serviceaccount/namespace; echo
>       touch /config/new
>       while true; do
>         now="$(cat /config/mode) $(cat /etc/mode) $MODE $(grep -c . /all/labels)"
>         [ "$now" = "$before" ] || echo $now
>         before=$now; sleep 1
>       done
>     env: [{name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: mode}}}]
>     volumeMounts:
>     - {name: config, mountPath: /config}
>     - {name: config, mountPath: /etc/mode, subPath: mode}
>     - {name: all, mountPath: /all}
> EOF
pod/env created
pod/files created
$ sleep 12
$ kubectl logs env
env env default shop 1 64 100
fast 3 abc []
http://env.default:5432/fast $(POD) shop $(APP) $(NOPE)
MY_DB_PORT=tcp://10.96.45.83:5432
MY_DB_PORT_5432_TCP=tcp://10.96.45.83:5432
MY_DB_PORT_5432_TCP_ADDR=10.96.45.83
MY_DB_PORT_5432_TCP_PORT=5432
MY_DB_PORT_5432_TCP_PROTO=tcp
MY_DB_SERVICE_HOST=10.96.45.83
MY_DB_SERVICE_PORT=5432
MY_DB_SERVICE_PORT_5432_5432=5432
$ kubectl logs files
/all:
keys
labels

/config:
mode
size
app="shop"
tier="back"abcdefault
touch: /config/new: Read-only file system
fast fast fast 2
$ kubectl patch configmap settings -p '{"data":{"mode":"safe"}}'
configmap/settings patched
$ sleep 15
$ kubectl logs files --tail=1
fast fast fast 2
$ sleep 80
$ kubectl logs files --tail=1
safe fast fast 2
$ kubectl label pod files stage=test
pod/files labeled
$ sleep 8
$ kubectl logs files --tail=1
safe fast fast 3
$ kubectl get pod files -o jsonpath='{.status.containerStatuses[0].volumeMounts}'
[{"mountPath":"/config","name":"config"},{"mountPath":"/etc/mode","name":"config"},{"mountPath":"/all","name":"all"},{"mountPath":"/var/run/secrets/kubernetes.io/serviceaccount","name":"kube-api-access-d625s","readOnly":true,"recursiveReadOnly":"Disabled"}]
