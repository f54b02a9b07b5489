version: 1
id: idle-autoscaler
title:
  en: The autoscaler that sleeps
  zh: 装睡的 HPA
brief:
  en: |
    TaskBoard used to scale up under load. Since last week's release it has sat at two Pods, however busy they are. Get
    the autoscaler working again, and keep everything that the release added.
  zh: |
    TaskBoard 以前负载一高就会扩容。可自从上周发布之后，不管多忙，它都停在两个 Pod。请让 HPA 重新工作起来，那次发布加入的东西都要保留。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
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
          - name: proxy
            image: nginx:1.26
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  kubectl autoscale deployment taskboard --min=2 --max=8 --cpu=60%
  sleep 30
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sim traffic start taskboard --rate 30
  sleep 60
goals:
- title:
    en: The autoscaler is able to work out a count
    zh: HPA 能够算出副本数
  get: hpa/taskboard
  jsonpath: .status.conditions[?(@.type=="ScalingActive")].status
  equals: "True"
- title:
    en: At least three Pods are ready
    zh: 至少三个 Pod 就绪
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 3
- title:
    en: The Pods run the same images as before
    zh: Pod 运行的镜像和原来一样
  get: deployment/taskboard
  jsonpath: .spec.template.spec.containers[*].image
  unchanged: true
hints:
- en: Start with `kubectl get hpa`, and then `kubectl describe hpa`.
  zh: 先看 `kubectl get hpa`，再看 `kubectl describe hpa`。
- en: A percentage needs a denominator, from every container in the Pod.
  zh: 百分比需要分母，而且 Pod 里每个容器都得有。
solution: |
  kubectl describe hpa taskboard
  kubectl set resources deployment taskboard -c proxy --requests=cpu=10m
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The new `proxy` container had no CPU request, and one such container is enough to leave the whole Pod without a
    utilisation. Injected sidecars do this to many a real autoscaler.
  zh: |
    新加的 `proxy` 容器没有 CPU 请求量。只要有一个这样的容器，整个 Pod 的利用率就算不出来。现实中，自动注入的边车容器经常这样让 HPA 失灵。
wrong:
- why: Scaling by hand leaves the autoscaler blind.
  run: kubectl scale deployment taskboard --replicas=5
  misses: 1
- why: "`api` already has a request."
  run: kubectl set resources deployment taskboard -c api --requests=cpu=40m
  misses: 1
