# What create, run, expose and autoscale build from their flags.
$ y() { verb=$1; shift; kubectl $verb --dry-run=client -o yaml "$@"; }
$ printf 'A=1\n# note\n B=two words\n' > app.env; mkdir conf; echo hi > conf/a.txt; echo /wA= | base64 -d > conf/b.bin
$ y 'create ns' shop
apiVersion: v1
kind: Namespace
metadata:
  name: shop
spec: {}
status: {}
$ y 'create sa' builder -n shop
apiVersion: v1
kind: ServiceAccount
metadata:
  name: builder
  namespace: shop
$ y 'create cm' a --from-literal=a=b=c --from-file=conf --from-file=k=app.env
apiVersion: v1
binaryData:
  b.bin: /wA=
data:
  a: b=c
  a.txt: |
    hi
  k: |
    A=1
    # note
     B=two words
kind: ConfigMap
metadata:
  name: a
$ y 'create cm' a --from-env-file=app.env
apiVersion: v1
data:
  A: "1"
  B: two words
kind: ConfigMap
metadata:
  name: a
$ kubectl create cm a --from-literal=a
error: invalid literal source a, expected key=value
[1]
$ kubectl create cm a --from-literal=a=1 --from-literal=a=2
error: cannot add key "a", another key by that name already exists in Data for ConfigMap "a"
[1]
$ kubectl create cm a --from-file=nope
error: error reading nope: no such file or directory
[1]
$ kubectl create cm a --from-literal='a b=c'
error: "a b" is not a valid key name for a ConfigMap: a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
[1]
$ kubectl create secret generic a --from-literal='a b=c'
error: "a b" is not valid key name for a Secret a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
[1]
$ kubectl create cm a b
error: exactly one NAME is required, got 2
See 'kubectl create configmap -h' for help and examples
[1]
$ y 'create secret generic' a --from-literal=password='p@ss word' --from-file=conf/a.txt
apiVersion: v1
data:
  a.txt: aGkK
  password: cEBzcyB3b3Jk
kind: Secret
metadata:
  name: a
$ y 'create secret docker-registry' a --docker-server=registry.example.com --docker-username=u --docker-password=p
apiVersion: v1
data:
  .dockerconfigjson: eyJhdXRocyI6eyJyZWdpc3RyeS5leGFtcGxlLmNvbSI6eyJ1c2VybmFtZSI6InUiLCJwYXNzd29yZCI6InAiLCJhdXRoIjoiZFRwdyJ9fX0=
kind: Secret
metadata:
  name: a
type: kubernetes.io/dockerconfigjson
$ kubectl create secret tls a --cert=app.env --key=app.env
error: tls: failed to find any PEM data in certificate input
[1]
$ y 'create svc nodeport' a --tcp=80:http,81 --node-port=30001
apiVersion: v1
kind: Service
metadata:
  labels:
    app: a
  name: a
spec:
  ports:
  - name: 80-http
    nodePort: 30001
    port: 80
    protocol: TCP
    targetPort: http
  - name: "81"
    nodePort: 30001
    port: 81
    protocol: TCP
    targetPort: 81
  selector:
    app: a
  type: NodePort
status:
  loadBalancer: {}
$ y 'create svc clusterip' a --clusterip=None
apiVersion: v1
kind: Service
metadata:
  labels:
    app: a
  name: a
spec:
  clusterIP: None
  selector:
    app: a
  type: ClusterIP
status:
  loadBalancer: {}
$ y 'create svc externalname' a --external-name=db.example.com
apiVersion: v1
kind: Service
metadata:
  labels:
    app: a
  name: a
spec:
  externalName: db.example.com
  selector:
    app: a
  type: ExternalName
status:
  loadBalancer: {}
$ y 'create job' a --image=busybox -- echo 'a b'
apiVersion: batch/v1
kind: Job
metadata:
  name: a
spec:
  template:
    metadata: {}
    spec:
      containers:
      - command:
        - echo
        - a b
        image: busybox
        name: a
        resources: {}
      restartPolicy: Never
status: {}
$ y 'create cronjob' a --image=busybox --schedule='*/5 * * * *' -- date
apiVersion: batch/v1
kind: CronJob
metadata:
  name: a
spec:
  jobTemplate:
    metadata:
      name: a
    spec:
      template:
        metadata: {}
        spec:
          containers:
          - command:
            - date
            image: busybox
            name: a
            resources: {}
          restartPolicy: OnFailure
  schedule: '*/5 * * * *'
status: {}
$ y 'create quota' a --hard=cpu=0.5,pods=2 --scopes=NotTerminating
apiVersion: v1
kind: ResourceQuota
metadata:
  name: a
spec:
  hard:
    cpu: 500m
    pods: "2"
  scopes:
  - NotTerminating
status: {}
$ y 'create pdb' a --selector='a=b,c in (d)' --min-available=50%
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: a
spec:
  minAvailable: 50%
  selector:
    matchExpressions:
    - key: c
      operator: In
      values:
      - d
    matchLabels:
      a: b
status:
  currentHealthy: 0
  desiredHealthy: 0
  disruptionsAllowed: 0
  expectedPods: 0
$ y 'create deploy' a --image=registry.example.com/team/api:2 -- sleep 1
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app: a
  name: a
spec:
  replicas: 1
  selector:
    matchLabels:
      app: a
  strategy: {}
  template:
    metadata:
      labels:
        app: a
    spec:
      containers:
      - command:
        - sleep
        - "1"
        image: registry.example.com/team/api:2
        name: api
        resources: {}
status: {}
$ y run a --image=busybox --env=A=b --env=C= --annotations=x=y --port=80 --restart=Never -l a=b -- sleep 1
apiVersion: v1
kind: Pod
metadata:
  annotations:
    x: "y"
  labels:
    a: b
  name: a
spec:
  containers:
  - args:
    - sleep
    - "1"
    env:
    - name: A
      value: b
    - name: C
    image: busybox
    name: a
    ports:
    - containerPort: 80
    resources: {}
  dnsPolicy: ClusterFirst
  restartPolicy: Never
status: {}
$ y run a --image=nginx --port=80 --expose --overrides='{"spec":{"nodeName":"worker-1"}}'
apiVersion: v1
kind: Service
metadata:
  name: a
spec:
  ports:
  - port: 80
    protocol: TCP
    targetPort: 80
  selector:
    run: a
status:
  loadBalancer: {}
---
---
apiVersion: v1
kind: Pod
metadata:
  labels:
    run: a
  name: a
spec:
  containers:
  - image: nginx
    name: a
    ports:
    - containerPort: 80
    resources: {}
  dnsPolicy: ClusterFirst
  nodeName: worker-1
  restartPolicy: Always
status: {}
$ kubectl create deploy a --image=nginx --port=80 --dry-run=client -o json
{
    "kind": "Deployment",
    "apiVersion": "apps/v1",
    "metadata": {
        "name": "a",
        "labels": {
            "app": "a"
        }
    },
    "spec": {
        "replicas": 1,
        "selector": {
            "matchLabels": {
                "app": "a"
            }
        },
        "template": {
            "metadata": {
                "labels": {
                    "app": "a"
                }
            },
            "spec": {
                "containers": [
                    {
                        "name": "nginx",
                        "image": "nginx",
                        "ports": [
                            {
                                "containerPort": 80
                            }
                        ],
                        "resources": {}
                    }
                ]
            }
        },
        "strategy": {}
    },
    "status": {}
}
$ kubectl run a --image=nginx --env=A=b --port=80 --dry-run=client -o json --command -- sleep 1
{
    "kind": "Pod",
    "apiVersion": "v1",
    "metadata": {
        "name": "a",
        "labels": {
            "run": "a"
        }
    },
    "spec": {
        "containers": [
            {
                "name": "a",
                "image": "nginx",
                "command": [
                    "sleep",
                    "1"
                ],
                "ports": [
                    {
                        "containerPort": 80
                    }
                ],
                "env": [
                    {
                        "name": "A",
                        "value": "b"
                    }
                ],
                "resources": {}
            }
        ],
        "restartPolicy": "Always",
        "dnsPolicy": "ClusterFirst"
    },
    "status": {}
}
$ kubectl create svc clusterip a --tcp=80:8080 --dry-run=client -o json
{
    "kind": "Service",
    "apiVersion": "v1",
    "metadata": {
        "name": "a",
        "labels": {
            "app": "a"
        }
    },
    "spec": {
        "ports": [
            {
                "name": "80-8080",
                "protocol": "TCP",
                "port": 80,
                "targetPort": 8080
            }
        ],
        "selector": {
            "app": "a"
        },
        "type": "ClusterIP"
    },
    "status": {
        "loadBalancer": {}
    }
}
$ kubectl create cronjob a --image=busybox --schedule=@daily --dry-run=client -o json
{
    "kind": "CronJob",
    "apiVersion": "batch/v1",
    "metadata": {
        "name": "a"
    },
    "spec": {
        "schedule": "@daily",
        "jobTemplate": {
            "metadata": {
                "name": "a"
            },
            "spec": {
                "template": {
                    "metadata": {},
                    "spec": {
                        "containers": [
                            {
                                "name": "a",
                                "image": "busybox",
                                "resources": {}
                            }
                        ],
                        "restartPolicy": "OnFailure"
                    }
                }
            }
        }
    },
    "status": {}
}
$ kubectl create secret generic a --from-literal=a=b -o json
{
    "kind": "Secret",
    "apiVersion": "v1",
    "metadata": {
        "name": "a",
        "namespace": "default",
        "uid": "c9dfbf38-5a0c-4f4a-8052-f63b0f38d2e7",
        "resourceVersion": "136",
        "creationTimestamp": "2027-01-02T08:42:55Z"
    },
    "data": {
        "a": "Yg=="
    },
    "type": "Opaque"
}
$ for i in 1 2; do kubectl create ns a; kubectl create sa a; kubectl create cm a; kubectl create secret generic b; done
namespace/a created
serviceaccount/a created
configmap/a created
secret/b created
Error from server (AlreadyExists): namespaces "a" already exists
error: failed to create serviceaccount: serviceaccounts "a" already exists
error: failed to create configmap: configmaps "a" already exists
error: failed to create secret secrets "b" already exists
[1]
$ for i in 1 2; do kubectl create secret docker-registry c --docker-username=u --docker-password=p; kubectl create svc nodeport a --tcp=80; done
secret/c created
service/a created
error: failed to create secret secrets "c" already exists
error: failed to create NodePort service: services "a" already exists
[1]
$ for i in 1 2; do kubectl create quota a; kubectl create pdb a --selector=a=b --max-unavailable=1; kubectl create deploy a --image=nginx -r 0 --port=80; done
resourcequota/a created
poddisruptionbudget.policy/a created
deployment.apps/a created
error: failed to create quota: resourcequotas "a" already exists
error: failed to create poddisruptionbudgets: poddisruptionbudgets.policy "a" already exists
error: failed to create deployment: deployments.apps "a" already exists
[1]
$ for i in 1 2; do kubectl create job a --image=busybox; kubectl create cj a --image=busybox --schedule='0 0 1 1 *'; done
job.batch/a created
cronjob.batch/a created
error: failed to create job: jobs.batch "a" already exists
error: failed to create cronjob: cronjobs.batch "a" already exists
[1]
$ kubectl create deploy Web --image=nginx
error: failed to create deployment: Deployment.apps "Web" is invalid: metadata.name: Invalid value: "Web": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
[1]
$ kubectl create ns Shop
The Namespace "Shop" is invalid: metadata.name: Invalid value: "Shop": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
[1]
$ kubectl create deploy web nginx
error: required flag(s) "image" not set
[1]
$ kubectl create cronjob b
error: required flag(s) "image", "schedule" not set
[1]
$ kubectl create job b
error: either --image or --from must be specified
[1]
$ kubectl create job b --from=deploy/a
error: unknown object type *v1.Deployment
[1]
$ kubectl create job b --from=cronjob/a --dry-run=client -o jsonpath='{.metadata.annotations} {.metadata.ownerReferences[0].kind} {.spec.template.spec.restartPolicy}'
{"cronjob.kubernetes.io/instantiate":"manual"} CronJob OnFailure
$ kubectl run b
error: required flag(s) "image" not set
[1]
$ kubectl run --image=nginx
error: NAME is required for run
See 'kubectl run -h' for help and examples
[1]
$ kubectl run b --image=Nginx
error: Invalid image name "Nginx": invalid reference format
[1]
$ kubectl run b --image=nginx --replicas=2
error: unknown flag: --replicas
See 'kubectl run --help' for usage.
[1]
$ kubectl run b --image=nginx --rm
error: --rm should only be used for attached containers
See 'kubectl run -h' for help and examples
[1]
$ kubectl run b --image=nginx --restart=never
error: invalid restart policy: never
See 'kubectl run -h' for help and examples
[1]
$ kubectl run b --image=nginx -l a
error: unexpected label spec: a
[1]
$ kubectl run b --image=nginx --port=80 --expose
service/b created
pod/b created
$ y expose deploy a --name=b --type=NodePort --target-port=http
apiVersion: v1
kind: Service
metadata:
  labels:
    app: a
  name: b
spec:
  ports:
  - port: 80
    protocol: TCP
    targetPort: http
  selector:
    app: a
  type: NodePort
status:
  loadBalancer: {}
$ y expose pod b --port=1,2 --protocol=UDP -l x=y
apiVersion: v1
kind: Service
metadata:
  labels:
    x: "y"
  name: b
spec:
  ports:
  - name: port-1
    port: 1
    protocol: UDP
    targetPort: 1
  - name: port-2
    port: 2
    protocol: UDP
    targetPort: 2
  selector:
    run: b
status:
  loadBalancer: {}
$ kubectl expose deploy a
Error from server (AlreadyExists): services "a" already exists
[1]
$ kubectl expose deploy a --name=c --type=nodeport
The Service "c" is invalid: spec.type: Unsupported value: "nodeport": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
[1]
$ kubectl expose svc a --name=c --port=443 --target-port=80
service/c exposed
$ kubectl expose job a --port=80
error: cannot expose a Job.batch
[1]
$ kubectl create deploy quiet --image=nginx -r 0; kubectl expose deploy quiet
deployment.apps/quiet created
error: couldn't find port via --port flag or introspection
[1]
$ y autoscale deploy a --min=2 --max=4 --cpu=50% --memory=200
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: a
spec:
  maxReplicas: 4
  metrics:
  - resource:
      name: cpu
      target:
        averageUtilization: 50
        type: Utilization
    type: Resource
  - resource:
      name: memory
      target:
        averageValue: 200Mi
        type: AverageValue
    type: Resource
  minReplicas: 2
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: a
status:
  currentMetrics: null
  desiredReplicas: 0
$ kubectl autoscale deploy a --max=4 --cpu-percent=50
Flag --cpu-percent has been deprecated, Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).
horizontalpodautoscaler.autoscaling/a autoscaled
$ kubectl autoscale deploy a --max=4
error: failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: empty input
[1]
$ kubectl autoscale deploy a --min=5 --max=4
error: --max=MAXPODS must be larger or equal to --min=MINPODS, max: 4, min: 5
[1]
$ kubectl autoscale deploy a
error: required flag(s) "max" not set
[1]
$ kubectl autoscale job a --max=2
error: cannot autoscale a Job: could not find scale subresource for batch/v1, Resource=jobs in discovery information
[1]
