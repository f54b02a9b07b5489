version: 1
id: every-box-ticked
title:
  en: Every box ticked
  zh: 每一项都打了勾
brief:
  en: |
    This manifest passed review with every box ticked, and still each release brings a burst of errors. Find out why,
    and put it right. Stay on `taskboard:1.2.0`. You can cause a release with `kubectl rollout restart`, and count the
    damage with `sim traffic status`.
  zh: |
    这份清单评审时每一项都打了勾，可每次发布还是会冒出一批错误。请查明原因并修好，版本保持 `taskboard:1.2.0`。可以用 `kubectl rollout restart` 触发一次发布，用 `sim traffic status` 清点损失。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 2
      minReadySeconds: 5
      progressDeadlineSeconds: 120
      revisionHistoryLimit: 3
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
      selector:
        matchLabels: {app: taskboard}
      template:
        metadata:
          labels: {app: taskboard}
        spec:
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: ScheduleAnyway
            labelSelector:
              matchLabels: {app: taskboard}
            matchLabelKeys: [pod-template-hash]
          securityContext: {runAsNonRoot: true, runAsUser: 10001}
          volumes:
          - {name: tmp, emptyDir: {}}
          containers:
          - name: api
            image: taskboard:1.2.0
            ports:
            - containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 32Mi}
              limits: {memory: 64Mi}
            readinessProbe:
              httpGet: {path: /healthz, port: 8080}
              periodSeconds: 2
            startupProbe:
              httpGet: {path: /healthz, port: 8080}
              periodSeconds: 2
              failureThreshold: 30
            livenessProbe:
              httpGet: {path: /healthz, port: 8080}
            lifecycle:
              preStop:
                sleep: {seconds: 5}
            securityContext: {readOnlyRootFilesystem: true, allowPrivilegeEscalation: false}
            volumeMounts:
            - {name: tmp, mountPath: /tmp}
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: taskboard
    spec:
      maxUnavailable: 1
      selector:
        matchLabels: {app: taskboard}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  sleep 25
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 5
  sim traffic start taskboard --rate 6
steadyFor: 0
goals:
- title:
    en: A rollout would fail no request
    zh: 再上线一次，不会有请求失败
  trial: |
    kubectl rollout restart deployment/taskboard
    sleep 90
  when: throughout
  failedRequests: taskboard
  equals: 0
- title:
    en: 2 Pods are ready on `taskboard:1.2.0`
    zh: 2 个运行 `taskboard:1.2.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.2.0
  equals: 2
- title:
    en: The rollout is complete
    zh: 上线已完成
  run: kubectl rollout status deployment/taskboard --watch=false
  contains: successfully rolled out
hints:
- en: What kind of failure is it? Does it come as a Pod starts, or as one stops?
  zh: 失败的类型是什么？它出现在 Pod 启动的时候，还是停止的时候？
- en: New Pods get requests while they are still warming up. What told the Service that they were ready?
  zh: 新 Pod 还在预热就收到了请求。是谁告诉 Service 它们已经就绪的？
- en: TaskBoard has two health paths, `/healthz` and `/readyz`.
  zh: TaskBoard 有两个健康检查路径：`/healthz` 和 `/readyz`。
solution: |
  sed -i '/readinessProbe/,/periodSeconds/s/healthz/readyz/' taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The readiness probe asked `/healthz`, which says only that the process is alive. A checklist sees that a probe is
    there; it takes a rehearsal to see that it tells the truth.
  zh: |
    就绪探针问的是 `/healthz`，它只能说明进程还活着。检查清单只看得出有没有探针，探针说的是不是实话，得靠演练才知道。
wrong:
- why: "`minReadySeconds` slows the rollout, but traffic follows Ready."
  run: |
    sed -i 's/minReadySeconds: 5/minReadySeconds: 30/' taskboard.yaml
    kubectl apply -f taskboard.yaml
  misses: 1
