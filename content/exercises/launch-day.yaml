version: 1
id: launch-day
title:
  en: Launch day
  zh: 正式上线
brief:
  en: |
    TaskBoard goes public today, and `taskboard.yaml` is still the prototype's. Ship `taskboard:2.1.0`, fit to be left
    alone over a weekend. It listens on 8080, has `/healthz` and `/readyz`, runs as user 10001, writes to `/tmp`, uses
    about 20Mi, and takes `DATABASE_URL` from the Secret `database`. The Service exists. Each "would" below is tried on
    a copy of your cluster. Ask for no more than three Pods while it is quiet.
  zh: |
    TaskBoard 今天对外开放，可 `taskboard.yaml` 还是原型阶段的那一份。请发布 `taskboard:2.1.0`，要能放心地让它独自过一个周末。它监听 8080 端口，提供 `/healthz` 和 `/readyz`，以用户 10001 运行，需要写 `/tmp`，占用约 20Mi 内存，并从名为 `database` 的 Secret 读取 `DATABASE_URL`。Service 已经建好。下面每个假设的情形，都会在集群的副本上实际试一遍。空闲时最多只能要三个 Pod。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 1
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
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl create secret generic database --from-literal=DATABASE_URL=postgres://db.example.com/taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 5
  sim traffic start taskboard --rate 6
steadyFor: 0
view: {instruments: [reasoning, budget, chart, editor]}
goals:
- title:
    en: Two or three Pods are ready on `taskboard:2.1.0`
    zh: 有两到三个运行 `taskboard:2.1.0` 的 Pod 就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:2.1.0
  atLeast: 2
  atMost: 3
- title:
    en: The container has a memory limit, a read-only root, and may not run as root
    zh: 容器有内存限制，根文件系统只读，且禁止以 root 运行
  run: |
    pod() { kubectl get deployment taskboard -o jsonpath="{.spec.template.spec$1}"; }
    pod ..limits.memory | grep -q . && pod ..readOnlyRootFilesystem | grep -q true && pod ..runAsNonRoot | grep -q true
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
    en: A release that is never ready would fail no request
    zh: 发布一个始终无法就绪的版本，不会有请求失败
  trial: |
    kubectl set image deployment/taskboard '*=taskboard:1.6.0'
    sleep 60
  when: throughout
  failedRequests: taskboard
  equals: 0
- title:
    en: Such a release would be reported within three minutes
    zh: 这样的版本会在三分钟内被报告
  get: deployment/taskboard
  jsonpath: .spec.progressDeadlineSeconds
  atMost: 180
- title:
    en: Draining every node at once would evict some Pods, but not the last
    zh: 同时腾空所有节点时，会放走一部分 Pod，但至少留下一个继续服务
  run: |
    all=$(kubectl get deployment taskboard -o jsonpath='{.status.readyReplicas}')
    kubectl cordon worker-1 worker-2 worker-3 >/dev/null
    kubectl drain worker-1 worker-2 worker-3 --delete-emptydir-data --timeout=15s >/dev/null 2>&1 || true
    left=$(kubectl get deployment taskboard -o jsonpath='{.status.readyReplicas}')
    [ "${left:-0}" -ge 1 ] && [ "$left" -lt "$all" ]
- title:
    en: The Pods are on more than one node
    zh: Pod 分布在不止一个节点上
  run: kubectl get pods -l app=taskboard -o custom-columns=:.spec.nodeName --no-headers | sort -u | wc -l
  atLeast: 2
- title:
    en: At 40 requests a second there would be at least 4 Pods
    zh: 每秒 40 个请求时，Pod 会增加到至少 4 个
  run: |
    sim traffic start taskboard --rate 40 >/dev/null
    sleep 120
    kubectl get deployment taskboard -o jsonpath='{.status.readyReplicas}'
  atLeast: 4
hints:
- en: "Take one goal at a time, with the checklist beside you. Get 2.1.0 running first: `envFrom` can name a Secret."
  zh: 对照检查清单，一次解决一个目标。先让 2.1.0 跑起来：`envFrom` 可以引用 Secret。
- en: A clean rollout needs a truthful readiness probe at one end of a Pod's life, and a `preStop` sleep at the other. A read-only root needs an `emptyDir` at `/tmp`.
  zh: 想让上线不丢请求，Pod 一生的开头要有说实话的就绪探针，结尾要有 `preStop` 等待。根文件系统只读时，需要在 `/tmp` 挂一个 `emptyDir`。
- en: "Two goals need objects besides the Deployment: a PodDisruptionBudget, and an autoscaler, which in turn needs a CPU request such as `50m`."
  zh: 有两个目标需要 Deployment 之外的对象：PodDisruptionBudget 和 HPA，而 HPA 又需要 CPU 请求量，比如 `50m`。
solution: |
  cat > taskboard.yaml <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: taskboard
  spec:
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
          image: taskboard:2.1.0
          envFrom:
          - secretRef: {name: database}
          ports:
          - containerPort: 8080
          resources:
            requests: {cpu: 50m, memory: 32Mi}
            limits: {memory: 64Mi}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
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
  EOF
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  kubectl autoscale deployment taskboard --min=2 --max=8 --cpu=60%
explanation:
  en: |
    Nothing here was new. Each goal is one way to lose Pods, met by a few lines that tell a controller what you would
    have wanted. The file leaves `replicas` to the autoscaler.
  zh: |
    这里没有任何新知识。每个目标都对应一种失去 Pod 的方式，而应对之道不过是几行配置，提前告诉控制器你希望它怎么做。文件里没有写 `replicas`，它交给 HPA 了。
wrong:
- why: It runs, and that is all.
  run: |
    kubectl set env deployment/taskboard --from=secret/database
    kubectl set image deployment/taskboard api=taskboard:2.1.0
    kubectl scale deployment taskboard --replicas=2
  misses: 3
