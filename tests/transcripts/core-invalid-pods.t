# Mistakes in metadata and in a Pod's spec: volumes, placement, DNS and admission.
$ try() { printf '%s\n' "$@" | kubectl create --dry-run=server -f -; }
$ meta() { try 'apiVersion: v1' 'kind: ConfigMap' "metadata: {$1}"; }
$ pod() { try 'apiVersion: v1' 'kind: Pod' 'metadata: {name: p}' "spec: {containers: [{name: c, image: nginx, $2}], $1}"; }
$ meta 'labels: {a: b}'
The ConfigMap "" is invalid: metadata.name: Required value: name or generateName is required
[1]
$ meta 'name: a, labels: {app: my app}, annotations: {a/b/c: d}'
The ConfigMap "a" is invalid: 
* metadata.labels: Invalid value: "my app": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* metadata.annotations: Invalid value: "a/b/c": a qualified name must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]') with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')
[1]
$ meta 'name: a, labels: {Example.com/-x: ""}, annotations: {Example.com/: ""}'
The ConfigMap "a" is invalid: 
* metadata.labels: Invalid value: "Example.com/-x": prefix part a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* metadata.labels: Invalid value: "Example.com/-x": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* metadata.annotations: Invalid value: "Example.com/": name part must be non-empty
* metadata.annotations: Invalid value: "Example.com/": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
[1]
$ meta 'name: a, labels: {/x: 0123456789012345678901234567890123456789012345678901234567890123x}'
The ConfigMap "a" is invalid: 
* metadata.labels: Invalid value: "/x": prefix part must be non-empty
* metadata.labels: Invalid value: "0123456789012345678901234567890123456789012345678901234567890123x": must be no more than 63 characters
[1]
$ meta 'name: a, finalizers: [mine]'
The ConfigMap "a" is invalid: metadata.finalizers[0]: Invalid value: "mine": name is neither a standard finalizer name nor is it fully qualified
[1]
$ meta 'name: a, ownerReferences: [{name: x}]'
The ConfigMap "a" is invalid: 
* metadata.ownerReferences.apiVersion: Invalid value: "": version must not be empty
* metadata.ownerReferences.kind: Invalid value: "": must not be empty
* metadata.ownerReferences.uid: Invalid value: "": must not be empty
[1]
$ meta 'name: a, ownerReferences: [{apiVersion: v1, kind: Pod, name: x, uid: "1", controller: true}, {apiVersion: v1, kind: Pod, name: z, uid: "2", controller: true}]'
The ConfigMap "a" is invalid: metadata.ownerReferences: Invalid value: [{"apiVersion":"v1","kind":"Pod","name":"x","uid":"1","controller":true},{"apiVersion":"v1","kind":"Pod","name":"z","uid":"2","controller":true}]: Only one reference can have Controller set to true. Found "true" in references for Pod/x and Pod/z
[1]
$ meta 'name: a, namespace: nowhere'
Error from server (NotFound): error when creating "STDIN": namespaces "nowhere" not found
[1]
$ try 'apiVersion: v1' 'kind: Namespace' 'metadata: {name: a.b}'
The Namespace "a.b" is invalid: metadata.name: Invalid value: "a.b": must not contain dots
[1]
$ try 'apiVersion: v1' 'kind: ServiceAccount' 'metadata: {name: Robot}'
The ServiceAccount "Robot" is invalid: metadata.name: Invalid value: "Robot": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[1]
$ try 'apiVersion: v1' 'kind: Pod' 'metadata: {name: a.b, annotations: {scheduler.alpha.kubernetes.io/critical-pod: ""}}' 'spec: {containers: [{name: c, image: x}], nodeSelector: {beta.kubernetes.io/os: linux}, imagePullSecrets: [{name: a}, {name: a}, {}], hostAliases: [{ip: 10.0.0.1}, {ip: 10.0.0.1}]}'
Warning: metadata.name: this is used in the Pod's hostname, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
Warning: spec.nodeSelector[beta.kubernetes.io/os]: deprecated since v1.14; use "kubernetes.io/os" instead
Warning: metadata.annotations[scheduler.alpha.kubernetes.io/critical-pod]: non-functional in v1.16+; use the "priorityClassName" field instead
Warning: spec.hostAliases[1].ip: duplicate ip "10.0.0.1"
Warning: spec.imagePullSecrets[1].name: duplicate name "a"
Warning: spec.imagePullSecrets[2].name: invalid empty name ""
pod/a.b created (server dry run)
$ try 'apiVersion: v1' 'kind: Pod' 'metadata: {name: a, annotations: {container.apparmor.security.beta.kubernetes.io/c: runtime/default, seccomp.security.alpha.kubernetes.io/pod: runtime/default}}' 'spec: {containers: [{name: c, image: x}], serviceAccount: default, terminationGracePeriodSeconds: -1}'
Warning: metadata.annotations[container.apparmor.security.beta.kubernetes.io/c]: deprecated since v1.30; use the "appArmorProfile" field instead
Warning: metadata.annotations[seccomp.security.alpha.kubernetes.io/pod]: non-functional in v1.27+; use the "seccompProfile" field instead
pod/a created (server dry run)
$ pod 'restartPolicy: never, dnsPolicy: Cluster, nodeSelector: {a: b c}, nodeName: Worker, activeDeadlineSeconds: 0, hostname: a.b, subdomain: A, hostAliases: [{ip: localhost, hostnames: [A]}], os: {name: mac}'
The Pod "p" is invalid: 
* spec.restartPolicy: Unsupported value: "never": supported values: "Always", "OnFailure", "Never"
* spec.dnsPolicy: Unsupported value: "Cluster": supported values: "ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"
* spec.nodeSelector: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.nodeName: Invalid value: "Worker": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.activeDeadlineSeconds: Invalid value: 0: must be between 1 and 2147483647, inclusive
* spec.hostname: Invalid value: "a.b": must not contain dots
* spec.subdomain: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.hostAliases[0].ip: Invalid value: "localhost": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
* spec.hostAliases[0].hostnames[0]: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.os: Unsupported value: "mac": supported values: "linux", "windows"
[1]
$ pod 'dnsPolicy: None'
The Pod "p" is invalid: spec.dnsConfig: Required value: must provide `dnsConfig` when `dnsPolicy` is None
[1]
$ pod 'dnsPolicy: None, dnsConfig: {searches: [a]}'
The Pod "p" is invalid: spec.dnsConfig.nameservers: Required value: must provide at least one DNS nameserver when `dnsPolicy` is None
[1]
$ pod 'dnsConfig: {nameservers: [a, 10.0.0.1, 10.0.0.2, 10.0.0.3], searches: [A B], options: [{value: "1"}]}'
The Pod "p" is invalid: 
* spec.dnsConfig.nameservers: Invalid value: ["a","10.0.0.1","10.0.0.2","10.0.0.3"]: must not have more than 3 nameservers
* spec.dnsConfig.nameservers[0]: Invalid value: "a": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
* spec.dnsConfig.searches[0]: Invalid value: "A B": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '_', '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?(\._?[a-z0-9]([-_a-z0-9]*[a-z0-9])?)*')
* spec.dnsConfig.options[0]: Required value: must not be empty
[1]
$ pod 'hostPID: true, shareProcessNamespace: true, securityContext: {fsGroup: -1, runAsUser: -2, supplementalGroups: [-3], fsGroupChangePolicy: Never, sysctls: [{name: a.b, value: "1"}, {name: a.b, value: "1"}, {name: "A B", value: "1"}]}'
The Pod "p" is invalid: 
* spec.securityContext.fsGroup: Invalid value: -1: must be between 0 and 2147483647, inclusive
* spec.securityContext.runAsUser: Invalid value: -2: must be between 0 and 2147483647, inclusive
* spec.securityContext.supplementalGroups[0]: Invalid value: -3: must be between 0 and 2147483647, inclusive
* spec.securityContext.shareProcessNamespace: Invalid value: true: ShareProcessNamespace and HostPID cannot both be enabled
* spec.securityContext.sysctls[1].name: Duplicate value: "a.b"
* spec.securityContext.sysctls[2].name: Invalid value: "A B": must have at most 253 characters and match regex ^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[\./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$
* spec.securityContext.fsGroupChangePolicy: Unsupported value: "Never": supported values: "Always", "OnRootMismatch"
[1]
$ pod 'readinessGates: [{conditionType: a b}], schedulingGates: [{name: a}, {name: a}], nodeName: worker-1'
The Pod "p" is invalid: 
* spec.readinessGates[0].conditionType: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.schedulingGates[1]: Duplicate value: "a"
* spec.nodeName: Forbidden: cannot be set until all schedulingGates have been cleared
[1]
$ pod 'ephemeralContainers: [{name: e, image: x}]'
The Pod "p" is invalid: spec.ephemeralContainers: Forbidden: cannot be set on create
[1]
$ pod 'serviceAccountName: nobody'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: error looking up service account default/nobody: serviceaccount "nobody" not found
[1]
$ pod 'priorityClassName: high'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: no PriorityClass with name high was found
[1]
$ pod 'priority: 5'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: the integer value of priority (5) must not be provided in pod spec; priority admission controller computed 0 from the given PriorityClass name
[1]
$ pod 'preemptionPolicy: Never'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: the string value of PreemptionPolicy (Never) must not be provided in pod spec; priority admission controller computed PreemptLowerPriority from the given PriorityClass name
[1]
$ pod 'runtimeClassName: gvisor'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: pod rejected: RuntimeClass "gvisor" not found
[1]
$ pod 'overhead: {cpu: 1}'
Error from server (Forbidden): error when creating "STDIN": pods "p" is forbidden: pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead
[1]
$ pod 'volumes: [{name: Data}, {name: a}, {name: a}, {emptyDir: {}}, {name: b, configMap: {name: c}, emptyDir: {}, secret: {secretName: s}}]' 'volumeMounts: [{name: b, mountPath: /a}]'
The Pod "p" is invalid: 
* spec.volumes[0].name: Invalid value: "Data": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.volumes[2].name: Duplicate value: "a"
* spec.volumes[3].name: Required value
* spec.volumes[4].secret: Forbidden: may not specify more than 1 volume type
* spec.volumes[4].configMap: Forbidden: may not specify more than 1 volume type
* spec.containers[0].volumeMounts[0].name: Not found: "b"
[1]
$ pod 'volumes: [{name: a, configMap: {}}, {name: b, secret: {defaultMode: 644}}, {name: c, persistentVolumeClaim: {}}, {name: d, hostPath: {}}, {name: e, hostPath: {path: /a/../b, type: Dir}}, {name: f, nfs: {path: a}}, {name: g, emptyDir: {sizeLimit: -1}}, {name: h, csi: {}}, {name: i, ephemeral: {}}, {name: j, image: {reference: x}}]'
The Pod "p" is invalid: 
* spec.volumes[0].configMap.name: Required value
* spec.volumes[1].secret.secretName: Required value
* spec.volumes[1].secret.defaultMode: Invalid value: 644: must be a number between 0 and 0777 (octal), both inclusive
* spec.volumes[2].persistentVolumeClaim.claimName: Required value
* spec.volumes[3].hostPath.path: Required value
* spec.volumes[4].hostPath.path: Invalid value: "/a/../b": must not contain '..'
* spec.volumes[4].hostPath.type: Unsupported value: "Dir": supported values: "", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"
* spec.volumes[5].nfs.server: Required value
* spec.volumes[5].nfs.path: Invalid value: "a": must be an absolute path
* spec.volumes[6].emptyDir.sizeLimit: Forbidden: SizeLimit field must be a valid resource quantity
* spec.volumes[7].csi.driver: Required value
* spec.volumes[7].csi.driver: Invalid value: "": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.volumes[8].ephemeral.volumeClaimTemplate: Required value
[1]
$ pod 'volumes: [{name: a, configMap: {name: c, items: [{key: k}, {path: /etc/x, mode: 999}, {key: k, path: ../x}, {key: k, path: ..x}]}}]'
The Pod "p" is invalid: 
* spec.volumes[0].configMap.items[0].path: Required value
* spec.volumes[0].configMap.items[1].key: Required value
* spec.volumes[0].configMap.items[1].path: Invalid value: "/etc/x": must be a relative path
* spec.volumes[0].configMap.items[1].mode: Invalid value: 999: must be a number between 0 and 0777 (octal), both inclusive
* spec.volumes[0].configMap.items[2].path: Invalid value: "../x": must not contain '..'
* spec.volumes[0].configMap.items[3].path: Invalid value: "..x": must not start with '..'
[1]
$ pod 'volumes: [{name: a, downwardAPI: {items: [{path: a}, {path: b, fieldRef: {fieldPath: status.podIP}}, {path: c, resourceFieldRef: {resource: limits.cpu}}]}}]'
The Pod "p" is invalid: 
* spec.volumes[0].downwardAPI: Required value: one of fieldRef and resourceFieldRef is required
* spec.volumes[0].downwardAPI.fieldRef.fieldPath: Unsupported value: "status.podIP": supported values: "metadata.annotations", "metadata.labels", "metadata.name", "metadata.namespace", "metadata.uid"
* spec.volumes[0].downwardAPI.resourceFieldRef.containerName: Required value
[1]
$ pod 'volumes: [{name: a, projected: {sources: [{secret: {}}, {serviceAccountToken: {path: t, expirationSeconds: 60}}, {configMap: {name: a}, secret: {name: b}}, {configMap: {name: a, items: [{key: a, path: x}, {key: b, path: x}]}}]}}]'
The Pod "p" is invalid: 
* spec.volumes[0].projected.sources[0].secret.name: Required value
* spec.volumes[0].projected.sources[1].serviceAccountToken.expirationSeconds: Invalid value: 60: may not specify a duration less than 10 minutes
* spec.volumes[0].projected.sources[2]: Forbidden: may not specify more than 1 volume type per source
* spec.volumes[0].projected: Invalid value: "a": conflicting duplicate paths
[1]
$ pod 'volumes: [{name: a, configMap: {name: c, items: [{key: a, path: x}, {key: b, path: x}]}}]'
Warning: volume "a" (ConfigMap "c"): overlapping paths: "x" with "x"
pod/p created (server dry run)
$ pod 'volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {}}}}]'
The Pod "p" is invalid: 
* spec.volumes[0].ephemeral.volumeClaimTemplate.spec.accessModes: Required value: at least 1 access mode is required
* spec.volumes[0].ephemeral.volumeClaimTemplate.spec.resources[storage]: Required value
[1]
$ pod 'volumes: [{name: a}]' 'volumeMounts: [{name: a}, {mountPath: /a}, {name: a, mountPath: /a, subPath: /x}, {name: a, mountPath: /b, subPath: ../x, subPathExpr: z}, {name: a, mountPath: /c, mountPropagation: Bidirectional}]'
The Pod "p" is invalid: 
* spec.containers[0].volumeMounts[0].mountPath: Required value
* spec.containers[0].volumeMounts[1].name: Required value
* spec.containers[0].volumeMounts[1].name: Not found: ""
* spec.containers[0].volumeMounts[2].mountPath: Invalid value: "/a": must be unique
* spec.containers[0].volumeMounts.subPath: Invalid value: "/x": must be a relative path
* spec.containers[0].volumeMounts.subPath: Invalid value: "../x": must not contain '..'
* spec.containers[0].volumeMounts[3].subPathExpr: Invalid value: "z": subPathExpr and subPath are mutually exclusive
* spec.containers[0].volumeMounts.mountPropagation: Forbidden: Bidirectional mount propagation is available only to privileged containers
[1]
$ pod 'volumes: [{name: a}]' 'volumeDevices: [{name: a, devicePath: /dev/a}, {name: b}]'
The Pod "p" is invalid: 
* spec.containers[0].volumeDevices[0].name: Invalid value: "a": can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode
* spec.containers[0].volumeDevices[1].name: Not found: "b"
* spec.containers[0].volumeDevices[1].devicePath: Required value
[1]
$ pod 'tolerations: [{value: a}, {key: a, operator: Exists, value: b}, {key: a, operator: Equals}, {key: a, effect: NoSchedule, tolerationSeconds: 1}, {key: a b, value: c d, effect: noSchedule}]'
The Pod "p" is invalid: 
* spec.tolerations[0].operator: Invalid value: "": operator must be Exists when `key` is empty, which means "match all values and all keys"
* spec.tolerations[1].operator: Invalid value: "b": value must be empty when `operator` is 'Exists'
* spec.tolerations[2].operator: Unsupported value: "Equals": supported values: "Equal", "Exists"
* spec.tolerations[3].effect: Invalid value: "NoSchedule": effect must be 'NoExecute' when `tolerationSeconds` is set
* spec.tolerations[4].key: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.tolerations[4].operator: Invalid value: "c d": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.tolerations[4].effect: Unsupported value: "noSchedule": supported values: "NoSchedule", "PreferNoSchedule", "NoExecute"
[1]
$ R=requiredDuringSchedulingIgnoredDuringExecution P=preferredDuringSchedulingIgnoredDuringExecution
$ pod "affinity: {nodeAffinity: {$R: {}, $P: [{preference: {matchExpressions: [{key: a, operator: Equals}]}}]}}"
The Pod "p" is invalid: 
* spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms: Required value: must have at least one node selector term
* spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight: Invalid value: 0: must be in the range 1-100
* spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchExpressions[0].operator: Invalid value: "Equals": not a valid selector operator
[1]
$ pod "affinity: {nodeAffinity: {$R: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In}, {key: a, operator: Exists, values: [b]}, {operator: Gt}, {key: a, operator: In, values: [b c]}], matchFields: [{key: name, operator: In}]}]}}}"
The Pod "p" is invalid: 
* spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values: Required value: must be specified when `operator` is 'In' or 'NotIn'
* spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[1].values: Forbidden: may not be specified when `operator` is 'Exists' or 'DoesNotExist'
* spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[2].values: Required value: must be specified single value when `operator` is 'Lt' or 'Gt'
* spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[2].key: Invalid value: "": name part must be non-empty
* spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[2].key: Invalid value: "": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[3].values[0]: Invalid value: "b c": a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')
* spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].values: Required value: must be only one value when `operator` is 'In' or 'NotIn' for node field selector
* spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].key: Invalid value: "name": not a valid field selector key
[1]
$ pod "affinity: {podAntiAffinity: {$R: [{labelSelector: {matchExpressions: [{key: a, operator: Gt}]}, namespaces: [A]}], $P: [{weight: 101, podAffinityTerm: {topologyKey: a, matchLabelKeys: [a]}}]}}"
The Pod "p" is invalid: 
* spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].labelSelector.matchExpressions[0].operator: Invalid value: "Gt": not a valid selector operator
* spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].namespace: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].topologyKey: Required value: can not be empty
* spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].topologyKey: Invalid value: "": name part must be non-empty
* spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].topologyKey: Invalid value: "": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight: Invalid value: 101: must be in the range 1-100
* spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].podAffinityTerm.matchLabelKeys: Forbidden: must not be specified when labelSelector is not set
[1]
$ pod "affinity: {nodeAffinity: {$R: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/arch, operator: Exists}, {key: node-role.kubernetes.io/master, operator: Exists}]}]}}, podAffinity: {$R: [{topologyKey: a}]}}"
Warning: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].key: beta.kubernetes.io/arch is deprecated since v1.14; use "kubernetes.io/arch" instead
Warning: spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[1].key: node-role.kubernetes.io/master is use "node-role.kubernetes.io/control-plane" instead
Warning: spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].labelSelector: a null labelSelector results in matching no pod
pod/p created (server dry run)
$ pod 'topologySpreadConstraints: [{}, {maxSkew: 1, topologyKey: a, whenUnsatisfiable: ScheduleAnyway, minDomains: 0, nodeTaintsPolicy: honor}, {maxSkew: 1, topologyKey: a, whenUnsatisfiable: ScheduleAnyway, matchLabelKeys: [a]}]'
The Pod "p" is invalid: 
* spec.topologySpreadConstraints[0].maxSkew: Invalid value: 0: must be greater than zero
* spec.topologySpreadConstraints[0].topologyKey: Required value: can not be empty
* spec.topologySpreadConstraints[0].whenUnsatisfiable: Unsupported value: "": supported values: "DoNotSchedule", "ScheduleAnyway"
* spec.topologySpreadConstraints[1].{topologyKey, whenUnsatisfiable}: Duplicate value: "{a, ScheduleAnyway}"
* spec.topologySpreadConstraints[1].minDomains: Invalid value: 0: must be greater than zero
* spec.topologySpreadConstraints[1].minDomains: Invalid value: 0: can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ScheduleAnyway
* spec.topologySpreadConstraints[1].nodeTaintsPolicy: Unsupported value: "honor": supported values: "Honor", "Ignore"
* spec.topologySpreadConstraints[2].matchLabelKeys: Forbidden: must not be specified when labelSelector is not set
[1]
$ pod 'topologySpreadConstraints: [{maxSkew: 1, topologyKey: failure-domain.beta.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule}]'
Warning: spec.topologySpreadConstraints[0].topologyKey: failure-domain.beta.kubernetes.io/zone is deprecated since v1.17; use "topology.kubernetes.io/zone" instead
Warning: spec.topologySpreadConstraints[0].labelSelector: a null labelSelector results in matching no pod
pod/p created (server dry run)
