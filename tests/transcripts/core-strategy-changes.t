# Changing the strategy under a stuck rollout, scaling three ReplicaSets at once, and rolling at zero replicas.
$ kubectl create deployment web --image=nginx:1.25 --replicas=7
deployment.apps/web created
$ kubectl rollout status deployment/web
Waiting for deployment "web" rollout to finish: 0 out of 7 new replicas have been updated...
Waiting for deployment "web" rollout to finish: 0 of 7 updated replicas are available...
Waiting for deployment "web" rollout to finish: 1 of 7 updated replicas are available...
Waiting for deployment "web" rollout to finish: 2 of 7 updated replicas are available...
Waiting for deployment "web" rollout to finish: 3 of 7 updated replicas are available...
Waiting for deployment "web" rollout to finish: 4 of 7 updated replicas are available...
Waiting for deployment "web" rollout to finish: 5 of 7 updated replicas are available...
Waiting for deployment "web" rollout to finish: 6 of 7 updated replicas are available...
deployment "web" successfully rolled out
$ kubectl set image deploy/web nginx=nginx:1.161; sleep 6
deployment.apps/web image updated
$ kubectl set image deploy/web nginx=nginx:1.162; sleep 6
deployment.apps/web image updated
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   0         <none>
web-5667f949c4   3          nginx:1.162   3         <none>
web-7f8f9d5f9d   1          nginx:1.25    6         6
$ kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":5,"maxUnavailable":"50%"}}}}'; sleep 8
deployment.apps/web patched
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   0         <none>
web-5667f949c4   3          nginx:1.162   7         <none>
web-7f8f9d5f9d   1          nginx:1.25    4         4
$ kubectl scale deploy/web --replicas=13; sleep 12
deployment.apps/web scaled
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   0         <none>
web-5667f949c4   3          nginx:1.162   12        <none>
web-7f8f9d5f9d   1          nginx:1.25    6         6
$ kubectl scale deploy/web --replicas=3; sleep 10
deployment.apps/web scaled
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   0         <none>
web-5667f949c4   3          nginx:1.162   3         <none>
web-7f8f9d5f9d   1          nginx:1.25    2         2
$ kubectl patch deploy web -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'; sleep 10
deployment.apps/web patched
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   0         <none>
web-5667f949c4   3          nginx:1.162   3         <none>
web-7f8f9d5f9d   1          nginx:1.25    0         <none>
$ kubectl get deploy web
NAME   READY   UP-TO-DATE   AVAILABLE   AGE
web    0/3     3            0           57s
$ kubectl scale deploy/web --replicas=0; sleep 6
deployment.apps/web scaled
$ kubectl set image deploy/web nginx=nginx:1.27; sleep 4
deployment.apps/web image updated
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   0         <none>
web-5667f949c4   3          nginx:1.162   0         <none>
web-7f8f9d5f9d   1          nginx:1.25    0         <none>
web-66d47686b4   4          nginx:1.27    0         <none>
$ kubectl rollout status deployment/web
deployment "web" successfully rolled out
$ kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
Progressing=True NewReplicaSetAvailable: ReplicaSet "web-66d47686b4" has successfully progressed.
