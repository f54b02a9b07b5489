version: 1
id: resources-missing-pod
title: {en: A release with nothing to show, zh: 不见踪影的发布}
brief:
  en: |
    `taskboard:1.1.0` was released a few minutes ago. kubectl reported no error, no Pod looks ill, and users still get
    1.0.0. Get the release out, with two Pods ready at all times. The platform team's rules are not yours to change.
  zh: |
    `taskboard:1.1.0` 几分钟前就发布了。kubectl 没有报错，也看不出哪个 Pod 有毛病，可用户访问到的还是 1.0.0。请完成这次发布，全程保持两个 Pod 就绪。平台团队定下的规则不能改。
files:
  taskboard.yaml: |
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
            - {name: http, containerPort: 8080}
            resources:
              limits: {cpu: 400m, memory: 64Mi}
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 2
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl create quota platform --hard=requests.cpu=1
  sleep 2
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
  sed -i s/1.0.0/1.1.0/ taskboard.yaml
  kubectl apply -f taskboard.yaml
  sleep 20
view: {instruments: [reasoning, budget, views, editor]}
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
    en: Never fewer than two Pods are ready
    zh: 就绪的 Pod 始终不少于两个
  when: throughout
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 2
- title:
    en: The platform team's rules stay as they are
    zh: 平台团队的规则保持不变
  when: throughout
  get: quota/platform
  jsonpath: .spec
  unchanged: true
hints:
- en: Does the new Pod exist? Compare `DESIRED` and `CURRENT` in `kubectl get rs`, then describe that ReplicaSet.
  zh: 新 Pod 到底存不存在？对比 `kubectl get rs` 里的 `DESIRED` 和 `CURRENT`，再 describe 那个 ReplicaSet。
- en: The manifest has no requests. So where does the figure in the message come from?
  zh: 清单里并没有写请求，那报错信息里的数字是从哪儿来的？
- en: State a CPU request that is small enough to fit beside the old Pods, such as `50m`.
  zh: 明确写一个足够小的 CPU 请求，让它能和旧 Pod 一起放进配额，比如 `50m`。
solution: |
  kubectl get rs
  kubectl describe quota
  kubectl set resources deploy/taskboard --requests=cpu=50m
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    With no request stated, each Pod requested its whole CPU limit. Two fitted the quota and the surge Pod did not, so
    it was never created. A small, explicit request leaves room to roll.
  zh: |
    没有写请求，每个 Pod 的 CPU 请求就等于它的限制。两个 Pod 还在配额之内，多出来的那一个就超了，所以根本没被创建。明确写一个较小的请求，上线就有了余地。
wrong:
- why: The quota is not yours.
  run: |
    kubectl delete quota platform
  misses: 3
- why: An old Pod goes first.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"strategy": {"rollingUpdate": {"maxUnavailable": 1}}}}'
  misses: 2
