version: 1
id: history-canary
title: {en: "One request in ${{ pods }}", zh: "分出 1/${{ pods }} 的流量"}
brief:
  en: |
    TaskBoard runs ${{ pods }} Pods of 1.0.0. Send one request in ${{ pods }} to `taskboard:2.0.0` and the rest to
    1.0.0, and keep it that way, with ${{ pods }} Pods in all. Leave the Service and the stable version's template as
    they are.
  zh: |
    TaskBoard 现在有 ${{ pods }} 个运行 1.0.0 的 Pod。请让每 ${{ pods }} 个请求中有一个交给 `taskboard:2.0.0`，其余仍由 1.0.0 处理，并保持这个比例，Pod 总数仍为 ${{ pods }} 个。
    不要改动 Service，也不要改动稳定版的模板。
vary:
  pods: {from: 4, to: 6}
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: ${{ pods }}
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      selector:
        matchLabels: {app: taskboard, track: stable}
      template:
        metadata:
          labels: {app: taskboard, track: stable}
        spec:
          containers:
          - name: api
            image: taskboard:1.0.0
            ports:
            - {name: http, containerPort: 8080}
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 2
            lifecycle:
              preStop:
                sleep: {seconds: 5}
  service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: taskboard
    spec:
      selector:
        app: taskboard
      ports:
      - port: 80
        targetPort: http
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
  kubectl apply -f service.yaml
  sleep 10
  sim traffic start taskboard
view: {instruments: [chart, editor]}
goals:
- title:
    en: One Pod of 2.0.0 is ready behind the Service, and would be replaced if it were lost
    zh: Service 后面有一个就绪的 2.0.0 Pod，而且丢了也会被补上
  trial: |
    kubectl delete pods --all
    sleep 10
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:2.0.0
  equals: 1
- title:
    en: ${{ pods - 1 }} Pods are ready on `taskboard:1.0.0`
    zh: ${{ pods - 1 }} 个运行 `taskboard:1.0.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.0.0
  equals: ${{ pods - 1 }}
- title:
    en: The stable template and the Service are unchanged
    zh: 稳定版的模板和 Service 没有改动
  run: kubectl get deploy/taskboard service/taskboard -o jsonpath='{.items[0].spec.template} {.items[1].spec}'
  unchanged: true
- title:
    en: No request ever fails
    zh: 全程没有请求失败
  when: throughout
  failedRequests: taskboard
  equals: 0
hints:
- en: Which labels does the Service select, and which does the Deployment?
  zh: Service 按哪些标签选择 Pod？Deployment 呢？
- en: Copy `taskboard.yaml`, and change the name, the `track`, the image and the count. Then scale the stable Deployment down by one.
  zh: 复制一份 `taskboard.yaml`，改掉名称、`track`、镜像和副本数，再把稳定版的 Deployment 缩容一个。
solution: |
  sed 's/name: taskboard/name: taskboard-canary/; s/stable/canary/; s/1.0.0/2.0.0/; s/replicas: .*/replicas: 1/' taskboard.yaml > canary.yaml
  kubectl apply -f canary.yaml
  kubectl rollout status deploy/taskboard-canary
  kubectl scale deploy/taskboard --replicas=${{ pods - 1 }}
explanation:
  en: |
    The Service selects on `app` alone, so it spreads requests over both Deployments. The `track` label keeps their
    selectors apart, and the two replica counts set the share.
  zh: |
    Service 只看 `app` 标签，所以会把请求分给两个 Deployment。`track` 标签让两者的选择算符互不重叠，两边的副本数则决定了流量比例。
wrong:
- why: A rolling update goes all the way.
  run: |
    kubectl set image deploy/taskboard api=taskboard:2.0.0
  misses: 3
- why: An extra Pod makes the share too small.
  run: |
    sed 's/name: taskboard/name: taskboard-canary/; s/stable/canary/; s/1.0.0/2.0.0/; s/replicas: .*/replicas: 1/' taskboard.yaml | kubectl apply -f -
  misses: 2
- why: A bare Pod is not replaced.
  run: |
    kubectl run canary --image=taskboard:2.0.0 --labels=app=taskboard
    kubectl scale deploy/taskboard --replicas=${{ pods - 1 }}
  misses: 1
