version: 1
id: on-call-12
title:
  en: "Ticket 12: attachments"
  zh: 工单 12：附件功能
brief:
  en: |
    Version 1.1.0 lets users attach files. Its manifests were copied from another cluster, where they work. Here the
    rollout has not moved. Ship it without changing its template.
  zh: |
    1.1.0 支持上传附件。它的清单是从另一个集群抄来的，在那边一切正常；到了这里，上线却纹丝不动。请在不改模板的前提下把它发出去。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 1
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      selector:
        matchLabels: {app: taskboard}
      template:
        metadata:
          labels: {app: taskboard}
        spec:
          volumes:
          - name: uploads
            persistentVolumeClaim: {claimName: uploads}
          containers:
          - name: api
            image: taskboard:1.1.0
            ports:
            - containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 32Mi}
              limits: {memory: 64Mi}
            readinessProbe:
              httpGet: {path: /readyz, port: 8080}
              periodSeconds: 2
            volumeMounts:
            - {name: uploads, mountPath: /uploads}
  uploads.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: uploads
    spec:
      storageClassName: gp3
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
  previous.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 1
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      selector:
        matchLabels: {app: taskboard}
      template:
        metadata:
          labels: {app: taskboard}
        spec:
          containers:
          - name: api
            image: taskboard:1.0.0
            ports:
            - containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 32Mi}
              limits: {memory: 64Mi}
            readinessProbe:
              httpGet: {path: /readyz, port: 8080}
              periodSeconds: 2
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl create quota team --hard=pods=10
  kubectl apply -f previous.yaml
  rm previous.yaml
  kubectl rollout status deployment/taskboard
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 120
  kubectl apply -f uploads.yaml
  kubectl apply -f taskboard.yaml
  sleep 45
goals:
- title:
    en: One Pod is ready on `taskboard:1.1.0`
    zh: 1 个运行 `taskboard:1.1.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.1.0
  equals: 1
- title:
    en: The rollout is complete
    zh: 上线已完成
  run: kubectl rollout status deployment/taskboard --watch=false
  contains: successfully rolled out
- title:
    en: There is always a ready Pod
    zh: 就绪的 Pod 始终不少于 1 个
  when: throughout
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 1
- title:
    en: The quota is untouched, and there is still an HTTP readiness probe
    zh: 配额没有改动，HTTP 就绪探针也还在
  run: |
    kubectl get quota team -o jsonpath='{.spec.hard} '
    kubectl get deployment taskboard -o jsonpath='{..readinessProbe}' | grep -c httpGet
  unchanged: true
- title:
    en: The release goes out as it was written
    zh: 这次发布原样上线
  get: deployment/taskboard
  jsonpath: .spec.template.spec
  unchanged: true
hints:
- en: The Pod has no node, but the scheduler's complaint is not about room. Follow it to the next object.
  zh: Pod 没有分到节点，但调度器抱怨的不是资源不够。顺着它的话去找下一个对象。
- en: Compare `kubectl describe pvc` with `kubectl get storageclass`.
  zh: 把 `kubectl describe pvc` 和 `kubectl get storageclass` 对照着看。
- en: A claim's class cannot be changed. This one holds no data yet, so delete it and make it again.
  zh: 卷申领的存储类不能修改。这个申领里还没有数据，删掉重建即可。
solution: |
  kubectl get deploy,rs,pods
  kubectl events --types=Warning
  kubectl get pvc,storageclass
  kubectl delete pvc uploads
  sed -i s/gp3/standard/ uploads.yaml
  kubectl apply -f uploads.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The claim named a StorageClass that this cluster lacks, so it was never bound, and a Pod is not scheduled without
    its volumes. Deleting a claim is safe only while it is unbound; later it can take the data with it.
  zh: |
    卷申领指定了一个本集群没有的 StorageClass，所以一直没有绑定，而卷没着落的 Pod 不会被调度。只有尚未绑定的申领才能放心删除，绑定之后再删，数据可能就跟着没了。
wrong:
- why: Its replacement comes from the same template.
  run: kubectl delete $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  misses: 1
- why: An emptyDir would lose the attachments.
  run: |
    sed -i 's/persistentVolumeClaim: .*/emptyDir: {}/' taskboard.yaml
    kubectl apply -f taskboard.yaml
  misses: 5
