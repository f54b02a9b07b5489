# A ReplicaSet that may not create Pods says why; one with too many deletes the least useful first; events are folded.
$ kubectl create deployment web --image=nginx:1.25 --replicas=3 --dry-run=client -o yaml | sed 's/^    spec:/    spec:\n      serviceAccountName: robot/' | kubectl apply -f -
deployment.apps/web created
$ sleep 5; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
Available=False MinimumReplicasUnavailable: Deployment does not have minimum availability.
Progressing=True NewReplicaSetCreated: Created new replica set "web-6f47bf6c8d"
ReplicaFailure=True FailedCreate: pods "web-6f47bf6c8d-" is forbidden: error looking up service account default/robot: serviceaccount "robot" not found
$ kubectl get deploy,rs
NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/web   0/3     0            0           6s

NAME                             DESIRED   CURRENT   READY   AGE
replicaset.apps/web-6f47bf6c8d   3         0         0       6s
$ kubectl get events --field-selector reason=FailedCreate -o custom-columns=TYPE:.type,MESSAGE:.message
TYPE      MESSAGE
Warning   Error creating: pods "web-6f47bf6c8d-" is forbidden: error looking up service account default/robot: serviceaccount "robot" not found
$ kubectl create serviceaccount robot
serviceaccount/robot created
$ kubectl rollout status deployment/web --timeout=90s
Waiting for deployment "web" rollout to finish: 0 out of 3 new replicas have been updated...
Waiting for deployment "web" rollout to finish: 0 out of 3 new replicas have been updated...
Waiting for deployment "web" rollout to finish: 0 of 3 updated replicas are available...
Waiting for deployment "web" rollout to finish: 1 of 3 updated replicas are available...
Waiting for deployment "web" rollout to finish: 2 of 3 updated replicas are available...
deployment "web" successfully rolled out
$ sleep 2; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
Progressing=True NewReplicaSetAvailable: ReplicaSet "web-6f47bf6c8d" has successfully progressed.
$ kubectl delete deployment web
deployment.apps "web" deleted from default namespace
$ kubectl run a-ready --image=nginx:1.25 -l app=pool; kubectl run b-broken --image=nginx:1.161 -l app=pool
pod/a-ready created
pod/b-broken created
$ kubectl run c-unready --image=nginx:1.25 -l app=pool --overrides='{"spec":{"readinessGates":[{"conditionType":"example.com/never"}]}}'
pod/c-unready created
$ kubectl run d-unplaced --image=nginx:1.25 -l app=pool --overrides='{"spec":{"nodeSelector":{"disk":"none"}}}'
pod/d-unplaced created
$ sleep 8
$ kubectl apply -f - <<'END'
> apiVersion: apps/v1
> kind: ReplicaSet
> metadata: {name: pool}
> spec:
>   replicas: 3
>   selector: {matchExpressions: [{key: app, operator: In, values: [pool]}]}
>   template:
>     metadata: {labels: {app: pool, extra: "yes"}}
>     spec: {containers: [{name: web, image: "nginx:1.25"}]}
> END
replicaset.apps/pool created
$ sleep 4; kubectl scale rs pool --replicas=2; sleep 4; kubectl scale rs pool --replicas=1; sleep 4
replicaset.apps/pool scaled
replicaset.apps/pool scaled
$ kubectl get events --field-selector involvedObject.name=pool -o custom-columns=MESSAGE:.message
MESSAGE
Deleted pod: d-unplaced
Deleted pod: b-broken
Deleted pod: c-unready
$ kubectl get rs pool -o jsonpath='{.status}'
{"availableReplicas":1,"observedGeneration":3,"readyReplicas":1,"replicas":1}
$ kubectl scale rs pool --replicas=13; sleep 15
replicaset.apps/pool scaled
$ kubectl get events --field-selector involvedObject.name=pool,reason=SuccessfulCreate -o custom-columns=MESSAGE:.message | sed 's/pool-.*//' | uniq -c
      1 MESSAGE
      9 Created pod: 
      1 (combined from similar events): Created pod: 
