version: 1
id: db-shrink
title: {en: Stop paying for it, zh: 别再为它付钱}
brief:
  en: |
    `db` grew to ${{ replicas }} members for a busy season that is now over. Bring it down to two, and stop paying for the disks
    of the others. The two that stay must keep their data.
  zh: |
    为了应付旺季，`db` 扩到了 ${{ replicas }} 个成员。现在旺季过了，请把它缩到两个，其余成员的盘也不要再留着花钱。留下的两个成员，数据必须完好。
vary:
  replicas: {from: 4, to: 5}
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
  for pod in db-0 db-1; do kubectl exec $pod -- sh -c 'echo tasks > /data/board'; done
goals:
- title: {en: Two members are ready, zh: 两个成员已就绪}
  count: pods
  selector: app=db
  only: ready
  equals: 2
- title: {en: Only two claims are left, zh: 只剩两个 PVC}
  count: persistentvolumeclaims
  equals: 2
- title: {en: Both members still have their data, zh: 两个成员的数据都还在}
  run: kubectl exec db-0 -- cat /data/board && kubectl exec db-1 -- cat /data/board
hints:
- en: Scale down, then run `kubectl get pvc`. What is still there?
  zh: 先缩容，再运行 `kubectl get pvc`。还剩下什么？
- en: Delete the spare claims by name, or set `persistentVolumeClaimRetentionPolicy.whenScaled` to `Delete` before you scale.
  zh: 按名字删掉多余的 PVC；或者在缩容之前，把 `persistentVolumeClaimRetentionPolicy.whenScaled` 设为 `Delete`。
solution: |
  kubectl patch statefulset db -p '{"spec": {"persistentVolumeClaimRetentionPolicy": {"whenScaled": "Delete"}}}'
  kubectl scale statefulset/db --replicas=2
explanation:
  en: Claims outlive their Pods unless you say otherwise. With `whenScaled` at `Delete`, a slip of `kubectl scale` destroys data too, so many teams prefer to delete claims by hand.
  zh: 除非另有指定，PVC 不会随 Pod 消失。`whenScaled` 设为 `Delete` 之后，`kubectl scale` 一次手误就会连数据一起删掉，所以不少团队宁愿手动删 PVC。
wrong:
- why: Scaling down keeps every claim.
  run: kubectl scale statefulset/db --replicas=2
  misses: 2
- why: Starting afresh loses the data.
  run: |
    kubectl delete statefulset db
    kubectl delete pvc --all
    sed 's/replicas: .*/replicas: 2/' db.yaml | kubectl apply -f -
  misses: 3
