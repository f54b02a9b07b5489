version: 1
id: db-nameless
title: {en: No such host, zh: 找不到主机}
brief:
  en: |
    Every database Pod is ready, yet TaskBoard cannot find its primary, `db-0.db.default.svc.cluster.local`. You can try the name
    with `nslookup` in the `client` Pod. Make it resolve, without restarting the database.
  zh: |
    数据库的 Pod 全都就绪，TaskBoard 却找不到主库 `db-0.db.default.svc.cluster.local`。你可以在 `client` 这个 Pod 里用 `nslookup` 试一试。
    请让这个域名能够解析，但不要重启数据库。
vary:
  replicas: {from: 2, to: 3}
  fault: [{name: database, app: db}, {name: db, app: postgres}]
files:
  db.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: ${{ fault.name }}
    spec:
      clusterIP: None
      selector:
        app: ${{ fault.app }}
    ---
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
  kubectl run client --image=busybox:1.36 -- sleep 1000000
  kubectl rollout status statefulset/db
goals:
- title: {en: The name leads to the primary, zh: 域名能解析到主库}
  run: |
    kubectl exec client -- nslookup db-0.db.default.svc.cluster.local | grep -F "$(kubectl get pod db-0 -o jsonpath='{.status.podIP}')"
- title: {en: "`db-0` is never replaced", zh: "`db-0` 始终没有被替换"}
  when: throughout
  get: pod/db-0
  jsonpath: .metadata.uid
  unchanged: true
hints:
- en: The second part of the name is a Service. Look at `kubectl get services -o wide`.
  zh: 域名的第二段是一个 Service。看看 `kubectl get services -o wide`。
- en: Compare the Service's name with the StatefulSet's `serviceName`, and its selector with the Pods' labels.
  zh: 把 Service 的名字和 StatefulSet 的 `serviceName` 对一对，再把它的选择算符和 Pod 的标签对一对。
solution: |
  kubectl get services -o wide
  kubectl get pods --show-labels
  sed -i 's/name: ${{ fault.name }}$/name: db/; s/app: ${{ fault.app }}$/app: db/' db.yaml
  kubectl apply -f db.yaml
explanation:
  en: A Pod's name is published by a headless Service that is called what `serviceName` says, and that selects the Pod. Nothing checks that there is one, so the StatefulSet looks healthy without it.
  zh: Pod 的域名由一个无头 Service 发布，它的名字必须等于 `serviceName`，并且要选中这个 Pod。没有谁会检查它是否存在，所以缺了它，StatefulSet 看上去照样健康。
wrong:
- why: New Pods meet the same Service.
  run: kubectl rollout restart statefulset/db
  misses: 1
