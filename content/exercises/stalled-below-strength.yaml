version: 1
id: stalled-below-strength
title:
  en: A release that took too much
  zh: 下手太重的发布
brief:
  en: |
    A release of `nginx:1.26` began a few minutes ago, and `web` has been down to one working Pod ever since. Finish
    the release without losing that Pod's service. Then see to it that the next bad release leaves at least 3 of the 4
    available.
  zh: |
    `nginx:1.26` 的发布几分钟前就开始了，从那以后 `web` 只剩一个 Pod 能用。请完成这次发布，期间服务不能中断。
    然后确保下次再发布坏版本时，4 个副本里至少还有 3 个可用。
vary:
  port: [81, 8000, 8080]
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 4
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 75%
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: nginx:1.25
            readinessProbe:
              httpGet:
                path: /
                port: 80
              initialDelaySeconds: 5
              periodSeconds: 1
setup: |
  kubectl apply -f web.yaml
  kubectl rollout status deployment/web
  sed -i 's/nginx:1.25/nginx:1.26/; s/port: 80/port: ${{ port }}/' web.yaml
  kubectl apply -f web.yaml
  sleep 120
view: {instruments: [reasoning, budget, chart, editor]}
goals:
- title:
    en: 4 Pods are ready on `nginx:1.26`
    zh: 4 个运行 `nginx:1.26` 的 Pod 已就绪
  count: pods
  only: ready
  where: .spec.containers[0].image=nginx:1.26
  equals: 4
- title:
    en: At least one Pod is ready all along
    zh: 全程至少有一个 Pod 就绪
  when: throughout
  count: pods
  only: ready
  atLeast: 1
- title:
    en: A release that cannot start would leave 3 Pods ready
    zh: 即使发布的版本起不来，也仍有 3 个 Pod 就绪
  trial: |
    kubectl set image deployment/web web=nginx:1.161
    sleep 20
  count: pods
  only: ready
  atLeast: 3
- title:
    en: Its Pods are still checked before they count as ready
    zh: Pod 仍须通过检查才算就绪
  run: test -n "$(kubectl get deployment/web -o jsonpath='{..readinessProbe}')"
hints:
- en: There are two questions. Why are the new Pods not available, and why were so many old ones let go?
  zh: 这里有两个问题：新 Pod 为什么不可用？旧 Pod 为什么被撤掉了这么多？
- en: Describe a new Pod and read its events; nginx listens on port 80. Then work out the floor from `web.yaml`.
  zh: describe 一个新 Pod，看看它的事件；nginx 监听的是 80 端口。再根据 `web.yaml` 算一算下限。
solution: |
  kubectl get events --field-selector reason=Unhealthy | tail -n 1
  sed -i 's/port: ${{ port }}/port: 80/; s/maxUnavailable: 75%/maxUnavailable: 25%/' web.yaml
  kubectl apply -f web.yaml
  kubectl rollout status deployment/web
explanation:
  en: |
    The release also moved the probe to a port where nothing listens, and a `maxUnavailable` of 75% put the floor at
    one Pod. The first mistake stalled the rollout, and the second decided what the stall cost. Your fix was a
    rollover.
  zh: |
    这次发布顺带把探针改到了一个没人监听的端口，而 75% 的 `maxUnavailable` 又把下限压到了一个 Pod。
    前一个错误让上线卡住，后一个错误决定了卡住的代价。你的修复本身就是一次翻转。
wrong:
- why: Mending the probe leaves the floor at one Pod.
  run: |
    sed -i 's/port: ${{ port }}/port: 80/' web.yaml
    kubectl apply -f web.yaml
  misses: 3
- why: A higher floor does not make the new Pods ready.
  run: |
    sed -i 's/maxUnavailable: 75%/maxUnavailable: 25%/' web.yaml
    kubectl apply -f web.yaml
  misses: 1
