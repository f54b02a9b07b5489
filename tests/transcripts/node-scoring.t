# Replicas spread by themselves; preferences, soft taints and affinity bend that; a node holds what its CPUs allow.
$ where() { kubectl get pods -l app=$1 --no-headers -o custom-columns=NODE:.spec.nodeName | sort | uniq -c; }
$ make() { kubectl create deployment $1 --image=nginx:1.25 --replicas=$2 --dry-run=client -o yaml | kubectl patch --local -f - -o yaml -p "{\"spec\":{\"template\":{\"spec\":$3}}}" | kubectl apply -f - >/dev/null; sleep 8; where $1; }
$ drop() { kubectl delete deployment $1 --cascade=foreground >/dev/null; }
$ make even 3 '{}'; drop even
      1 worker-1
      1 worker-2
      1 worker-3
$ make likes 4 '{"affinity":{"nodeAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":50,"preference":{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"In","values":["zone-b"]}]}}]}}}'; drop likes
      4 worker-3
$ kubectl taint node worker-3 soft=yes:PreferNoSchedule
node/worker-3 tainted
$ make shy 4 '{}'; drop shy
      2 worker-1
      2 worker-2
$ kubectl taint node worker-3 soft-
node/worker-3 untainted
$ kubectl run anchor --image=nginx:1.25 --overrides='{"spec":{"nodeName":"worker-2"}}'; sleep 3
pod/anchor created
$ make near 3 '{"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"run":"anchor"}},"topologyKey":"kubernetes.io/hostname"}]}}}'; drop near
      3 worker-2
$ make far 2 '{"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"run":"anchor"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}'; drop far
      2 worker-3
$ make flock 3 '{"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"flock"}},"topologyKey":"kubernetes.io/hostname"}]}}}' | wc -l; drop flock
1
$ make wide 4 '{"topologySpreadConstraints":[{"maxSkew":1,"minDomains":4,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"app":"wide"}}}]}'; drop wide
      1 <none>
      1 worker-1
      1 worker-2
      1 worker-3
$ make heavy 8 '{"containers":[{"name":"nginx","resources":{"requests":{"cpu":"900m"}}}]}'
      2 <none>
      2 worker-1
      2 worker-2
      2 worker-3
