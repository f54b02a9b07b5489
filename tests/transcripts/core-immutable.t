# What an update may not change, and what it keeps.
$ make() { printf '%s\n' "apiVersion: $1" "kind: $2" 'metadata: {name: x}' "$3" "$4" | kubectl apply -f -; }
$ T='template: {metadata: {labels: {a: b}}, spec: {schedulerName: none, containers: [{name: c, image: "x:1"}]}}' S='selector: {matchLabels: {a: b}}'
$ make v1 Pod 'spec: {schedulerName: none, activeDeadlineSeconds: 900, containers: [{name: c, image: "x:1"}]}'
pod/x created
$ make v1 Pod 'spec: {schedulerName: none, activeDeadlineSeconds: 800, containers: [{name: c, image: "x:2"}]}'
pod/x configured
$ kubectl get pod x -o jsonpath='{.metadata.generation} {.spec.containers[0].image}{"\n"}'
2 x:2
$ make v1 Pod 'spec: {schedulerName: none, activeDeadlineSeconds: 800, containers: [{name: c, image: "x:2", command: [sh, -c, "a && b"], ports: [{containerPort: 80}]}]}'
The Pod "x" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -93,10 +93,22 @@
   {
    "Name": "c",
    "Image": "x:2",
-   "Command": null,
+   "Command": [
+    "sh",
+    "-c",
+    "a \u0026\u0026 b"
+   ],
    "Args": null,
    "WorkingDir": "",
-   "Ports": null,
+   "Ports": [
+    {
+     "Name": "",
+     "HostPort": 0,
+     "ContainerPort": 80,
+     "Protocol": "TCP",
+     "HostIP": ""
+    }
+   ],
    "EnvFrom": null,
    "Env": null,
    "Resources": {

[1]
$ kubectl patch pod x -p '{"spec":{"containers":[{"name":"d","image":"x"}]}}'
The Pod "x" is invalid: spec.containers: Forbidden: pod updates may not add or remove containers
[1]
$ kubectl patch pod x -p '{"spec":{"activeDeadlineSeconds":999}}'
The Pod "x" is invalid: spec.activeDeadlineSeconds: Invalid value: 999: must be less than or equal to previous value
[1]
$ kubectl patch pod x -p '{"spec":{"activeDeadlineSeconds":null,"nodeSelector":{"a":"b"},"schedulingGates":[{"name":"a"}]}}'
The Pod "x" is invalid: 
* spec.activeDeadlineSeconds: Invalid value: null: must not update from a positive integer to nil value
* spec.schedulingGates[0].name: Forbidden: only deletion is allowed, but found new scheduling gate 'a'
* spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
@@ -137,7 +137,9 @@
  "TerminationGracePeriodSeconds": 30,
  "ActiveDeadlineSeconds": 800,
  "DNSPolicy": "ClusterFirst",
- "NodeSelector": null,
+ "NodeSelector": {
+  "a": "b"
+ },
  "ServiceAccountName": "default",
  "AutomountServiceAccountToken": null,
  "NodeName": "",

[1]
$ kubectl patch pod x -p '{"spec":{"tolerations":[{"key":"a","operator":"Exists"}]}}'
pod/x patched
$ kubectl patch pod x -p '{"spec":{"tolerations":[]}}'
The Pod "x" is invalid: spec.tolerations: Forbidden: existing toleration can not be modified except its tolerationSeconds
[1]
$ kubectl patch pod x -p '{"status":{"phase":"Running"}}'
pod/x patched (no change)
$ kubectl patch pod x -p '{"metadata":{"name":"z"}}'
Error from server (BadRequest): the name of the object (z) does not match the name on the URL (x)
[1]
$ kubectl patch pod x -p '{"metadata":{"uid":"z"}}'
The Pod "x" is invalid: metadata.uid: Invalid value: "z": field is immutable
[1]
$ kubectl patch pod x -p '{"metadata":{"resourceVersion":"1"}}'
Error from server (Conflict): Operation cannot be fulfilled on pods "x": the object has been modified; please apply your changes to the latest version and try again
[1]
$ kubectl patch pod x -p '{"metadata":{"labels":{"a":"b c"},"finalizers":["mine"]}}'
The Pod "x" is invalid: 
* metadata.labels: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* metadata.finalizers[0]: Invalid value: "mine": name is neither a standard finalizer name nor is it fully qualified
[1]
$ kubectl patch pod x -p '{"metadata":{"finalizers":["example.com/hold"]}}'
pod/x patched
$ kubectl delete pod x --wait=false
pod "x" deleted from default namespace
$ kubectl patch pod x -p '{"metadata":{"finalizers":["example.com/more"]}}'
The Pod "x" is invalid: metadata.finalizers: Forbidden: no new finalizers can be added if the object is being deleted, found new finalizers []string{"example.com/more"}
[1]
$ kubectl patch pod x -p '{"metadata":{"finalizers":null}}'
pod/x patched
$ kubectl get pod x
Error from server (NotFound): pods "x" not found
[1]
$ make apps/v1 Deployment "spec: {replicas: 0, $S, $T}"
deployment.apps/x created
$ for change in '{"replicas":"1"}' '{"replicas":1.5}' '{"paused":"yes"}' '{"strategy":"Recreate"}' '{"strategy":{"type":"Recreate"}}' '{"replica":1}' '{"template":{"metadata":{"labels":{"a":1}}}}' '{"template":{"metadata":{"labels":{"a":true}}}}' '{"template":{"spec":{"nodeSelector":"a"}}}' '{"template":{"spec":{"tolerations":{"key":"a"}}}}' '{"template":{"spec":{"containers":[{"name":"c","args":"a"}]}}}' '{"template":{"spec":{"containers":[{"name":"c","ports":[{"containerPort":"80"}]}]}}}' '{"template":{"spec":{"containers":[{"name":"c","resources":{"limits":{"memory":"1GB"}}}]}}}'; do kubectl patch deploy x -p "{\"spec\":$change}"; done
The request is invalid: patch: Invalid value: "map[spec:map[replicas:1]]": unrecognized type: int32
The request is invalid: patch: Invalid value: "map[spec:map[replicas:1.5]]": cannot convert float64 to int32
The request is invalid: patch: Invalid value: "map[spec:map[paused:yes]]": unrecognized type: bool
The request is invalid: patch: Invalid value: "map[spec:map[strategy:Recreate]]": cannot restore struct from: string
The Deployment "x" is invalid: spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'
Warning: unknown field "spec.replica"
deployment.apps/x patched (no change)
The request is invalid: patch: Invalid value: "map[spec:map[template:map[metadata:map[labels:map[a:1]]]]]": cannot convert int64 to string
The request is invalid: patch: Invalid value: "map[spec:map[template:map[metadata:map[labels:map[a:true]]]]]": unrecognized type: string
The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[nodeSelector:a]]]]": cannot restore map from string
The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[tolerations:map[key:a]]]]]": cannot restore slice from map
The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[containers:[map[args:a name:c]]]]]]": cannot restore slice from string
The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[containers:[map[name:c ports:[map[containerPort:80]]]]]]]]": unrecognized type: int32
The request is invalid: patch: Invalid value: "map[spec:map[template:map[spec:map[containers:[map[name:c resources:map[limits:map[memory:1GB]]]]]]]]": quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'
[1]
$ sleep 2; kubectl label deploy x a=b; kubectl get deploy x -o jsonpath='{.metadata.generation}{"\n"}'
deployment.apps/x labeled
1
$ kubectl annotate deploy x a=b; kubectl get deploy x -o jsonpath='{.metadata.generation}{"\n"}'
deployment.apps/x annotated
2
$ make apps/v1 DaemonSet "spec: {$S, $T}"
daemonset.apps/x created
$ kubectl set image ds/x c=x:2; kubectl patch ds x -p '{"spec":{"minReadySeconds":1}}'; kubectl get ds x -o jsonpath='{.metadata.generation} {.metadata.annotations.deprecated\.daemonset\.template\.generation}{"\n"}'
daemonset.apps/x image updated
daemonset.apps/x patched
3 2
$ make apps/v1 StatefulSet "spec: {replicas: 0, $S, $T}"
statefulset.apps/x created
$ for kind in deploy ds sts; do kubectl patch $kind x -p '{"spec":{"selector":{"matchLabels":{"c":"d"}}}}'; done
The Deployment "x" is invalid: 
* spec.template.metadata.labels: Invalid value: {"a":"b"}: `selector` does not match template `labels`
* spec.selector: Invalid value: {"matchLabels":{"a":"b","c":"d"}}: field is immutable
The DaemonSet "x" is invalid: 
* spec.selector: Invalid value: {"matchLabels":{"a":"b","c":"d"}}: field is immutable
* spec.template.metadata.labels: Invalid value: {"a":"b"}: `selector` does not match template `labels`
The StatefulSet "x" is invalid: 
* spec.template.metadata.labels: Invalid value: {"a":"b"}: `selector` does not match template `labels`
* spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden
[1]
$ kubectl patch sts x -p '{"spec":{"serviceName":"a"}}'
The StatefulSet "x" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden
[1]
$ make batch/v1 Job 'spec: {suspend: true, template: {spec: {restartPolicy: Never, containers: [{name: c, image: "x:1"}]}}}'
job.batch/x created
$ kubectl set image job/x c=x:2
error: failed to patch image update to pod template: Job.batch "x" is invalid: spec.template: Invalid value: {"labels":{"batch.kubernetes.io/controller-uid":"00d47318-6768-4343-bfb1-5fdb8470fc90","batch.kubernetes.io/job-name":"x","controller-uid":"00d47318-6768-4343-bfb1-5fdb8470fc90","job-name":"x"},"Spec":{"Volumes":null,"InitContainers":null,"Containers":[{"Name":"c","Image":"x:2","Command":null,"Args":null,"WorkingDir":"","Ports":null,"EnvFrom":null,"Env":null,"Resources":{"Limits":null,"Requests":null,"Claims":null},"ResizePolicy":null,"RestartPolicy":null,"RestartPolicyRules":null,"VolumeMounts":null,"VolumeDevices":null,"LivenessProbe":null,"ReadinessProbe":null,"StartupProbe":null,"Lifecycle":null,"TerminationMessagePath":"/dev/termination-log","TerminationMessagePolicy":"File","ImagePullPolicy":"IfNotPresent","SecurityContext":null,"Stdin":false,"StdinOnce":false,"TTY":false}],"EphemeralContainers":null,"RestartPolicy":"Never","TerminationGracePeriodSeconds":30,"ActiveDeadlineSeconds":null,"DNSPolicy":"ClusterFirst","NodeSelector":null,"ServiceAccountName":"","AutomountServiceAccountToken":null,"NodeName":"","SecurityContext":{"HostNetwork":false,"HostPID":false,"HostIPC":false,"ShareProcessNamespace":null,"HostUsers":null,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":null,"RunAsGroup":null,"RunAsNonRoot":null,"SupplementalGroups":null,"SupplementalGroupsPolicy":null,"FSGroup":null,"FSGroupChangePolicy":null,"Sysctls":null,"SeccompProfile":null,"AppArmorProfile":null,"SELinuxChangePolicy":null},"ImagePullSecrets":null,"Hostname":"","Subdomain":"","SetHostnameAsFQDN":null,"Affinity":null,"SchedulerName":"default-scheduler","Tolerations":null,"HostAliases":null,"PriorityClassName":"","Priority":null,"PreemptionPolicy":null,"DNSConfig":null,"ReadinessGates":null,"RuntimeClassName":null,"Overhead":null,"EnableServiceLinks":null,"TopologySpreadConstraints":null,"OS":null,"SchedulingGates":null,"ResourceClaims":null,"Resources":null,"HostnameOverride":null}}: field is immutable
[1]
$ kubectl patch job x -p '{"spec":{"completions":2}}'
The Job "x" is invalid: spec.completions: Invalid value: 2: field is immutable
[1]
$ kubectl patch job x -p '{"spec":{"parallelism":2,"template":{"spec":{"nodeSelector":{"a":"b"}}}}}'
job.batch/x patched
$ make v1 ConfigMap 'immutable: true' 'data: {a: b}'
configmap/x created
$ make v1 ConfigMap 'data: {a: c}'
The ConfigMap "x" is invalid: 
* immutable: Forbidden: field is immutable when `immutable` is set
* data: Forbidden: field is immutable when `immutable` is set
[1]
$ make v1 Secret 'immutable: true' 'stringData: {a: b}'
secret/x created
$ make v1 Secret 'immutable: true' 'stringData: {a: b}'
secret/x configured
$ kubectl patch secret x -p '{"type":"other","stringData":{"a":"c"}}'
The Secret "x" is invalid: 
* type: Invalid value: "other": field is immutable
* data: Forbidden: field is immutable when `immutable` is set
[1]
$ make v1 PersistentVolumeClaim 'spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}'
persistentvolumeclaim/x created
$ make v1 PersistentVolumeClaim 'spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 3Gi}}}'
The PersistentVolumeClaim "x" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
@@ -6,7 +6,7 @@
  "Resources": {
   "Limits": null,
   "Requests": {
-   "storage": "2Gi"
+   "storage": "3Gi"
   }
  },
  "VolumeName": "",

[1]
$ make v1 PersistentVolumeClaim 'spec: {accessModes: [ReadWriteMany], volumeMode: Block, storageClassName: fast, resources: {requests: {storage: 1Gi}}}'
The PersistentVolumeClaim "x" is invalid: 
* spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
@@ -1,17 +1,17 @@
 {
  "AccessModes": [
-  "ReadWriteOnce"
+  "ReadWriteMany"
  ],
  "Selector": null,
  "Resources": {
   "Limits": null,
   "Requests": {
-   "storage": "2Gi"
+   "storage": "1Gi"
   }
  },
  "VolumeName": "",
- "StorageClassName": "standard",
- "VolumeMode": "Filesystem",
+ "StorageClassName": "fast",
+ "VolumeMode": "Block",
  "DataSource": null,
  "DataSourceRef": null,
  "VolumeAttributesClassName": null

* volumeMode: Invalid value: "Block": field is immutable
[1]
$ make v1 PersistentVolume 'spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}}'
persistentvolume/x created
$ make v1 PersistentVolume 'spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /b}}'
The PersistentVolume "x" is invalid: spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation
@@ -2,7 +2,7 @@
  "GCEPersistentDisk": null,
  "AWSElasticBlockStore": null,
  "HostPath": {
-  "Path": "/a",
+  "Path": "/b",
   "Type": ""
  },
  "Glusterfs": null,

[1]
$ make storage.k8s.io/v1 StorageClass 'provisioner: a/b'
storageclass.storage.k8s.io/x created
$ make storage.k8s.io/v1 StorageClass 'provisioner: a/c' 'volumeBindingMode: WaitForFirstConsumer'
The StorageClass "x" is invalid: 
* provisioner: Forbidden: updates to provisioner are forbidden.
* volumeBindingMode: Invalid value: "WaitForFirstConsumer": field is immutable
[1]
$ show() { kubectl get svc x -o jsonpath='{.spec}{"\n"}' | sed 's/30007/seven/'; }
$ make v1 Service 'spec: {type: NodePort, clusterIP: 10.96.0.77, ports: [{port: 80, nodePort: 30007}]}'
service/x created
$ kubectl create service nodeport other --tcp=80 --node-port=30007
error: failed to create NodePort service: Service "other" is invalid: spec.ports[0].nodePort: Invalid value: 30007: provided port is already allocated
[1]
$ kubectl create service clusterip other --tcp=80 --clusterip=10.96.0.77
error: failed to create ClusterIP service: Service "other" is invalid: spec.clusterIPs: Invalid value: ["10.96.0.77"]: failed to allocate IP 10.96.0.77: provided IP is already allocated
[1]
$ printf '%s\n' 'apiVersion: v1' 'kind: Service' 'metadata: {name: x}' 'spec: {type: LoadBalancer, ports: [{port: 81}]}' | kubectl replace -f -; show
service/x replaced
{"allocateLoadBalancerNodePorts":true,"clusterIP":"10.96.0.77","clusterIPs":["10.96.0.77"],"externalTrafficPolicy":"Cluster","internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"nodePort":seven,"port":81,"protocol":"TCP","targetPort":81}],"sessionAffinity":"None","type":"LoadBalancer"}
$ kubectl patch svc x -p '{"spec":{"type":"ClusterIP"}}'; show
service/x patched
{"clusterIP":"10.96.0.77","clusterIPs":["10.96.0.77"],"internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"port":81,"protocol":"TCP","targetPort":81}],"sessionAffinity":"None","type":"ClusterIP"}
$ kubectl patch svc x -p '{"spec":{"clusterIP":"None"}}'
The Service "x" is invalid: spec.clusterIPs[0]: Invalid value: ["None"]: may not change once set
[1]
$ kubectl patch svc x -p '{"spec":{"type":"ExternalName","externalName":"example.com"}}'; show
service/x patched
{"externalName":"example.com","ports":[{"port":81,"protocol":"TCP","targetPort":81}],"sessionAffinity":"None","type":"ExternalName"}
$ kubectl patch svc x -p '{"spec":{"type":"ClusterIP","externalName":null}}'; show
service/x patched
{"clusterIP":"10.96.225.32","clusterIPs":["10.96.225.32"],"internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"port":81,"protocol":"TCP","targetPort":81}],"sessionAffinity":"None","type":"ClusterIP"}
$ R='scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: none}'
$ make autoscaling/v1 HorizontalPodAutoscaler "spec: {$R, maxReplicas: 3, targetCPUUtilizationPercentage: 50}"
horizontalpodautoscaler.autoscaling/x created
$ sleep 2; make autoscaling/v1 HorizontalPodAutoscaler "spec: {$R, maxReplicas: 3, targetCPUUtilizationPercentage: 50}"
horizontalpodautoscaler.autoscaling/x unchanged
$ make autoscaling/v1 HorizontalPodAutoscaler "spec: {$R, maxReplicas: 3, targetCPUUtilizationPercentage: 60}"
horizontalpodautoscaler.autoscaling/x configured
$ kubectl get hpa x -o jsonpath='{.spec.metrics}{"\n"}'
[{"resource":{"name":"cpu","target":{"averageUtilization":60,"type":"Utilization"}},"type":"Resource"}]
