version: 1
id: same-hash
title:
  en: Find the way back
  zh: 找到回去的路
brief:
  en: |
    TaskBoard has been edited by hand, twice, and its manifest is lost. It was last right in the ReplicaSet that
    somebody annotated `known-good`. Change the Deployment so that this very ReplicaSet runs both Pods again.
  zh: |
    TaskBoard 被人手工改过两次，清单也弄丢了。它最后一次正常时的 ReplicaSet，被人加上了 `known-good` 注解。
    请修改 Deployment，让那个 ReplicaSet 重新运行两个 Pod。
vary:
  level: [info, warn, error]
setup: |
  kubectl create deployment taskboard --image=taskboard:1.0.1 --replicas=2 --dry-run=client -o yaml |
    kubectl set env --local -f - LOG_LEVEL=${{ level }} -o yaml | kubectl create -f -
  kubectl rollout status deployment/taskboard
  kubectl annotate rs --all known-good=yes
  kubectl set env deployment/taskboard LOG_LEVEL=debug
  kubectl rollout status deployment/taskboard
  kubectl set image deployment/taskboard taskboard=taskboard:1.1.0
  kubectl rollout status deployment/taskboard
goals:
- title:
    en: The `known-good` ReplicaSet has 2 ready Pods
    zh: 带 `known-good` 注解的 ReplicaSet 有 2 个就绪的 Pod
  get: replicasets
  where: .metadata.annotations.known-good=yes
  jsonpath: .status.readyReplicas
  equals: 2
- title:
    en: No other Pod is left
    zh: 没有其他 Pod
  count: pods
  only: active
  equals: 2
- title:
    en: The Deployment is never deleted
    zh: Deployment 始终没有被删除
  when: throughout
  get: deployment/taskboard
  jsonpath: .metadata.uid
  unchanged: true
hints:
- en: Each old ReplicaSet still holds its template. Compare them with `kubectl describe rs`.
  zh: 每个旧 ReplicaSet 都还保存着自己的模板，用 `kubectl describe rs` 对比一下。
- en: Two things differ. Put both back, with `kubectl set image` and `kubectl set env`.
  zh: 有两处不同。用 `kubectl set image` 和 `kubectl set env` 把它们都改回去。
solution: |
  kubectl describe rs | grep -E '^Name:|known-good|Image:|LOG_LEVEL'
  kubectl set image deployment/taskboard taskboard=taskboard:1.0.1
  kubectl set env deployment/taskboard LOG_LEVEL=${{ level }}
explanation:
  en: |
    As soon as the template was the same again, the controller recognised the old ReplicaSet and scaled it up.
    `kubectl rollout undo` does no more than this: it copies an old template back.
  zh: |
    模板一恢复原样，控制器就认出了那个旧 ReplicaSet，并给它扩容。
    `kubectl rollout undo` 做的也不过如此：把旧模板抄回来。
wrong:
- why: The Deployment controller puts an old ReplicaSet's count back.
  run: kubectl scale rs --all --replicas=2
  misses: 1
- why: The old image with the new setting is yet another template.
  run: kubectl set image deployment/taskboard taskboard=taskboard:1.0.1
  misses: 1
