# Quotas on CPU, memory, storage and counts: what they demand, refuse and give back.
$ kubectl create quota compute --hard=requests.cpu=1,limits.memory=1Gi,pods=5
resourcequota/compute created
$ kubectl create quota things --hard=configmaps=2,services.nodeports=1,count/deployments.apps=1,requests.storage=1Gi,secrets=0,example.com/gpu=1
resourcequota/things created
$ kubectl create quota lazy --hard=pods=0 --scopes=Terminating
resourcequota/lazy created
$ sleep 3
$ kubectl get quota
NAME      REQUEST                                                                                                                              LIMIT                  AGE
compute   pods: 0/5, requests.cpu: 0/1                                                                                                         limits.memory: 0/1Gi   6s
lazy      pods: 0/0                                                                                                                                                   4s
things    configmaps: 1/2, count/deployments.apps: 0/1, example.com/gpu: 0/1, requests.storage: 0/1Gi, secrets: 0/0, services.nodeports: 0/1                          5s
$ pod() { printf '%s\n' 'apiVersion: v1' 'kind: Pod' "metadata: {name: $1}" "spec: {restartPolicy: Never, containers: [{name: c, image: ${4:-nginx}, resources: {$2}}], $3}" | kubectl create -f -; }
$ pod bare '' 'initContainers: [{name: a, image: busybox, resources: {requests: {cpu: 1m}}}]'
Error from server (Forbidden): error when creating "STDIN": pods "bare" is forbidden: failed quota: compute: must specify limits.memory for: a,c; requests.cpu for: c
[1]
$ pod first 'requests: {cpu: 600m}, limits: {memory: 768Mi}'
pod/first created
$ pod second 'limits: {cpu: 0.5, memory: 512Mi}'
Error from server (Forbidden): error when creating "STDIN": pods "second" is forbidden: exceeded quota: compute, requested: limits.memory=512Mi,requests.cpu=500m, used: limits.memory=768Mi,requests.cpu=600m, limited: limits.memory=1Gi,requests.cpu=1
[1]
$ pod timed 'limits: {cpu: 1m, memory: 16Mi}' 'activeDeadlineSeconds: 60'
Error from server (Forbidden): error when creating "STDIN": pods "timed" is forbidden: exceeded quota: lazy, requested: pods=1, used: pods=0, limited: pods=0
[1]
$ pod brief 'limits: {cpu: 100m, memory: 256Mi}' '' busybox
pod/brief created
$ sleep 12
$ kubectl get quota compute -o jsonpath='{.status}{"\n"}'
{"hard":{"limits.memory":"1Gi","pods":"5","requests.cpu":"1"},"used":{"limits.memory":"768Mi","pods":"1","requests.cpu":"600m"}}
$ kubectl delete pod first
pod "first" deleted from default namespace
$ sleep 3
$ pod second 'limits: {cpu: 0.5, memory: 512Mi}'
pod/second created
$ kubectl create configmap a; kubectl create configmap b --dry-run=server; kubectl create secret generic a
configmap/a created
error: failed to create configmap: configmaps "b" is forbidden: exceeded quota: things, requested: configmaps=1, used: configmaps=2, limited: configmaps=2
error: failed to create secret secrets "a" is forbidden: exceeded quota: things, requested: secrets=1, used: secrets=0, limited: secrets=0
[1]
$ kubectl create deployment a --image=nginx; kubectl create deployment b --image=nginx
deployment.apps/a created
error: failed to create deployment: deployments.apps "b" is forbidden: exceeded quota: things, requested: count/deployments.apps=1, used: count/deployments.apps=1, limited: count/deployments.apps=1
[1]
$ kubectl create service nodeport a --tcp=80; kubectl create service clusterip b --tcp=80
service/a created
service/b created
$ kubectl patch service b -p '{"spec":{"type":"NodePort"}}'
Error from server (Forbidden): services "b" is forbidden: exceeded quota: things, requested: services.nodeports=1, used: services.nodeports=1, limited: services.nodeports=1
[1]
$ printf '%s\n' 'apiVersion: v1' 'kind: PersistentVolumeClaim' 'metadata: {name: a}' 'spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}' | kubectl create -f -
Error from server (Forbidden): error when creating "STDIN": persistentvolumeclaims "a" is forbidden: exceeded quota: things, requested: requests.storage=2Gi, used: requests.storage=0, limited: requests.storage=1Gi
[1]
$ kubectl patch quota compute -p '{"spec":{"hard":{"pods":"0","limits.memory":null}}}'
resourcequota/compute patched
$ kubectl patch quota lazy -p '{"spec":{"scopes":["BestEffort"]}}'
The ResourceQuota "lazy" is invalid: spec.scopes: Invalid value: ["BestEffort"]: field is immutable
[1]
$ sleep 3
$ kubectl get deploy a -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}{"\n"}'
pods "a-65884bf66c-dh8fq" is forbidden: failed quota: compute: must specify limits.memory for: nginx; requests.cpu for: nginx
$ kubectl get quota
NAME      REQUEST                                                                                                                              LIMIT   AGE
compute   pods: 1/0, requests.cpu: 500m/1                                                                                                              49s
lazy      pods: 0/0                                                                                                                                    47s
things    configmaps: 2/2, count/deployments.apps: 1/1, example.com/gpu: 0/1, requests.storage: 0/1Gi, secrets: 0/0, services.nodeports: 1/1           48s
