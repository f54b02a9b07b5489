# The conditions, their order and their messages through a Deployment's life.
$ kubectl create deployment web --image=nginx:1.25 --replicas=2 --dry-run=client -o yaml | sed 's/^  strategy: {}/  paused: true/' | kubectl apply -f -
deployment.apps/web created
$ sleep 4; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
Progressing=Unknown DeploymentPaused: Deployment is paused
Available=False MinimumReplicasUnavailable: Deployment does not have minimum availability.
$ kubectl get deploy,rs
NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/web   0/2     0            0           4s
$ kubectl get deploy web -o jsonpath='{.status.unavailableReplicas}|{.status.replicas}|{.status.observedGeneration}'
||1
$ kubectl rollout resume deploy/web; sleep 10; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
deployment.apps/web resumed
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
Progressing=True NewReplicaSetAvailable: ReplicaSet "web-7f8f9d5f9d" has successfully progressed.
$ kubectl scale deploy/web --replicas=4; sleep 10; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
deployment.apps/web scaled
Progressing=True NewReplicaSetAvailable: ReplicaSet "web-7f8f9d5f9d" has successfully progressed.
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
$ kubectl rollout pause deploy/web; sleep 3; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
deployment.apps/web paused
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
Progressing=Unknown DeploymentPaused: Deployment is paused
$ kubectl rollout resume deploy/web; sleep 3; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
deployment.apps/web resumed
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
Progressing=True NewReplicaSetAvailable: ReplicaSet "web-7f8f9d5f9d" has successfully progressed.
$ kubectl patch deploy web -p '{"spec":{"progressDeadlineSeconds":8}}'
deployment.apps/web patched
$ kubectl set image deploy/web nginx=nginx:1.161; sleep 20; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
deployment.apps/web image updated
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
Progressing=False ProgressDeadlineExceeded: ReplicaSet "web-c7b9d468f" has timed out progressing.
$ kubectl get deploy web -o jsonpath='{.status.unavailableReplicas}|{.status.replicas}|{.status.updatedReplicas}'
2|5|2
$ kubectl rollout pause deploy/web; sleep 3; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
deployment.apps/web paused
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
Progressing=False ProgressDeadlineExceeded: ReplicaSet "web-c7b9d468f" has timed out progressing.
$ kubectl scale deploy/web --replicas=8; sleep 10; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
deployment.apps/web scaled
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
Progressing=False ProgressDeadlineExceeded: ReplicaSet "web-c7b9d468f" has timed out progressing.
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   4         <none>
web-7f8f9d5f9d   1          nginx:1.25    6         6
$ kubectl scale deploy/web --replicas=0; sleep 8
deployment.apps/web scaled
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   0         <none>
web-7f8f9d5f9d   1          nginx:1.25    0         <none>
$ kubectl scale deploy/web --replicas=2; sleep 5
deployment.apps/web scaled
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   2         <none>
web-7f8f9d5f9d   1          nginx:1.25    0         <none>
$ kubectl rollout resume deploy/web; sleep 3
deployment.apps/web resumed
$ kubectl rollout undo deploy/web; sleep 12; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
deployment.apps/web rolled back
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
Progressing=True NewReplicaSetAvailable: ReplicaSet "web-7f8f9d5f9d" has successfully progressed.
$ kubectl get rs -o custom-columns='NAME:.metadata.name,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas' --sort-by=.spec.template.spec.containers[0].image
NAME             REVISION   IMAGE         DESIRED   READY
web-c7b9d468f    2          nginx:1.161   0         <none>
web-7f8f9d5f9d   3          nginx:1.25    2         2
$ kubectl patch deploy web -p '{"spec":{"progressDeadlineSeconds":2147483647}}'; sleep 3; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
deployment.apps/web patched
Available=True MinimumReplicasAvailable: Deployment has minimum availability.
