version: 1
id: shorter-wait
title:
  en: A shorter wait
  zh: 少等一会儿
brief:
  en: |
    Six minutes at half strength is too long. With two replicas as now, TaskBoard must be back to two ready Pods within
    two minutes of a node going silent. Yet the network here has hiccups of up to 70 seconds, and those must not cost a
    Pod.
  zh: |
    半数容量撑六分钟，太久了。副本数仍然是两个，要求节点失联后两分钟内，TaskBoard 恢复到两个就绪的 Pod。不过这里的网络偶尔会抖动，最长 70 秒，这种抖动不能导致 Pod 被替换。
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
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
steadyFor: 0
goals:
- title:
    en: Two minutes after a node goes silent, two Pods are ready
    zh: 节点失联两分钟后，有两个 Pod 就绪
  run: |
    node=$(kubectl get pods -l app=taskboard -o jsonpath='{.items[0].spec.nodeName}')
    sim node disconnect $node >/dev/null
    sleep 120
    kubectl get deployment taskboard -o jsonpath='{.status.readyReplicas}'
  equals: 2
- title:
    en: A silence of 70 seconds replaces no Pod
    zh: 失联 70 秒不会导致 Pod 被替换
  run: |
    before=$(kubectl get pods -o name)
    node=$(kubectl get pods -l app=taskboard -o jsonpath='{.items[0].spec.nodeName}')
    sim node disconnect $node >/dev/null
    sleep 70
    sim node reconnect $node >/dev/null
    sleep 20
    [ "$(kubectl get pods -o name)" = "$before" ]
- title:
    en: There are still two replicas
    zh: 副本数仍然是两个
  get: deployment/taskboard
  jsonpath: .spec.replicas
  equals: 2
hints:
- en: "One of the two clocks belongs to the cluster. The other is in the Pod: look at `.spec.tolerations`."
  zh: 两个时钟里，一个归集群管，另一个写在 Pod 里：看看 `.spec.tolerations`。
- en: Give the template a `NoExecute` toleration for `node.kubernetes.io/unreachable`. Its `tolerationSeconds` start after the first 50.
  zh: 在模板里为 `node.kubernetes.io/unreachable` 加一条 `NoExecute` 容忍度。它的 `tolerationSeconds` 是从头 50 秒之后才开始算的。
solution: |
  kubectl patch deployment taskboard -p '
  spec:
    template:
      spec:
        tolerations:
        - key: node.kubernetes.io/unreachable
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 45'
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The wait is the cluster's 50 seconds plus the Pod's own toleration, so 45 evicts at about 95 seconds: after any
    hiccup, and in time for a replacement to start. On a real cluster, do the same for `node.kubernetes.io/not-ready`.
  zh: |
    等待时间等于集群的 50 秒加上 Pod 自己的容忍时间。设成 45，大约第 95 秒驱逐：既躲过了抖动，又来得及启动替补。在真实集群里，`node.kubernetes.io/not-ready` 也要同样处理。
wrong:
- why: A toleration with no time limit lasts for ever.
  run: |
    kubectl patch deployment taskboard -p '
    spec:
      template:
        spec:
          tolerations:
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute'
  misses: 1
- why: With no patience, every hiccup costs a Pod.
  run: |
    kubectl patch deployment taskboard -p '
    spec:
      template:
        spec:
          tolerations:
          - key: node.kubernetes.io/unreachable
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 0'
  misses: 2
