# Mistakes in a container: names, ports, environment, probes, hooks, resources and security.
$ try() { printf '%s\n' "$@" | kubectl create --dry-run=server -f -; }
$ pod() { try 'apiVersion: v1' 'kind: Pod' 'metadata: {name: p}' "spec: {$1}"; }
$ box() { pod "containers: [{name: c, image: nginx, $1}]"; }
$ pod ''
The Pod "p" is invalid: spec.containers: Required value
[1]
$ pod 'containers: [{image: " nginx"}, {name: My_App}, {name: a.b, image: x}, {image: x}]'
The Pod "p" is invalid: 
* spec.containers[0].name: Required value
* spec.containers[1].name: Invalid value: "My_App": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
* spec.containers[1].image: Required value
* spec.containers[2].name: Invalid value: "a.b": must not contain dots
* spec.containers[3].name: Required value
* spec.containers[3].name: Duplicate value: ""
* spec.containers[0].image: Invalid value: " nginx": must not have leading or trailing whitespace
[1]
$ pod 'containers: [{name: a, image: x, restartPolicy: Always}], initContainers: [{name: a, image: x, restartPolicy: Never}]'
The Pod "p" is invalid: spec.initContainers[0].name: Duplicate value: "a"
[1]
$ pod 'containers: [{name: a, image: x}], initContainers: [{name: i, image: x, readinessProbe: {}, lifecycle: {}}, {name: s, image: x, restartPolicy: Always, readinessProbe: {}}]'
The Pod "p" is invalid: 
* spec.initContainers[0].lifecycle: Forbidden: may not be set for init containers without restartPolicy=Always
* spec.initContainers[0].readinessProbe: Forbidden: may not be set for init containers without restartPolicy=Always
* spec.initContainers[1].readinessProbe: Required value: must specify a handler type
[1]
$ box 'imagePullPolicy: always, terminationMessagePolicy: Log'
The Pod "p" is invalid: 
* spec.containers[0].terminationMessagePolicy: Unsupported value: "Log": supported values: "File", "FallbackToLogsOnError"
* spec.containers[0].imagePullPolicy: Unsupported value: "always": supported values: "Always", "IfNotPresent", "Never"
[1]
$ box 'ports: [{name: HTTP, containerPort: 80}, {name: a-very-long-port-name, containerPort: 0, protocol: tcp}, {name: "80", containerPort: -1, hostPort: 70000}, {name: -a--b, containerPort: 1}]'
The Pod "p" is invalid: 
* spec.containers[0].ports[0].name: Invalid value: "HTTP": must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)
* spec.containers[0].ports[0].name: Invalid value: "HTTP": must contain at least one letter (a-z)
* spec.containers[0].ports[1].name: Invalid value: "a-very-long-port-name": must be no more than 15 characters
* spec.containers[0].ports[1].containerPort: Required value
* spec.containers[0].ports[1].protocol: Unsupported value: "tcp": supported values: "SCTP", "TCP", "UDP"
* spec.containers[0].ports[2].name: Invalid value: "80": must contain at least one letter (a-z)
* spec.containers[0].ports[2].containerPort: Invalid value: -1: must be between 1 and 65535, inclusive
* spec.containers[0].ports[2].hostPort: Invalid value: 70000: must be between 1 and 65535, inclusive
* spec.containers[0].ports[3].name: Invalid value: "-a--b": must not contain consecutive hyphens
* spec.containers[0].ports[3].name: Invalid value: "-a--b": must not begin or end with a hyphen
[1]
$ box 'ports: [{name: web, containerPort: 80, hostPort: 80}, {name: web, containerPort: 81, hostPort: 80}]'
The Pod "p" is invalid: 
* spec.containers[0].ports[1].name: Duplicate value: "web"
* spec.containers[0].ports[1].hostPort: Duplicate value: "TCP//80"
[1]
$ box 'ports: [{containerPort: 80}, {containerPort: 80}, {containerPort: 80, protocol: UDP}, {containerPort: 80, hostPort: 80}]'
Warning: spec.containers[0].ports[1]: duplicate port definition with spec.containers[0].ports[0]
Warning: spec.containers[0].ports[3]: overlapping port definition with spec.containers[0].ports[0]
Warning: spec.containers[0].ports[3]: overlapping port definition with spec.containers[0].ports[1]
pod/p created (server dry run)
$ pod 'containers: [{name: a, image: x, ports: [{name: web, containerPort: 80}]}, {name: b, image: x, ports: [{name: web, containerPort: 80}]}]'
Warning: spec.containers[1].ports[0]: duplicate port definition with spec.containers[0].ports[0]
Warning: spec.containers[1].ports[0]: duplicate port name "web" with spec.containers[0].ports[0], services and probes that select ports by name will use spec.containers[0].ports[0]
pod/p created (server dry run)
$ pod 'hostNetwork: true, containers: [{name: a, image: x, ports: [{containerPort: 80, hostPort: 81}]}]'
The Pod "p" is invalid: spec.containers[0].ports[0].hostPort: Invalid value: 81: must match `containerPort` when `hostNetwork` is true
[1]
$ box 'env: [{value: a}, {name: "A=B"}, {name: 名字}, {name: "1 odd.name"}]'
The Pod "p" is invalid: 
* spec.containers[0].env[0].name: Required value
* spec.containers[0].env[1].name: Invalid value: "A=B": a valid environment variable name must consist only of printable ASCII characters other than '='
* spec.containers[0].env[2].name: Invalid value: "名字": a valid environment variable name must consist only of printable ASCII characters other than '='
[1]
$ box 'env: [{name: A, value: a}, {name: A, value: b}, {name: A, value: "$(A):c"}, {name: B, value: x}, {name: B, value: x}, {name: C, value: a}, {name: D, value: "$(C)"}, {name: C, value: b}]'
Warning: spec.containers[0].env[1]: hides previous definition of "A", which may be dropped when using apply
Warning: spec.containers[0].env[4]: hides previous definition of "B", which may be dropped when using apply
Warning: spec.containers[0].env[7]: hides previous definition of "C", which may be dropped when using apply
pod/p created (server dry run)
$ box 'env: [{name: A, valueFrom: {}}, {name: B, value: b, valueFrom: {secretKeyRef: {name: s, key: k}}}, {name: C, valueFrom: {secretKeyRef: {name: s}, configMapKeyRef: {key: a/b}}}]'
The Pod "p" is invalid: 
* spec.containers[0].env[0].valueFrom: Invalid value: "": must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`
* spec.containers[0].env[1].valueFrom: Invalid value: "": may not be specified when `value` is not empty
* spec.containers[0].env[2].valueFrom.configMapKeyRef.name: Invalid value: "": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.containers[0].env[2].valueFrom.configMapKeyRef.key: Invalid value: "a/b": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
* spec.containers[0].env[2].valueFrom.secretKeyRef.key: Required value
* spec.containers[0].env[2].valueFrom: Invalid value: "": may not have more than one field specified at a time
[1]
$ box "env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.labels}}}, {name: B, valueFrom: {fieldRef: {fieldPath: spec.hostname}}}, {name: C, valueFrom: {fieldRef: {}}}, {name: D, valueFrom: {fieldRef: {fieldPath: \"metadata.labels['a b']\"}}}, {name: E, valueFrom: {fieldRef: {fieldPath: \"spec.x['a']\"}}}, {name: F, valueFrom: {fieldRef: {apiVersion: v2, fieldPath: metadata.name}}}]"
The Pod "p" is invalid: 
* spec.containers[0].env[0].valueFrom.fieldRef.fieldPath: Unsupported value: "metadata.labels": supported values: "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName", "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs"
* spec.containers[0].env[1].valueFrom.fieldRef.fieldPath: Invalid value: "spec.hostname": error converting fieldPath: field label not supported: spec.hostname
* spec.containers[0].env[2].valueFrom.fieldRef.fieldPath: Required value
* spec.containers[0].env[3].valueFrom.fieldRef: Invalid value: "a b": name part must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character (e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')
* spec.containers[0].env[4].valueFrom.fieldRef.fieldPath: Invalid value: "spec.x['a']": error converting fieldPath: field label does not support subscript: spec.x['a']
* spec.containers[0].env[5].valueFrom.fieldRef.fieldPath: Invalid value: "metadata.name": error converting fieldPath: unsupported pod version: v2
[1]
$ box 'env: [{name: A, valueFrom: {resourceFieldRef: {resource: cpu}}}, {name: B, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1Mi}}}, {name: C, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1m}}}]'
The Pod "p" is invalid: 
* spec.containers[0].env[0].valueFrom.resourceFieldRef.resource: Unsupported value: "cpu": supported values: "limits.cpu", "limits.ephemeral-storage", "limits.memory", "requests.cpu", "requests.ephemeral-storage", "requests.memory"
* spec.containers[0].env[1].valueFrom.resourceFieldRef.divisor: Invalid value: "limits.cpu": only divisor's values 1m and 1 are supported with the cpu resource
* spec.containers[0].env[2].valueFrom.resourceFieldRef.divisor: Invalid value: "limits.memory": only divisor's values 1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei are supported with the memory resource
[1]
$ box 'envFrom: [{}, {configMapRef: {}}, {configMapRef: {name: A}, secretRef: {name: b}}, {prefix: "=", secretRef: {name: b}}]'
The Pod "p" is invalid: 
* spec.containers[0].envFrom: Invalid value: "": must specify one of: `configMapRef` or `secretRef`
* spec.containers[0].envFrom[1].configMapRef.name: Required value
* spec.containers[0].envFrom[2].configMapRef.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
* spec.containers[0].envFrom: Invalid value: "": may not have more than one field specified at a time
* spec.containers[0].envFrom[3].prefix: Invalid value: "=": a valid environment variable name must consist only of printable ASCII characters other than '='
[1]
$ box 'livenessProbe: {httpGet: {path: /}, successThreshold: 2, periodSeconds: -1}, readinessProbe: {exec: {}, tcpSocket: {port: 80}, terminationGracePeriodSeconds: 1}, startupProbe: {tcpSocket: {port: "8080"}, terminationGracePeriodSeconds: 0}'
The Pod "p" is invalid: 
* spec.containers[0].livenessProbe.httpGet.port: Invalid value: 0: must be between 1 and 65535, inclusive
* spec.containers[0].livenessProbe.periodSeconds: Invalid value: -1: must be greater than or equal to 0
* spec.containers[0].livenessProbe.successThreshold: Invalid value: 2: must be 1
* spec.containers[0].readinessProbe.exec.command: Required value
* spec.containers[0].readinessProbe.tcpSocket: Forbidden: may not specify more than 1 handler type
* spec.containers[0].readinessProbe.terminationGracePeriodSeconds: Invalid value: 1: must not be set for readinessProbes
* spec.containers[0].startupProbe.tcpSocket.port: Invalid value: "8080": must contain at least one letter (a-z)
* spec.containers[0].startupProbe.terminationGracePeriodSeconds: Invalid value: 0: must be greater than 0
[1]
$ box 'livenessProbe: {httpGet: {port: 80, scheme: http, httpHeaders: [{name: "a b", value: c}]}}, readinessProbe: {grpc: {port: 0}}'
The Pod "p" is invalid: 
* spec.containers[0].livenessProbe.httpGet.scheme: Unsupported value: "http": supported values: "HTTP", "HTTPS"
* spec.containers[0].livenessProbe.httpGet.httpHeaders: Invalid value: "a b": a valid HTTP header must consist of alphanumeric characters or '-' (e.g. 'X-Header-Name', regex used for validation is '[-A-Za-z0-9]+')
* spec.containers[0].readinessProbe.grpc.port: Invalid value: 0: must be between 1 and 65535, inclusive
[1]
$ box 'lifecycle: {postStart: {}, preStop: {sleep: {seconds: 31}}}'
The Pod "p" is invalid: 
* spec.containers[0].lifecycle.postStart: Required value: must specify a handler type
* spec.containers[0].lifecycle.preStop.sleep: Invalid value: 31: must be non-negative and less than terminationGracePeriodSeconds (30)
[1]
$ box 'lifecycle: {preStop: {sleep: {seconds: 0}}, postStart: {exec: {command: []}, httpGet: {port: 80}}}'
The Pod "p" is invalid: 
* spec.containers[0].lifecycle.postStart.exec.command: Required value
* spec.containers[0].lifecycle.postStart.httpGet: Forbidden: may not specify more than 1 handler type
[1]
$ box 'resources: {requests: {memory: 2Gi}, limits: {memory: 1024Mi}}'
The Pod "p" is invalid: spec.containers[0].resources.requests: Invalid value: "2Gi": must be less than or equal to memory limit of 1Gi
[1]
$ box 'resources: {limits: {cpu: -1}}'
The Pod "p" is invalid: 
* spec.containers[0].resources.limits[cpu]: Invalid value: "-1": must be greater than or equal to 0
* spec.containers[0].resources.requests[cpu]: Invalid value: "-1": must be greater than or equal to 0
[1]
$ box 'resources: {requests: {cpus: 1}}'
The Pod "p" is invalid: 
* spec.containers[0].resources.requests[cpus]: Invalid value: "cpus": must be a standard resource type or fully qualified
* spec.containers[0].resources.requests[cpus]: Invalid value: "cpus": must be a standard resource for containers
[1]
$ box 'resources: {requests: {storage: 1Gi}}'
The Pod "p" is invalid: spec.containers[0].resources.requests[storage]: Invalid value: "storage": must be a standard resource for containers
[1]
$ box 'resources: {requests: {nvidia.com/gpu: 0.5}}'
The Pod "p" is invalid: 
* spec.containers[0].resources.requests[nvidia.com/gpu]: Invalid value: "500m": must be an integer
* spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources
[1]
$ box 'resources: {requests: {nvidia.com/gpu: 1}, limits: {nvidia.com/gpu: 2}}'
The Pod "p" is invalid: spec.containers[0].resources.requests: Invalid value: "1": must be equal to nvidia.com/gpu limit of 2
[1]
$ box 'resources: {limits: {hugepages-2Mi: 2Mi}}'
The Pod "p" is invalid: spec.containers[0].resources: Forbidden: HugePages require cpu or memory
[1]
$ box 'resources: {limits: {memory: 100m}}'
Warning: spec.containers[0].resources.limits[memory]: fractional byte value "100m" is invalid, must be an integer
Warning: spec.containers[0].resources.requests[memory]: fractional byte value "100m" is invalid, must be an integer
pod/p created (server dry run)
$ box 'resources: {limits: {memory: 0.1Gi, cpu: 0.0001}}'
Warning: spec.containers[0].resources.limits[memory]: fractional byte value "107374182400m" is invalid, must be an integer
Warning: spec.containers[0].resources.requests[memory]: fractional byte value "107374182400m" is invalid, must be an integer
pod/p created (server dry run)
$ box 'resizePolicy: [{resourceName: disk, restartPolicy: Never}]'
The Pod "p" is invalid: 
* spec.containers[0].resizePolicy: Unsupported value: "disk": supported values: "cpu", "memory"
* spec.containers[0].resizePolicy: Unsupported value: "Never": supported values: "NotRequired", "RestartContainer"
[1]
$ pod 'resources: {limits: {cpu: 1}, requests: {cpu: 100m}}, containers: [{name: a, image: x, resources: {limits: {cpu: 2}}}]'
The Pod "p" is invalid: 
* spec.resources.requests[cpu]: Invalid value: "100m": must be greater than or equal to aggregate container requests of 2
* spec.resources.containers[0][cpu].limits: Invalid value: "2": must be less than or equal to pod limits of 1
[1]
$ box 'securityContext: {runAsUser: -1, privileged: true, allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]}}'
The Pod "p" is invalid: 
* spec.containers[0].securityContext.runAsUser: Invalid value: -1: must be between 0 and 2147483647, inclusive
* spec.containers[0].securityContext: Invalid value: {"Capabilities":{"Add":["CAP_SYS_ADMIN"],"Drop":null},"Privileged":true,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":-1,"RunAsGroup":null,"RunAsNonRoot":null,"ReadOnlyRootFilesystem":null,"AllowPrivilegeEscalation":false,"ProcMount":null,"SeccompProfile":null,"AppArmorProfile":null}: cannot set `allowPrivilegeEscalation` to false and `privileged` to true
* spec.containers[0].securityContext: Invalid value: {"Capabilities":{"Add":["CAP_SYS_ADMIN"],"Drop":null},"Privileged":true,"SELinuxOptions":null,"WindowsOptions":null,"RunAsUser":-1,"RunAsGroup":null,"RunAsNonRoot":null,"ReadOnlyRootFilesystem":null,"AllowPrivilegeEscalation":false,"ProcMount":null,"SeccompProfile":null,"AppArmorProfile":null}: cannot set `allowPrivilegeEscalation` to false and `capabilities.Add` CAP_SYS_ADMIN
[1]
$ box 'securityContext: {seccompProfile: {type: Localhost}, appArmorProfile: {type: runtime/default}, procMount: Open}'
The Pod "p" is invalid: 
* spec.containers[0].securityContext.procMount: Unsupported value: "Open": supported values: "Default", "Unmasked"
* spec.containers[0].securityContext.seccompProfile.localhostProfile: Required value: must be set when seccomp type is Localhost
* spec.containers[0].securityContext.appArmorProfile.type: Unsupported value: "runtime/default": supported values: "Localhost", "RuntimeDefault", "Unconfined"
[1]
$ box 'securityContext: {seccompProfile: {type: RuntimeDefault, localhostProfile: a}, appArmorProfile: {type: Localhost}}'
The Pod "p" is invalid: 
* spec.containers[0].securityContext.seccompProfile.localhostProfile: Invalid value: {"Type":"RuntimeDefault","LocalhostProfile":"a"}: can only be set when seccomp type is Localhost
* spec.containers[0].securityContext.appArmorProfile.localhostProfile: Required value: must be set when AppArmor type is Localhost
[1]
$ box 'securityContext: {seccompProfile: {}, procMount: Unmasked}'
The Pod "p" is invalid: 
* spec.containers[0].securityContext.procMount: Invalid value: "Unmasked": `hostUsers` must be false to use `Unmasked`
* spec.containers[0].securityContext.seccompProfile.type: Required value: type is required when seccompProfile is set
[1]
