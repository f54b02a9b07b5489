# describe for configuration, namespaces, and a Pod and a template with most of their fields set.
$ kubectl apply -f - <<'END'
> apiVersion: v1
> kind: ConfigMap
> metadata: {name: conf, labels: {a: b}, annotations: {multi: "one\ntwo\n", long: "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}}
> data: {mode: fast, app.conf: "a\tb\nlonger\tc\n", empty: ""}
> binaryData: {bin: AAEC}
> ---
> apiVersion: v1
> kind: ConfigMap
> metadata: {name: blank}
> ---
> apiVersion: v1
> kind: Secret
> metadata: {name: creds}
> stringData: {user: admin, password: 密码}
> ---
> apiVersion: v1
> kind: ServiceAccount
> metadata: {name: robot}
> imagePullSecrets: [{name: creds}, {name: gone}]
> secrets: [{name: creds}]
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: rich, labels: {app: rich}, annotations: {note: hi}}
> spec:
>   serviceAccountName: robot
>   schedulingGates: [{name: hold}]
>   securityContext: {seccompProfile: {type: RuntimeDefault}}
>   readinessGates: [{conditionType: example.com/gate}]
>   nodeSelector: {kubernetes.io/os: linux}
>   tolerations: [{operator: Exists}, {key: a, value: b, effect: NoSchedule}, {key: c, operator: Exists}]
>   topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: rich}}}, {maxSkew: 2, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway, labelSelector: {}}]
>   initContainers:
>   - {name: init, image: busybox, command: [sh, -c, "echo a\necho b"]}
>   - {name: side, image: nginx, restartPolicy: Always}
>   containers:
>   - name: main
>     image: example/app
>     args: [--a, b]
>     securityContext: {seccompProfile: {type: Unconfined}}
>     ports: [{containerPort: 8080, name: http}, {containerPort: 53, protocol: UDP, hostPort: 5353}]
>     resources: {limits: {memory: 100Mi}, requests: {cpu: 50m, ephemeral-storage: 1Mi}}
>     startupProbe: {tcpSocket: {port: http}}
>     livenessProbe: {exec: {command: [sh, -c, "true"]}}
>     readinessProbe: {httpGet: {port: http, path: "healthz?x=1"}}
>     envFrom: [{configMapRef: {name: blank}, prefix: P_}, {secretRef: {name: creds, optional: true}}]
>     env:
>     - {name: A, value: "x\ny"}
>     - {name: E}
>     - {name: N1, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
>     - {name: L, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
>     - {name: IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
>     - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
>     - {name: MEM, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
>     - {name: S, valueFrom: {secretKeyRef: {name: creds, key: user}}}
>     - {name: C, valueFrom: {configMapKeyRef: {name: conf, key: mode, optional: true}}}
>     volumeMounts: [{name: cm, mountPath: /z, readOnly: true}, {name: e, mountPath: /a}]
>   volumes:
>   - {name: cm, configMap: {name: conf}}
>   - {name: e, emptyDir: {sizeLimit: 1Gi}}
>   - {name: s, secret: {secretName: creds}}
>   - {name: h, hostPath: {path: /tmp}}
>   - {name: d, downwardAPI: {items: [{path: l, fieldRef: {fieldPath: metadata.labels}}]}}
>   - {name: p, projected: {sources: [{secret: {name: creds}}]}}
> ---
> apiVersion: apps/v1
> kind: Deployment
> metadata: {name: odd}
> spec:
>   replicas: 0
>   paused: true
>   strategy: {type: Recreate}
>   selector: {matchLabels: {app: odd}}
>   template:
>     metadata: {labels: {app: odd}}
>     spec:
>       priorityClassName: x
>       topologySpreadConstraints: [{maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}]
>       initContainers: [{name: i, image: busybox}]
>       containers: [{name: a, image: a, livenessProbe: {grpc: {port: 1}}, volumeMounts: [{name: c, mountPath: /x, subPath: q}], env: [{name: N1, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]}, {name: b, image: b}]
>       volumes:
>       - {name: c, csi: {driver: d, volumeAttributes: {a: b, c: d}}}
>       - {name: n1, nfs: {server: s, path: /p}}
>       - {name: eph, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: ext}
> spec: {type: ExternalName, externalName: example.com}
> ---
> apiVersion: v1
> kind: ResourceQuota
> metadata: {name: scoped, namespace: kube-public}
> spec: {scopes: [NotTerminating, NotBestEffort], hard: {limits.memory: 1Gi, requests.cpu: 1}}
> END
configmap/conf created
configmap/blank created
secret/creds created
serviceaccount/robot created
pod/rich created
deployment.apps/odd created
service/ext created
resourcequota/scoped created
$ sleep 5
$ kubectl describe configmap conf blank
Name:         conf
Namespace:    default
Labels:       a=b
Annotations:  long:
                xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...
              multi:
                one
                two

Data
====
app.conf:
----
a       b
longer  c


empty:
----


mode:
----
fast


BinaryData
====
bin: 3 bytes

Events:  <none>


Name:         blank
Namespace:    default
Labels:       <none>
Annotations:  <none>

Data
====

BinaryData
====

Events:  <none>
$ kubectl describe secret/creds serviceaccount/robot
Name:         creds
Namespace:    default
Labels:       <none>
Annotations:  <none>

Type:  Opaque

Data
====
password:  6 bytes
user:      5 bytes


Name:                robot
Namespace:           default
Labels:              <none>
Annotations:         <none>
Image pull secrets:  creds
                     gone (not found)
Mountable secrets:   creds
Tokens:              <none>
Events:              <none>
$ kubectl describe pod ri
Name:             rich
Namespace:        default
Priority:         0
Service Account:  robot
Node:             <none>
Labels:           app=rich
Annotations:      note: hi
Status:           Pending
SeccompProfile:   RuntimeDefault
IP:               
IPs:              <none>
Init Containers:
  init:
    Image:      busybox
    Port:       <none>
    Host Port:  <none>
    Command:
      sh
      -c
      echo a
      echo b
    Environment:  <none>
    Mounts:
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-zvqw5 (ro)
  side:
    Image:        nginx
    Port:         <none>
    Host Port:    <none>
    Environment:  <none>
    Mounts:
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-zvqw5 (ro)
Containers:
  main:
    Image:           example/app
    Ports:           8080/TCP (http), 53/UDP
    Host Ports:      0/TCP (http), 5353/UDP
    SeccompProfile:  Unconfined
    Args:
      --a
      b
    Limits:
      memory:  100Mi
    Requests:
      cpu:                50m
      ephemeral-storage:  1Mi
      memory:             100Mi
    Liveness:             exec [sh -c true] delay=0s timeout=1s period=10s #success=1 #failure=3
    Readiness:            http-get http://:http/healthz%3Fx=1 delay=0s timeout=1s period=10s #success=1 #failure=3
    Startup:              tcp-socket :http delay=0s timeout=1s period=10s #success=1 #failure=3
    Environment Variables from:
      blank  ConfigMap with prefix 'P_'  Optional: false
      creds  Secret                      Optional: true
    Environment:
      A:    x
            y
      E:    
      N1:   rich (v1:metadata.name)
      L:     (v1:metadata.labels['app'])
      IP:    (v1:status.podIP)
      CPU:  node allocatable (limits.cpu)
      MEM:  100 (limits.memory)
      S:    <set to the key 'user' in secret 'creds'>     Optional: false
      C:    <set to the key 'mode' of config map 'conf'>  Optional: true
    Mounts:
      /a from e (rw)
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access-zvqw5 (ro)
      /z from cm (ro)
Readiness Gates:
  Type               Status
  example.com/gate   <none> 
Conditions:
  Type           Status
  PodScheduled   False 
Volumes:
  cm:
    Type:      ConfigMap (a volume populated by a ConfigMap)
    Name:      conf
    Optional:  false
  e:
    Type:       EmptyDir (a temporary directory that shares a pod's lifetime)
    Medium:     
    SizeLimit:  1Gi
  s:
    Type:        Secret (a volume populated by a Secret)
    SecretName:  creds
    Optional:    false
  h:
    Type:          HostPath (bare host directory volume)
    Path:          /tmp
    HostPathType:  
  d:
    Type:  DownwardAPI (a volume populated by information about the pod)
    Items:
      metadata.labels -> l
  p:
    Type:        Projected (a volume that contains injected data from multiple sources)
    SecretName:  creds
    Optional:    false
  kube-api-access-zvqw5:
    Type:                     Projected (a volume that contains injected data from multiple sources)
    TokenExpirationSeconds:   3607
    ConfigMapName:            kube-root-ca.crt
    Optional:                 false
    DownwardAPI:              true
QoS Class:                    Burstable
Node-Selectors:               kubernetes.io/os=linux
Tolerations:                  op=Exists
                              a=b:NoSchedule
                              c op=Exists
Topology Spread Constraints:  kubernetes.io/hostname:ScheduleAnyway when max skew 2 is exceeded for selector <none>
                              topology.kubernetes.io/zone:ScheduleAnyway when max skew 1 is exceeded for selector app=rich
Events:                       <none>

$ kubectl get pod rich -o wide
NAME   READY   STATUS            RESTARTS   AGE   IP       NODE     NOMINATED NODE   READINESS GATES
rich   0/2     SchedulingGated   0          6s    <none>   <none>   <none>           0/1
$ kubectl describe deployment odd | sed '/^Conditions/,$d'
Name:               odd
Namespace:          default
CreationTimestamp:  Sat, 02 Jan 2027 08:43:49 +0000
Labels:             <none>
Annotations:        <none>
Selector:           app=odd
Replicas:           0 desired | 0 updated | 0 total | 0 available | 0 unavailable
StrategyType:       Recreate
MinReadySeconds:    0
Pod Template:
  Labels:  app=odd
  Init Containers:
   i:
    Image:        busybox
    Port:         <none>
    Host Port:    <none>
    Environment:  <none>
    Mounts:       <none>
  Containers:
   a:
    Image:      a
    Port:       <none>
    Host Port:  <none>
    Liveness:   grpc <pod>:1  delay=0s timeout=1s period=10s #success=1 #failure=3
    Environment:
      N1:   (v1:metadata.name)
    Mounts:
      /x from c (rw,path="q")
   b:
    Image:        b
    Port:         <none>
    Host Port:    <none>
    Environment:  <none>
    Mounts:       <none>
  Volumes:
   c:
    Type:              CSI (a Container Storage Interface (CSI) volume source)
    Driver:            d
    FSType:            
    ReadOnly:          false
    VolumeAttributes:      a=b
                           c=d
   n1:
    Type:      NFS (an NFS mount that lasts the lifetime of a pod)
    Server:    s
    Path:      /p
    ReadOnly:  false
   eph:
    Type:                       EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)
    StorageClass:               
    Volume:                     
    Labels:                         <none>
    Annotations:                    <none>
    Capacity:                   
    Access Modes:               
    VolumeMode:                 Filesystem
  Topology Spread Constraints:  z:DoNotSchedule when max skew 1 is exceeded for selector <none>
  Priority Class Name:          x
  Node-Selectors:               <none>
  Tolerations:                  <none>
$ kubectl describe service ext --show-events=false
Name:              ext
Namespace:         default
Labels:            <none>
Annotations:       <none>
Selector:          <none>
Type:              ExternalName
IP Families:       <none>
IP:                
IPs:               <none>
External Name:     example.com
Session Affinity:  None
$ kubectl describe namespace default kube-public
Name:         default
Labels:       kubernetes.io/metadata.name=default
Annotations:  <none>
Status:       Active

No resource quota.

No LimitRange resource.


Name:         kube-public
Labels:       kubernetes.io/metadata.name=kube-public
Annotations:  <none>
Status:       Active

Resource Quotas
  Name:    scoped
  Scopes:  NotBestEffort, NotTerminating
  * Matches all pods that have at least one resource requirement set. These pods have a burstable or guaranteed quality of service.
  * Matches all pods that do not have an active deadline. These pods usually include long running pods whose container command is not expected to terminate.
  Resource       Used  Hard
  --------       ---   ---
  limits.memory  0     1Gi
  requests.cpu   0     1

No LimitRange resource.
$ kubectl describe quota -A
Name:       scoped
Namespace:  kube-public
Scopes:     NotBestEffort, NotTerminating
 * Matches all pods that have at least one resource requirement set. These pods have a burstable or guaranteed quality of service.
 * Matches all pods that do not have an active deadline. These pods usually include long running pods whose container command is not expected to terminate.
Resource       Used  Hard
--------       ----  ----
limits.memory  0     1Gi
requests.cpu   0     1
$ kubectl get quota -A
NAMESPACE     NAME     REQUEST             LIMIT                  AGE
kube-public   scoped   requests.cpu: 0/1   limits.memory: 0/1Gi   7s
$ kubectl describe pod/ri
Error from server (NotFound): pods "ri" not found
[1]
$ kubectl describe pod absent
Error from server (NotFound): pods "absent" not found
[1]
$ kubectl describe jobs
No resources found in default namespace.
$ kubectl describe jobs -A
No resources found
$ kubectl describe
error: You must specify the type of resource to describe. Use "kubectl api-resources" for a complete list of supported resources.
[1]
$ kubectl describe rich
error: the server doesn't have a resource type "rich"
[1]
