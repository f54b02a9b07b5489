version: 1
id: on-call-07
title:
  en: "Ticket 7: already released"
  zh: 工单 7：明明已经发布了
brief:
  en: |
    "I bumped the version to 1.1.0, `apply` said `configured`, and `rollout status` passed at once." Users still see the
    old version. Ship 1.1.0, and leave `taskboard.yaml` correct.
  zh: |
    “我把版本改成了 1.1.0，`apply` 显示 `configured`，`rollout status` 也立刻通过了。”可用户看到的还是旧版本。请发布 1.1.0，并保证 `taskboard.yaml` 是对的。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
      labels:
        app.kubernetes.io/version: 1.1.0
    spec:
      replicas: 2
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
  previous.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 2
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
  kubectl apply -f taskboard.yaml
  sleep 45
goals:
- title:
    en: 2 Pods are ready on `taskboard:1.1.0`
    zh: 2 个运行 `taskboard:1.1.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.1.0
  equals: 2
- title:
    en: The rollout is complete
    zh: 上线已完成
  run: kubectl rollout status deployment/taskboard --watch=false
  contains: successfully rolled out
- title:
    en: Never fewer than 2 Pods are ready
    zh: 就绪的 Pod 始终不少于 2 个
  when: throughout
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 2
- title:
    en: The quota is untouched, and there is still an HTTP readiness probe
    zh: 配额没有改动，HTTP 就绪探针也还在
  run: |
    kubectl get quota team -o jsonpath='{.spec.hard} '
    kubectl get deployment taskboard -o jsonpath='{..readinessProbe}' | grep -c httpGet
  unchanged: true
- title:
    en: The file agrees with the cluster
    zh: 文件与集群一致
  run: kubectl diff -f taskboard.yaml
hints:
- en: How many ReplicaSets are there? How many would a release leave?
  zh: 现在有几个 ReplicaSet？发布过一次的话，应该有几个？
- en: Only a change under `spec.template` starts a rollout. Where in the file is 1.1.0?
  zh: 只有 `spec.template` 下面的改动才会触发上线。1.1.0 写在文件的什么位置？
solution: |
  kubectl get rs -o wide
  grep -n "1\.[01]\.0" taskboard.yaml
  sed -i 's/taskboard:1.0.0/taskboard:1.1.0/' taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    Only a label on the Deployment had changed. That is a change, hence `configured`, but the template was the same, and
    `rollout status` reported on the previous rollout. `kubectl diff` shows this before you apply.
  zh: |
    改动的只是 Deployment 自己的一个标签。这也算改动，所以显示 `configured`；但模板没变，`rollout status` 报告的是上一次上线的结果。应用之前跑一下 `kubectl diff` 就能发现。
wrong:
- why: That makes new Pods of the old version.
  run: kubectl rollout restart deployment/taskboard
  misses: 1
- why: The next apply would undo it.
  run: kubectl set image deployment/taskboard api=taskboard:1.1.0
  misses: 5
