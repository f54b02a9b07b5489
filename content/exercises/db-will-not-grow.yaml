version: 1
id: db-will-not-grow
title: {en: The member that never came, zh: 迟迟不来的成员}
brief:
  en: |
    An hour ago a colleague scaled `db` to ${{ replicas + 1 }} members and went to lunch. The new one has not appeared, although they
    say that the StatefulSet is "exactly as it should be". Get every member ready, and leave `db-0`, the primary, running.
  zh: |
    一小时前，同事把 `db` 扩到 ${{ replicas + 1 }} 个成员就去吃饭了。新成员至今没有出现，可他坚称 StatefulSet “一点问题都没有”。
    请让所有成员就绪，主库 `db-0` 不能中断。
vary:
  replicas: {from: 2, to: 4}
setup: |
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
  spec:
    serviceName: db
    replicas: ${{ replicas }}
    selector:
      matchLabels:
        app: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - name: db
          image: postgres:17.5
          volumeMounts:
          - name: data
            mountPath: /data
    volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 1Gi
  EOF
  kubectl rollout status statefulset/db
  kubectl patch statefulset db -p '{"spec": {"template": {"spec": {"containers": [{"name": "db", "envFrom": [{"configMapRef": {"name": "tuning"}}]}]}}}}'
  sleep 30
  kubectl rollout undo statefulset/db
  kubectl scale statefulset/db --replicas=${{ replicas + 1 }}
  sleep 30
goals:
- title: {en: "${{ replicas + 1 }} members are ready", zh: "${{ replicas + 1 }} 个成员已就绪"}
  get: statefulset/db
  jsonpath: .status.readyReplicas
  equals: ${{ replicas + 1 }}
- title: {en: "`db-0` is never replaced", zh: "`db-0` 始终没有被替换"}
  when: throughout
  get: pod/db-0
  jsonpath: .metadata.uid
  unchanged: true
hints:
- en: A Pod is created only when all below it are ready. Which is the lowest that is not, and why?
  zh: 序号更小的 Pod 全部就绪，才会创建下一个。没就绪的 Pod 里序号最小的是哪个？为什么？
- en: Does the StatefulSet's template still ask for the thing that this Pod is missing? See `kubectl rollout history` too.
  zh: 这个 Pod 缺的东西，StatefulSet 现在的模板里还要吗？再看看 `kubectl rollout history`。
- en: The template has been rolled back already. Only the Pod is out of date, and the controller will not delete it for you.
  zh: 模板已经回滚过了，过时的只是这个 Pod，而控制器不会替你删它。
solution: |
  kubectl get pods -L controller-revision-hash
  kubectl rollout history statefulset/db
  kubectl delete pod db-${{ replicas - 1 }}
  kubectl rollout status statefulset/db
explanation:
  en: A bad update was undone, but its one broken Pod stayed. Under `OrderedReady` that Pod held up everything after it, scaling included.
  zh: 一次失败的更新已经回滚，但它留下的那个坏 Pod 还在。在 `OrderedReady` 下，这个 Pod 挡住了后面的一切，包括扩容。
wrong:
- why: Another revision waits behind the same Pod.
  run: kubectl rollout restart statefulset/db
  misses: 1
- why: Deleting every Pod takes the primary down.
  run: kubectl delete pods -l app=db
  misses: 2
