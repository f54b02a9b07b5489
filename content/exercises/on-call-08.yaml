version: 1
id: on-call-08
title:
  en: "Ticket 8: the economy drive"
  zh: 工单 8：降本增效
brief:
  en: |
    Version 1.1.0 went out together with some savings that Finance had asked for. Its first Pod keeps restarting, and
    the log shows no error. Ship it.
  zh: |
    1.1.0 发布时，顺带落实了财务要求的几项节约措施。它的第一个 Pod 不停地重启，日志里却没有任何报错。请把它发出去。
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
            image: taskboard:1.1.0
            ports:
            - containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 16Mi}
              limits: {memory: 16Mi}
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
hints:
- en: A program that is killed has no time to complain. Look at `Last State` in `kubectl describe pod`.
  zh: 被杀掉的程序来不及报错。看看 `kubectl describe pod` 里的 `Last State`。
- en: "`kubectl top pods` shows what the old Pods use. Compare that with the new limit."
  zh: "`kubectl top pods` 能看到旧 Pod 的用量，拿它和新的限制比一比。"
solution: |
  kubectl get deploy,rs,pods
  kubectl describe $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  sed -i 's/50m, memory: 16Mi/50m, memory: 32Mi/; s/{memory: 16Mi}/{memory: 64Mi}/' taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    `OOMKilled`, with exit code 137: the memory limit was below what the program needs just to start. Had it died after
    minutes of steady growth, you would suspect a leak, which a higher limit only postpones.
  zh: |
    `OOMKilled`，退出码 137：内存限制比程序启动所需的还低。如果它是内存稳步上涨几分钟后才被杀的，就该怀疑泄漏了，那时调高限制只能拖延时间。
wrong:
- why: Its replacement comes from the same template.
  run: kubectl delete $(kubectl get pods --sort-by=.metadata.creationTimestamp -o name | tail -n 1)
  misses: 1
- why: It is not short of CPU.
  run: kubectl set resources deployment taskboard --requests=cpu=200m
  misses: 1
