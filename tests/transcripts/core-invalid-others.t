# Mistakes in Services, configuration, storage, autoscalers, budgets and quotas.
$ try() { printf '%s\n' "$@" | kubectl create --dry-run=server -f -; }
$ core() { try 'apiVersion: v1' "kind: $1" "metadata: {name: ${3:-x}}" "$2"; }
$ svc() { core Service "spec: {$1}" $2; }
$ svc '' 1.web
The Service "1.web" is invalid: 
* metadata.name: Invalid value: "1.web": a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for validation is '[a-z]([-a-z0-9]*[a-z0-9])?')
* spec.ports: Required value
[1]
$ svc 'ports: [{port: 80}, {port: 80}]'
The Service "x" is invalid: 
* spec.ports[0].name: Required value
* spec.ports[1].name: Required value
* spec.ports[1]: Duplicate value: {"Name":"","Protocol":"TCP","AppProtocol":null,"Port":80,"TargetPort":0,"NodePort":0}
[1]
$ svc 'ports: [{name: A, port: 0, protocol: HTTP}, {name: b, port: 1, targetPort: "80"}, {name: b, port: 2, targetPort: 70000, nodePort: 30001, appProtocol: a b}], selector: {a: b c}, sessionAffinity: Cookie'
The Service "x" is invalid: 
* spec.ports[0].name: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.ports[0].port: Invalid value: 0: must be between 1 and 65535, inclusive
* spec.ports[0].protocol: Unsupported value: "HTTP": supported values: "SCTP", "TCP", "UDP"
* spec.ports[0].targetPort: Invalid value: 0: must be between 1 and 65535, inclusive
* spec.ports[1].targetPort: Invalid value: "80": must contain at least one letter (a-z)
* spec.ports[2].name: Duplicate value: "b"
* spec.ports[2].targetPort: Invalid value: 70000: must be between 1 and 65535, inclusive
* spec.ports[2].appProtocol: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.selector: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.sessionAffinity: Unsupported value: "Cookie": supported values: "ClientIP", "None"
* spec.ports[2].nodePort: Forbidden: may not be used when `type` is 'ClusterIP'
[1]
$ svc 'type: Nodeport, ports: [{port: 80}]'
The Service "x" is invalid: spec.type: Unsupported value: "Nodeport": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
[1]
$ svc 'type: NodePort, clusterIP: None, ports: [{port: 80}]'
The Service "x" is invalid: spec.clusterIPs[0]: Invalid value: "None": may not be set to 'None' for NodePort services
[1]
$ svc 'type: LoadBalancer, clusterIP: None, ports: [{port: 80}]'
The Service "x" is invalid: spec.clusterIPs[0]: Invalid value: "None": may not be set to 'None' for LoadBalancer services
[1]
$ svc 'type: NodePort, ports: [{port: 80, nodePort: 8080}]'
service/x created (server dry run)
$ svc 'type: ExternalName'
The Service "x" is invalid: spec.externalName: Required value
[1]
$ svc 'type: ExternalName, externalName: "http://example.com", clusterIP: None'
The Service "x" is invalid: 
* spec.clusterIPs: Forbidden: may not be set for ExternalName services
* spec.externalName: Invalid value: "http://example.com": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[1]
$ svc 'clusterIP: none, ports: [{port: 80}]'
The Service "x" is invalid: spec.clusterIPs[0]: Invalid value: "none": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
[1]
$ svc 'clusterIP: 192.168.0.1, ports: [{port: 80}]'
The Service "x" is invalid: spec.clusterIPs: Invalid value: ["192.168.0.1"]: failed to allocate IP 192.168.0.1: the provided IP (192.168.0.1) is not in the valid range. The range of valid IPs is 10.96.0.0/16
[1]
$ svc 'clusterIP: 10.96.0.1, ports: [{port: 80}]'
service/x created (server dry run)
$ svc 'clusterIPs: [10.96.0.9], ports: [{port: 80}]'
The Service "x" is invalid: spec.clusterIPs: Invalid value: ["10.96.0.9"]: must be empty when `clusterIP` is not specified
[1]
$ svc 'ipFamilyPolicy: RequireDualStack, ports: [{port: 80}]'
The Service "x" is invalid: spec.ipFamilyPolicy: Invalid value: "RequireDualStack": this cluster is not configured for dual-stack services
[1]
$ svc 'ipFamilies: [IPv6], ports: [{port: 80}]'
The Service "x" is invalid: spec.ipFamilies[0]: Invalid value: "IPv6": not configured on this cluster
[1]
$ svc 'ipFamilies: [IPv4, IPv6], ports: [{port: 80}]'
The Service "x" is invalid: spec.ipFamilyPolicy: Invalid value: "SingleStack": must be 'RequireDualStack' or 'PreferDualStack' when multiple IP families are specified
[1]
$ svc 'ipFamilies: [IPv4, IPv6], ipFamilyPolicy: PreferDualStack, ports: [{port: 80}]'
The Service "x" is invalid: spec.ipFamilies[1]: Invalid value: "IPv6": not configured on this cluster
[1]
$ svc 'ports: [{port: 80}], externalTrafficPolicy: Local, internalTrafficPolicy: Near, healthCheckNodePort: 30002, loadBalancerSourceRanges: [10.0.0.0/8], loadBalancerClass: a, allocateLoadBalancerNodePorts: true, trafficDistribution: Near'
The Service "x" is invalid: 
* spec.LoadBalancerSourceRanges: Forbidden: may only be used when `type` is 'LoadBalancer'
* spec.allocateLoadBalancerNodePorts: Forbidden: may only be used when `type` is 'LoadBalancer'
* spec.loadBalancerClass: Forbidden: may only be used when `type` is 'LoadBalancer'
* spec.externalTrafficPolicy: Invalid value: "Local": may only be set for externally-accessible services
* spec.healthCheckNodePort: Invalid value: 30002: may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'
* spec.internalTrafficPolicy: Unsupported value: "Near": supported values: "Cluster", "Local"
* spec.trafficDistribution: Unsupported value: "Near": supported values: "PreferClose", "PreferSameZone", "PreferSameNode"
[1]
$ svc 'type: LoadBalancer, ports: [{port: 80}], externalTrafficPolicy: local, externalIPs: [a, 127.0.0.1, 0.0.0.0], loadBalancerSourceRanges: [10.0.0.1], sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 100000}}'
The Service "x" is invalid: 
* spec.sessionAffinityConfig.clientIP.timeoutSeconds: Invalid value: 100000: must be greater than 0 and less than 86400
* spec.externalIPs[0]: Invalid value: "a": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
* spec.externalIPs[1]: Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8, ::1/128)
* spec.externalIPs[2]: Invalid value: "0.0.0.0": may not be unspecified (0.0.0.0)
* spec.LoadBalancerSourceRanges[0]: Invalid value: "10.0.0.1": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)
* spec.externalTrafficPolicy: Unsupported value: "local": supported values: "Cluster", "Local"
[1]
$ svc 'clusterIP: None, sessionAffinity: ClientIP, externalName: a, externalIPs: [10.0.0.1], loadBalancerIP: 10.0.0.2'
Warning: spec.loadBalancerIP is ignored for headless services
Warning: spec.externalIPs is ignored for headless services
Warning: spec.SessionAffinity is ignored for headless services
Warning: spec.externalName is ignored when spec.type is not "ExternalName"
service/x created (server dry run)
$ core Endpoints 'subsets: [{ports: [{port: 80}, {port: 0}]}, {addresses: [{ip: db.example.com}, {ip: 127.0.0.1}]}]'
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
The Endpoints "x" is invalid: 
* subsets[0]: Required value: must specify `addresses` or `notReadyAddresses`
* subsets[0].ports[0].name: Required value
* subsets[0].ports[1].name: Required value
* subsets[0].ports[1].port: Invalid value: 0: must be between 1 and 65535, inclusive
* subsets[1].addresses[0].ip: Invalid value: "db.example.com": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
* subsets[1].addresses[0].ip: Invalid value: "db.example.com": must be a valid IP address
* subsets[1].addresses[1].ip: Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8, ::1/128)
[1]
$ try 'apiVersion: discovery.k8s.io/v1' 'kind: EndpointSlice' 'metadata: {name: x}' 'endpoints: [{addresses: []}]'
The EndpointSlice "x" is invalid: 
* addressType: Required value
* endpoints[0].addresses: Required value: must contain at least 1 address
[1]
$ try 'apiVersion: discovery.k8s.io/v1' 'kind: EndpointSlice' 'metadata: {name: x}' 'addressType: IPv4' 'endpoints: [{addresses: [a]}]' 'ports: [{port: 1}, {port: 2}]'
The EndpointSlice "x" is invalid: 
* ports[1].name: Duplicate value: ""
* endpoints[0].addresses[0]: Invalid value: "a": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
[1]
$ core ConfigMap 'data: {a b: c}'
The ConfigMap "x" is invalid: data[a b]: Invalid value: "a b": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
[1]
$ try 'apiVersion: v1' 'kind: ConfigMap' 'metadata: {name: x}' 'data: {a: b}' 'binaryData: {a: YQ==, ..b: YQ==}'
The ConfigMap "x" is invalid: 
* data[a]: Invalid value: "a": duplicate of key present in binaryData
* binaryData[..b]: Invalid value: "..b": must not start with '..'
[1]
$ core Secret 'stringData: {a/b: c}'
The Secret "x" is invalid: data[a/b]: Invalid value: "a/b": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
[1]
$ core Secret 'data: {password: hunter2}'
Error from server (BadRequest): error when creating "STDIN": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 4
[1]
$ for type in tls basic-auth ssh-auth dockerconfigjson dockercfg service-account-token; do core Secret "type: kubernetes.io/$type"; done
The Secret "x" is invalid: 
* data[tls.crt]: Required value
* data[tls.key]: Required value
The Secret "x" is invalid: 
* data[username]: Required value
* data[password]: Required value
The Secret "x" is invalid: data[ssh-privatekey]: Required value
The Secret "x" is invalid: data[.dockerconfigjson]: Required value
The Secret "x" is invalid: data[.dockercfg]: Required value
The Secret "x" is invalid: metadata.annotations[kubernetes.io/service-account.name]: Required value
[1]
$ try 'apiVersion: v1' 'kind: Secret' 'metadata: {name: x}' 'type: kubernetes.io/dockerconfigjson' 'stringData: {.dockerconfigjson: password}'
The Secret "x" is invalid: data[.dockerconfigjson]: Invalid value: "<secret contents redacted>": invalid character 'p' looking for beginning of value
[1]
$ try 'apiVersion: v1' 'kind: Secret' 'metadata: {name: x}' 'type: kubernetes.io/tls' 'stringData: {tls.crt: a, tls.key: b}'
Warning: tls: failed to find any PEM data in certificate input
secret/x created (server dry run)
$ core PersistentVolumeClaim 'spec: {}'
The PersistentVolumeClaim "x" is invalid: 
* spec.accessModes: Required value: at least 1 access mode is required
* spec.resources[storage]: Required value
[1]
$ core PersistentVolumeClaim 'spec: {accessModes: [RWO, ReadWriteOncePod, ReadOnlyMany], resources: {requests: {storage: 0}}, storageClassName: Fast, volumeMode: block}'
The PersistentVolumeClaim "x" is invalid: 
* spec.accessModes: Unsupported value: "RWO": supported values: "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"
* spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes
* spec.resources[storage]: Invalid value: "0": must be greater than zero
* spec.storageClassName: Invalid value: "Fast": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.volumeMode: Unsupported value: "block": supported values: "Block", "Filesystem"
[1]
$ core PersistentVolumeClaim 'spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100m}}}'
Warning: spec.resources.requests[storage]: fractional byte value "100m" is invalid, must be an integer
persistentvolumeclaim/x created (server dry run)
$ core PersistentVolume 'spec: {}'
The PersistentVolume "x" is invalid: 
* spec.accessModes: Required value
* spec.capacity: Required value
* spec.capacity: Unsupported value: null: supported values: "storage"
* spec: Required value: must specify a volume type
[1]
$ core PersistentVolume 'spec: {accessModes: [RWO], capacity: {storage: 0}, persistentVolumeReclaimPolicy: Keep, local: {path: /a}}'
The PersistentVolume "x" is invalid: 
* spec.accessModes: Unsupported value: "RWO": supported values: "ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"
* spec.capacity[storage]: Invalid value: "0": must be greater than zero
* spec.persistentVolumeReclaimPolicy: Unsupported value: "Keep": supported values: "Delete", "Recycle", "Retain"
* spec.nodeAffinity: Required value: Local volume requires node affinity
[1]
$ core PersistentVolume 'spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, persistentVolumeReclaimPolicy: Recycle, hostPath: {path: /a}}'
Warning: spec.persistentVolumeReclaimPolicy: The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.
persistentvolume/x created (server dry run)
$ core PersistentVolume 'spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, nfs: {server: a, path: /a}, hostPath: {path: /a}}'
The PersistentVolume "x" is invalid: spec.nfs: Forbidden: may not specify more than 1 volume type
[1]
$ try 'apiVersion: storage.k8s.io/v1' 'kind: StorageClass' 'metadata: {name: x}' 'reclaimPolicy: Recycle' 'volumeBindingMode: Wait'
The StorageClass "x" is invalid: 
* provisioner: Required value
* reclaimPolicy: Unsupported value: "Recycle": supported values: "Delete", "Retain"
* volumeBindingMode: Unsupported value: "Wait": supported values: "Immediate", "WaitForFirstConsumer"
[1]
$ core Node 'spec: {taints: [{key: a}, {key: a b, value: c d, effect: Never}, {key: b, effect: NoSchedule}, {key: b, effect: NoSchedule}]}'
The Node "x" is invalid: 
* metadata.taints[0].effect: Required value
* metadata.taints[1].key: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* metadata.taints[1].value: Invalid value: "c d": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* metadata.taints[1].effect: Unsupported value: "Never": supported values: "NoSchedule", "PreferNoSchedule", "NoExecute"
* metadata.taints[3]: Duplicate value: {"Key":"b","Value":"","Effect":"NoSchedule","TimeAdded":null}: taints must be unique by key and effect pair
[1]
$ core ResourceQuota 'spec: {hard: {deployments: 1}}'
The ResourceQuota "x" is invalid: 
* spec.hard[deployments]: Invalid value: "deployments": must be a standard resource type or fully qualified
* spec.hard[deployments]: Invalid value: "deployments": must be a standard resource for quota
[1]
$ core ResourceQuota 'spec: {hard: {pods: 1.5}}'
The ResourceQuota "x" is invalid: spec.hard[pods]: Invalid value: "1500m": must be an integer
[1]
$ core ResourceQuota 'spec: {hard: {cpu: -1}, scopes: [BestEffort, NotBestEffort, Big]}'
The ResourceQuota "x" is invalid: 
* spec.hard[cpu]: Invalid value: "-1": must be greater than or equal to 0
* spec.scopes: Invalid value: ["BestEffort","NotBestEffort","Big"]: unsupported scope applied to resource
* spec.scopes: Invalid value: ["BestEffort","NotBestEffort","Big"]: unsupported scope
* spec.scopes: Invalid value: ["BestEffort","NotBestEffort","Big"]: conflicting scopes
[1]
$ core ResourceQuota 'spec: {hard: {pods: 1}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In}, {scopeName: BestEffort, operator: In, values: [a]}, {scopeName: Big, operator: Is}]}}'
The ResourceQuota "x" is invalid: 
* spec.scopeSelector.matchExpressions.values: Required value: must be at least one value when `operator` is 'In' or 'NotIn' for scope selector
* spec.scopeSelector.matchExpressions.operator: Invalid value: "In": must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity
* spec.scopeSelector.matchExpressions.scopeName: Invalid value: "Big": unsupported scope
* spec.scopeSelector.matchExpressions.operator: Invalid value: "Is": not a valid selector operator
[1]
$ core ResourceQuota 'spec: {hard: {requests.cpu: 2, limits.cpu: 1, memory: 2Gi, limits.memory: 1Gi}}'
resourcequota/x created (server dry run)
$ pdb() { try 'apiVersion: policy/v1' 'kind: PodDisruptionBudget' 'metadata: {name: X}' "spec: {$1}"; }
$ pdb 'minAvailable: 1, maxUnavailable: 1, selector: {matchLabels: {a: b}}'
The PodDisruptionBudget "X" is invalid: spec: Invalid value: {"MinAvailable":1,"Selector":{"matchLabels":{"a":"b"}},"MaxUnavailable":1,"UnhealthyPodEvictionPolicy":null}: minAvailable and maxUnavailable cannot be both set
[1]
$ pdb 'minAvailable: 150%, unhealthyPodEvictionPolicy: Always'
The PodDisruptionBudget "X" is invalid: 
* spec.minAvailable: Invalid value: "150%": must not be greater than 100%
* spec.unhealthyPodEvictionPolicy: Unsupported value: "Always": supported values: "AlwaysAllow", "IfHealthyBudget"
[1]
$ pdb 'maxUnavailable: "1"'
The PodDisruptionBudget "X" is invalid: spec.maxUnavailable: Invalid value: "1": a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')
[1]
$ pdb ''
poddisruptionbudget.policy/X created (server dry run)
$ hpa() { try "apiVersion: autoscaling/${2:-v2}" 'kind: HorizontalPodAutoscaler' 'metadata: {name: x}' "spec: {$1}"; }
$ R='scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}'
$ hpa ''
The HorizontalPodAutoscaler "x" is invalid: 
* spec.maxReplicas: Invalid value: 0: must be greater than 0
* spec.maxReplicas: Invalid value: 0: must be greater than or equal to `minReplicas`
* spec.scaleTargetRef.kind: Required value
* spec.scaleTargetRef.name: Required value
* spec.scaleTargetRef.apiVersion: Invalid value: "": apiVersion must specify API group
[1]
$ hpa 'scaleTargetRef: {kind: Deployment, name: web}, minReplicas: 5, maxReplicas: 2'
The HorizontalPodAutoscaler "x" is invalid: 
* spec.maxReplicas: Invalid value: 2: must be greater than or equal to `minReplicas`
* spec.scaleTargetRef.apiVersion: Invalid value: "": apiVersion must specify API group
[1]
$ hpa "$R, minReplicas: 0, maxReplicas: 2, targetCPUUtilizationPercentage: 0" v1
The HorizontalPodAutoscaler "x" is invalid: 
* spec.minReplicas: Invalid value: 0: must be greater than or equal to 1
* spec.metrics[0].resource.target.averageUtilization: Invalid value: 0: must be greater than 0
* spec.metrics: Forbidden: must specify at least one Object or External metric to support scaling to zero replicas
[1]
$ hpa "$R, maxReplicas: 2, metrics: [{}, {type: CPU}, {type: Resource}, {type: Resource, resource: {}}, {type: Resource, resource: {name: cpu, target: {type: Percent, averageUtilization: 50, averageValue: 0}}}]"
The HorizontalPodAutoscaler "x" is invalid: 
* spec.metrics[0].type: Required value: must specify a metric source type
* spec.metrics[0].type: Unsupported value: "": supported values: "ContainerResource", "External", "Object", "Pods", "Resource"
* spec.metrics[1].type: Unsupported value: "CPU": supported values: "ContainerResource", "External", "Object", "Pods", "Resource"
* spec.metrics[2].resource: Required value: must populate information for the given metric source
* spec.metrics[3].resource.name: Required value: must specify a resource name
* spec.metrics[3].resource.target.type: Required value: must specify a metric target type
* spec.metrics[3].resource.target.type: Invalid value: "": must be either Utilization, Value, or AverageValue
* spec.metrics[3].resource.target.averageUtilization: Required value: must set either a target raw value or a target utilization
* spec.metrics[4].resource.target.type: Invalid value: "Percent": must be either Utilization, Value, or AverageValue
* spec.metrics[4].resource.target.averageValue: Invalid value: "0": must be positive
* spec.metrics[4].resource.target.averageValue: Forbidden: may not set both a target raw value and a target utilization
[1]
$ hpa "$R, maxReplicas: 2, metrics: [{type: Pods, pods: {target: {type: Value}}}, {type: External, external: {target: {type: Value}}}, {type: Object, object: {target: {type: Value}}}, {type: ContainerResource, containerResource: {name: cpu, target: {type: Utilization}}}, {type: Pods, resource: {name: cpu, target: {type: Utilization, averageUtilization: 1}}}]"
The HorizontalPodAutoscaler "x" is invalid: 
* spec.metrics[0].pods.metric.name: Required value: must specify a metric name
* spec.metrics[0].pods.target.averageValue: Required value: must specify a positive target averageValue
* spec.metrics[1].external.metric.name: Required value: must specify a metric name
* spec.metrics[1].external.target.averageValue: Required value: must set either a target value for metric or a per-pod target
* spec.metrics[2].object.describedObject.kind: Required value
* spec.metrics[2].object.describedObject.name: Required value
* spec.metrics[2].object.metric.name: Required value: must specify a metric name
* spec.metrics[2].object.target.averageValue: Required value: must set either a target value or averageValue
* spec.metrics[3].containerResource.container: Required value: must specify a container
* spec.metrics[3].containerResource.target.averageUtilization: Required value: must set either a target raw value or a target utilization
* spec.metrics[4].pods: Required value: must populate information for the given metric source
[1]
$ hpa "$R, maxReplicas: 2, behavior: {scaleUp: {stabilizationWindowSeconds: 4000, selectPolicy: max, policies: [{type: pods}]}, scaleDown: {stabilizationWindowSeconds: -1, policies: [{type: Pods, value: 1, periodSeconds: 2000}]}}"
The HorizontalPodAutoscaler "x" is invalid: 
* spec.behavior.scaleUp.stabilizationWindowSeconds: Invalid value: 4000: must be less than or equal to 3600
* spec.behavior.scaleUp.selectPolicy: Unsupported value: "max": supported values: "Disabled", "Max", "Min"
* spec.behavior.scaleUp.policies[0].type: Unsupported value: "pods": supported values: "Percent", "Pods"
* spec.behavior.scaleUp.policies[0].value: Invalid value: 0: must be greater than zero
* spec.behavior.scaleUp.policies[0].periodSeconds: Invalid value: 0: must be greater than zero
* spec.behavior.scaleDown.stabilizationWindowSeconds: Invalid value: -1: must be greater than or equal to zero
* spec.behavior.scaleDown.policies[0].periodSeconds: Invalid value: 2000: must be less than or equal to 1800
[1]
