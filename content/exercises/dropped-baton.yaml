version: 1
id: dropped-baton
title:
  en: Who dropped the baton?
  zh: 是谁掉了棒？
brief:
  en: |
    A colleague scaled TaskBoard to 4 after last night's maintenance, saw `scaled`, and went home. It still has 2
    working Pods. Read the objects to find how far the change got, and write the name of the last kind that it reached
    (`Deployment`, `ReplicaSet` or `Pod`) in `reached.txt`. Then get it moving. You may use `sim controller start`.
  zh: |
    昨晚维护结束后，同事把 TaskBoard 扩到 4 个副本，看到 `scaled` 就回家了。可现在能用的 Pod 还是 2 个。
    请查看各个对象，判断这次修改传到了哪一层，
    把它最后到达的类别（`Deployment`、`ReplicaSet` 或 `Pod`）写进 `reached.txt`，然后让它继续走下去。
    你可以使用 `sim controller start`。
vary:
  case:
  - {stopped: deployment, reached: Deployment}
  - {stopped: replicaset, reached: ReplicaSet}
  - {stopped: scheduler, reached: Pod}
setup: |
  kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=2
  kubectl rollout status deployment/taskboard
  sim controller stop ${{ case.stopped }}
  kubectl scale deployment/taskboard --replicas=4
  sleep 120
view: {instruments: [editor]}
allow: [sim controller start]
goals:
- title:
    en: "`reached.txt` names the last kind that the change reached"
    zh: "`reached.txt` 写明了修改最后到达的类别"
  run: grep -qiw ${{ case.reached }} reached.txt && [ $(wc -w < reached.txt) -eq 1 ]
- title:
    en: The Deployment has 4 ready Pods
    zh: Deployment 有 4 个就绪的 Pod
  get: deployment/taskboard
  jsonpath: .status.readyReplicas
  equals: 4
hints:
- en: Run `kubectl get deploy,rs,pods`. Does the ReplicaSet want 4? Do 4 Pods exist? Has each a node?
  zh: 运行 `kubectl get deploy,rs,pods`。ReplicaSet 期望的是 4 吗？Pod 有 4 个吗？它们都有节点吗？
- en: The first "no" names the runner. `sim controller list` confirms it.
  zh: 第一个答“否”的地方，就是掉棒的那一位。可以用 `sim controller list` 验证。
solution: |
  kubectl get deploy,rs,pods
  echo ${{ case.reached }} > reached.txt
  sim controller start ${{ case.stopped }}
explanation:
  en: |
    Nobody had to repeat the scale. The wish was stored all night, and the runner found it on its first look. On a
    real cluster the suspects are `kube-controller-manager`, which holds both controllers, and `kube-scheduler`.
  zh: |
    扩容命令不需要重发。期望整夜都存在那里，组件一回来就看到了。在真实集群里，
    要查的是 `kube-controller-manager`（两个控制器都在其中）和 `kube-scheduler`。
wrong:
- why: Asking again stores the same wish, and nobody is reading it.
  run: |
    echo ${{ case.reached }} > reached.txt
    kubectl scale deployment/taskboard --replicas=4
  misses: 2
