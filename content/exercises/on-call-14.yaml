version: 1
id: on-call-14
title:
  en: "Ticket 14: the ghost"
  zh: 工单 14：闹鬼
brief:
  en: |
    The rollout of 1.1.0 finished cleanly, yet about one page in three still comes from 1.0.0. "It must be the browser's
    cache." Make it stop.
  zh: |
    1.1.0 顺利上线了，可大约每三次访问就有一次是 1.0.0 返回的。“肯定是浏览器缓存。”请让它别再出现。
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
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 120
  kubectl label $(kubectl get pods -o name | head -n 1) pod-template-hash-
  sleep 30
  sed -i s/1.0.0/1.1.0/ taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  sleep 5
  sim traffic start taskboard --rate 6
  sleep 30
goals:
- title:
    en: Every Pod behind the Service runs 1.1.0
    zh: Service 背后的每个 Pod 都运行 1.1.0
  run: |
    selector=$(kubectl get service taskboard -o wide --no-headers | awk '{print $NF}')
    kubectl get pods -l "$selector" -o custom-columns=:.spec.containers[0].image --no-headers | sort -u
  equals: taskboard:1.1.0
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
hints:
- en: Count the Pods, and compare with what the ReplicaSets claim.
  zh: 数一数 Pod，再和各个 ReplicaSet 报告的数量对一对。
- en: Try `kubectl get pods --show-labels`. Which labels does a ReplicaSet select on, and which does the Service?
  zh: 试试 `kubectl get pods --show-labels`。ReplicaSet 按哪些标签选 Pod？Service 又按哪些？
solution: |
  kubectl get rs,pods --show-labels
  kubectl delete pod -l 'app=taskboard,!pod-template-hash'
explanation:
  en: |
    Somebody had removed a Pod's `pod-template-hash` label, to keep it for debugging. Its ReplicaSet let it go, so no
    rollout touched it, but it kept `app=taskboard`, and with that its traffic. To set a Pod aside, change a label that
    the Service selects on too.
  zh: |
    有人为了留着调试，去掉了一个 Pod 的 `pod-template-hash` 标签。ReplicaSet 随即放手，此后的上线都与它无关；但它还带着 `app=taskboard`，也就还在接收流量。想隔离一个 Pod，要改 Service 也用到的那个标签。
wrong:
- why: A rollout reaches only the Pods that the Deployment owns.
  run: kubectl rollout restart deployment/taskboard
  misses: 1
