version: 1
id: db-canary
title: {en: Two members first, zh: 先升级两个成员}
brief:
  en: |
    `db` has ${{ replicas }} members on `postgres:17.5`. Try `postgres:17.6` on the two highest, and leave the rest untouched.

    1. Work out the lowest ordinal that should be updated.
    2. Set `spec.updateStrategy.rollingUpdate.partition` to it.
    3. Only then change the image of the container `db`.
  zh: |
    `db` 有 ${{ replicas }} 个成员，运行 `postgres:17.5`。请让序号最大的两个先试用 `postgres:17.6`，其余的不要动。

    1. 算出需要更新的最小序号。
    2. 把 `spec.updateStrategy.rollingUpdate.partition` 设为这个数。
    3. 然后再修改容器 `db` 的镜像。
vary:
  replicas: {from: 4, to: 6}
files:
  db.yaml: |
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
setup: |
  kubectl apply -f db.yaml
  kubectl rollout status statefulset/db
goals:
- title: {en: "Exactly two members are ready on `postgres:17.6`", zh: "恰好两个成员以 `postgres:17.6` 就绪"}
  count: pods
  selector: app=db
  only: ready
  where: .spec.containers[0].image=postgres:17.6
  equals: 2
- title: {en: "All ${{ replicas }} members are ready", zh: "${{ replicas }} 个成员全部就绪"}
  get: statefulset/db
  jsonpath: .status.readyReplicas
  equals: ${{ replicas }}
- title: {en: "`db-${{ replicas - 3 }}` is never replaced", zh: "`db-${{ replicas - 3 }}` 始终没有被替换"}
  when: throughout
  get: pod/db-${{ replicas - 3 }}
  jsonpath: .metadata.uid
  unchanged: true
hints:
- en: Ordinals start at 0, so the highest is ${{ replicas - 1 }}. The partition is an ordinal, not a count.
  zh: 序号从 0 开始，所以最大的是 ${{ replicas - 1 }}。分区是一个序号，不是个数。
- en: Patch the partition to ${{ replicas - 2 }}, then run `kubectl set image statefulset/db db=postgres:17.6`.
  zh: 先把分区改成 ${{ replicas - 2 }}，再运行 `kubectl set image statefulset/db db=postgres:17.6`。
solution: |
  kubectl patch statefulset db -p '{"spec": {"updateStrategy": {"rollingUpdate": {"partition": ${{ replicas - 2 }}}}}}'
  kubectl set image statefulset/db db=postgres:17.6
  kubectl rollout status statefulset/db
explanation:
  en: The update runs down from the top, and stops after the ordinal that equals the partition. Lowering it releases the rest.
  zh: 更新从最大的序号往下走，处理完等于分区的那个序号就停。调低分区，其余成员才会跟上。
wrong:
- why: With no partition, every member is updated.
  run: kubectl set image statefulset/db db=postgres:17.6
  misses: 3
- why: A partition of 1 spares only db-0.
  run: |
    kubectl patch statefulset db -p '{"spec": {"updateStrategy": {"rollingUpdate": {"partition": 1}}}}'
    kubectl set image statefulset/db db=postgres:17.6
  misses: 1
