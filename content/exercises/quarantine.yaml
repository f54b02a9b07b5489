version: 1
id: quarantine
title:
  en: Keep the evidence
  zh: 保留现场
brief:
  en: |
    One of TaskBoard's Pods is behaving oddly, and a colleague has labelled it `suspect=true`. The developers want it
    alive, and the users want it replaced. Please both. Find it with `kubectl get pods --show-labels`, see which label
    the ReplicaSet selects with `kubectl get rs -o wide`, and change that label on the Pod with
    `kubectl label --overwrite`.
  zh: |
    TaskBoard 有个 Pod 行为异常，同事给它打上了 `suspect=true` 标签。开发希望它活着以便排查，用户希望它赶紧被换掉，
    请让双方都满意。先用 `kubectl get pods --show-labels` 找到它，
    再用 `kubectl get rs -o wide` 看 ReplicaSet 按哪个标签选择，
    最后用 `kubectl label --overwrite` 改掉 Pod 上的这个标签。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: taskboard
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: taskboard
      template:
        metadata:
          labels:
            app: taskboard
            tier: backend
        spec:
          containers:
          - name: api
            image: taskboard:1.0.0
setup: |
  kubectl apply -f taskboard.yaml
  sleep 20
  kubectl label $(kubectl get pods -o name | tail -n 1) suspect=true
goals:
- title:
    en: The suspect has no owner
    zh: 可疑的 Pod 不再有属主
  get: pods
  selector: suspect=true
  jsonpath: .metadata.ownerReferences
  lacks: ReplicaSet
- title:
    en: It is still the same Pod
    zh: 它还是原来那个 Pod
  get: pods
  selector: suspect=true
  jsonpath: .metadata.uid
  unchanged: true
- title:
    en: The ReplicaSet has three other Pods ready
    zh: ReplicaSet 另有三个就绪的 Pod
  count: pods
  selector: app=taskboard,!suspect
  only: ready
  where: .metadata.ownerReferences[0].name=taskboard
  equals: 3
hints:
- en: Adding a label changes nothing. The Pod has to stop matching `app=taskboard`.
  zh: 多加标签没有用，得让这个 Pod 不再匹配 `app=taskboard`。
- en: "`kubectl label pods -l suspect=true app=quarantine --overwrite`"
  zh: "`kubectl label pods -l suspect=true app=quarantine --overwrite`"
solution: |
  kubectl get pods --show-labels
  kubectl get rs -o wide
  kubectl label pods -l suspect=true app=quarantine --overwrite
explanation:
  en: |
    The ReplicaSet released the Pod, found itself one short and made another. The suspect will now run until somebody
    deletes it.
  zh: ReplicaSet 释放了这个 Pod，发现少了一个，便又建了一个。可疑的 Pod 会一直运行下去，直到有人删掉它。
wrong:
- why: Deleting the Pod destroys the evidence.
  run: kubectl delete pods -l suspect=true
  misses: 2
- why: The selector does not mention tier.
  run: kubectl label pods -l suspect=true tier=quarantine --overwrite
  misses: 1
