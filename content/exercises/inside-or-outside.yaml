version: 1
id: inside-or-outside
title:
  en: Inside or outside?
  zh: 模板内，还是模板外？
brief:
  en: |
    TaskBoard needs ${{ replicas }} replicas, and the Deployment needs the label `team: boards` for the accounts
    department. Neither is a reason to replace a Pod. Open `taskboard.yaml`, change `replicas`, and add `labels` under
    the right one of its two `metadata` blocks. Check with `kubectl diff -f taskboard.yaml`, and apply it.
  zh: |
    TaskBoard 要扩到 ${{ replicas }} 个副本，另外财务部门要求给 Deployment 打上 `team: boards` 标签。
    这两件事都不值得替换 Pod。打开 `taskboard.yaml`，修改 `replicas`，再从两处 `metadata` 中选对一处，加上 `labels`。
    先用 `kubectl diff -f taskboard.yaml` 检查，再应用。
vary:
  replicas: {from: 3, to: 5}
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
      namespace: taskboard
    spec:
      replicas: 2
      revisionHistoryLimit: 3
      strategy:
        type: RollingUpdate
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
      selector:
        matchLabels:
          app: taskboard
      template:
        metadata:
          labels:
            app: taskboard
        spec:
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
          containers:
          - name: api
            image: taskboard:1.0.0
            imagePullPolicy: IfNotPresent
            ports:
            - name: http
              containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 32Mi}
              limits: {cpu: 250m, memory: 128Mi}
            startupProbe:
              httpGet: {path: /healthz, port: http}
              periodSeconds: 2
              failureThreshold: 12
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 3
            livenessProbe:
              httpGet: {path: /healthz, port: http}
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
            volumeMounts:
            - name: tmp
              mountPath: /tmp
          volumes:
          - name: tmp
            emptyDir: {}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  sleep 30
goals:
- title:
    en: ${{ replicas }} Pods are ready
    zh: ${{ replicas }} 个 Pod 已就绪
  get: deployment/taskboard
  jsonpath: .status.readyReplicas
  equals: ${{ replicas }}
- title:
    en: "The Deployment has the label `team: boards`"
    zh: "Deployment 带有 `team: boards` 标签"
  get: deployment/taskboard
  jsonpath: .metadata.labels.team
  equals: boards
- title:
    en: There is never a second ReplicaSet
    zh: 始终没有出现第二个 ReplicaSet
  when: throughout
  count: replicasets
  atMost: 1
hints:
- en: The `metadata` under `template` describes the Pods, and is part of the hash.
  zh: "`template` 下面的 `metadata` 描述的是 Pod，会参与哈希计算。"
- en: "Put `labels: {team: boards}` at the top of the file, level with `namespace`."
  zh: "把 `labels: {team: boards}` 写在文件开头，与 `namespace` 对齐。"
solution: |
  sed -i 's/replicas: 2/replicas: ${{ replicas }}/; s/^  namespace: taskboard/&\n  labels: {team: boards}/' taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl get deploy,rs --show-labels
explanation:
  en: |
    Both edits were outside the template, so the hash stayed the same and the one ReplicaSet just grew. The Pods did
    not get the label: they carry only what the template gives them.
  zh: 两处修改都在模板之外，哈希值没变，原来的 ReplicaSet 只是扩了容。Pod 上并没有这个标签，它们只带模板给的东西。
wrong:
- why: A label in the template is a new version.
  run: |
    sed -i 's/replicas: 2/replicas: ${{ replicas }}/; s/^        app: taskboard/&\n        team: boards/' taskboard.yaml
    kubectl apply -f taskboard.yaml
  misses: 3
