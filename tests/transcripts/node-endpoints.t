# What the endpoint controllers write: named ports, unready Pods, a headless Service, and one that selects nothing.
$ kubectl apply -f - <<'END'
> apiVersion: v1
> kind: Pod
> metadata: {name: a, labels: {app: web}}
> spec:
>   nodeName: worker-3
>   hostname: a
>   subdomain: peers
>   containers: [{name: web, image: "nginx:1.25", ports: [{name: http, containerPort: 80}]}]
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: b, labels: {app: cold}}
> spec:
>   nodeName: worker-3
>   containers: [{name: web, image: "nginx:1.25", readinessProbe: {httpGet: {path: /none, port: 80}}}]
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: peers, labels: {tier: data}}
> spec: {clusterIP: None, selector: {app: web}, ports: [{name: web, port: 8080, targetPort: http}]}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: cold}
> spec: {selector: {app: cold}, ports: [{port: 80}]}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: eager}
> spec: {selector: {app: cold}, publishNotReadyAddresses: true, ports: [{port: 80}]}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: misnamed}
> spec: {selector: {app: web}, ports: [{port: 80, targetPort: nope}]}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: none}
> spec: {selector: {app: none}, ports: [{port: 80}]}
> END
pod/a created
pod/b created
service/peers created
service/cold created
service/eager created
service/misnamed created
service/none created
$ sleep 15; kubectl get endpoints; kubectl get endpointslices
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
NAME         ENDPOINTS          AGE
cold                            15s
eager        10.244.3.4:80      15s
kubernetes   172.18.0.10:6443   20s
misnamed     <none>             15s
none         <none>             15s
peers        10.244.3.3:80      15s
NAME             ADDRESSTYPE   PORTS     ENDPOINTS     AGE
cold-kmkqx       IPv4          80        10.244.3.4    15s
eager-r2vqf      IPv4          80        10.244.3.4    15s
kubernetes       IPv4          6443      172.18.0.10   20s
misnamed-sw2dn   IPv4          <unset>   10.244.3.3    15s
none-p26w6       IPv4          <unset>   <unset>       15s
peers-lkw6h      IPv4          80        10.244.3.3    15s
$ kubectl get endpoints peers cold -o jsonpath='{range .items[*]}{.metadata.labels} {.subsets}{"\n"}{end}'
Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
{"endpoints.kubernetes.io/managed-by":"endpoint-controller","service.kubernetes.io/headless":"","tier":"data"} [{"addresses":[{"hostname":"a","ip":"10.244.3.3","nodeName":"worker-3","targetRef":{"kind":"Pod","name":"a","namespace":"default","uid":"af3c06bf-3915-4c8b-9139-9042376156f4"}}],"ports":[{"name":"web","port":80,"protocol":"TCP"}]}]
{"endpoints.kubernetes.io/managed-by":"endpoint-controller"} [{"notReadyAddresses":[{"ip":"10.244.3.4","nodeName":"worker-3","targetRef":{"kind":"Pod","name":"b","namespace":"default","uid":"5a6157ea-9c17-41ca-9297-b48e00c075d0"}}],"ports":[{"port":80,"protocol":"TCP"}]}]
$ for s in peers cold eager misnamed none kubernetes; do kubectl get endpointslices -l kubernetes.io/service-name=$s -o jsonpath='{.items[*].metadata.labels} {.items[*].ports} {.items[*].endpoints}{"\n"}'; done
{"endpointslice.kubernetes.io/managed-by":"endpointslice-controller.k8s.io","kubernetes.io/service-name":"peers","service.kubernetes.io/headless":"","tier":"data"} [{"name":"web","port":80,"protocol":"TCP"}] [{"addresses":["10.244.3.3"],"conditions":{"ready":true,"serving":true,"terminating":false},"hostname":"a","nodeName":"worker-3","targetRef":{"kind":"Pod","name":"a","namespace":"default","uid":"af3c06bf-3915-4c8b-9139-9042376156f4"},"zone":"zone-b"}]
{"endpointslice.kubernetes.io/managed-by":"endpointslice-controller.k8s.io","kubernetes.io/service-name":"cold"} [{"name":"","port":80,"protocol":"TCP"}] [{"addresses":["10.244.3.4"],"conditions":{"ready":false,"serving":false,"terminating":false},"nodeName":"worker-3","targetRef":{"kind":"Pod","name":"b","namespace":"default","uid":"5a6157ea-9c17-41ca-9297-b48e00c075d0"},"zone":"zone-b"}]
{"endpointslice.kubernetes.io/managed-by":"endpointslice-controller.k8s.io","kubernetes.io/service-name":"eager"} [{"name":"","port":80,"protocol":"TCP"}] [{"addresses":["10.244.3.4"],"conditions":{"ready":true,"serving":false,"terminating":false},"nodeName":"worker-3","targetRef":{"kind":"Pod","name":"b","namespace":"default","uid":"5a6157ea-9c17-41ca-9297-b48e00c075d0"},"zone":"zone-b"}]
{"endpointslice.kubernetes.io/managed-by":"endpointslice-controller.k8s.io","kubernetes.io/service-name":"misnamed"} null [{"addresses":["10.244.3.3"],"conditions":{"ready":true,"serving":true,"terminating":false},"nodeName":"worker-3","targetRef":{"kind":"Pod","name":"a","namespace":"default","uid":"af3c06bf-3915-4c8b-9139-9042376156f4"},"zone":"zone-b"}]
{"endpointslice.kubernetes.io/managed-by":"endpointslice-controller.k8s.io","kubernetes.io/service-name":"none"} null null
{"kubernetes.io/service-name":"kubernetes"} [{"name":"https","port":6443,"protocol":"TCP"}] [{"addresses":["172.18.0.10"],"conditions":{"ready":true}}]
$ kubectl describe service peers
Name:                     peers
Namespace:                default
Labels:                   tier=data
Annotations:              <none>
Selector:                 app=web
Type:                     ClusterIP
IP Family Policy:         SingleStack
IP Families:              IPv4
IP:                       None
IPs:                      None
Port:                     web  8080/TCP
TargetPort:               http/TCP
Endpoints:                10.244.3.3:80
Session Affinity:         None
Internal Traffic Policy:  Cluster
Events:                   <none>
$ kubectl label pod a app=cold --overwrite; kubectl delete service eager none misnamed; sleep 8
pod/a labeled
service "eager" deleted from default namespace
service "none" deleted from default namespace
service "misnamed" deleted from default namespace
$ kubectl get endpoints 2>/dev/null; kubectl get endpointslices -o name
NAME         ENDPOINTS          AGE
cold         10.244.3.3:80      25s
kubernetes   172.18.0.10:6443   30s
peers        <none>             25s
endpointslice.discovery.k8s.io/cold-kmkqx
endpointslice.discovery.k8s.io/kubernetes
endpointslice.discovery.k8s.io/peers-lkw6h
