version: 1
id: daemon-convert
title: {en: Stop counting, zh: 别再数副本了}
brief:
  en: |
    The collector is a Deployment, and somebody has to remember to scale it whenever the cluster grows. Replace it with something
    that needs no remembering. Keep the label `app=collector`. You can test your work with `sim node add NAME`.
  zh: |
    采集器现在是个 Deployment，集群每次扩容，都得有人记着给它加副本。请换成一种不用人记的做法，标签仍用 `app=collector`。
    你可以用 `sim node add NAME` 来验证。
allow: [sim node add]
files:
  collector.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: collector
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: collector
      template:
        metadata:
          labels:
            app: collector
        spec:
          containers:
          - name: collector
            image: collector:1.0
            resources:
              requests:
                cpu: 100m
setup: |
  kubectl apply -f collector.yaml
  kubectl rollout status deployment/collector
goals:
- title: {en: A node that joins gets one ready collector, zh: 新加入的节点会得到一个就绪的采集器}
  trial: |
    sim node add newcomer-for-the-trial
    sleep 15
  count: pods
  selector: app=collector
  only: ready
  where: .spec.nodeName=newcomer-for-the-trial
  equals: 1
- title: {en: Each node has exactly one collector, zh: 每个节点恰好有一个采集器}
  run: |
    nodes=$(kubectl get nodes --no-headers -o custom-columns=:.metadata.name | sort)
    test "$(kubectl get pods -l app=collector --no-headers -o custom-columns=:.spec.nodeName | sort)" = "$nodes"
- title: {en: The Deployment is gone, zh: Deployment 已删除}
  count: deployment/collector
  equals: 0
hints:
- en: The manifest needs one word changed and one line removed.
  zh: 清单只需改一个词，删一行。
- en: Applying another kind makes a second object, even under the same name. The Deployment has to be deleted.
  zh: 换了 kind 再应用，即使同名也是另一个对象。原来的 Deployment 得自己删。
solution: |
  sed -i 's/kind: Deployment/kind: DaemonSet/; /replicas:/d' collector.yaml
  kubectl apply -f collector.yaml
  kubectl rollout status daemonset/collector
  kubectl delete deployment collector
explanation:
  en: An object cannot change its kind, so this was a new object and a deletion. Making the new one first left no node uncovered.
  zh: 对象的 kind 不能改，所以这其实是新建一个、删除一个。先建后删，就不会有节点出现空档。
wrong:
- why: A spare replica doubles up on an old node, and does not move to a new one.
  run: kubectl scale deployment/collector --replicas=4
  misses: 1
- why: With the Deployment left behind, each node has two.
  run: "sed 's/kind: Deployment/kind: DaemonSet/; /replicas:/d' collector.yaml | kubectl apply -f -"
  misses: 2
