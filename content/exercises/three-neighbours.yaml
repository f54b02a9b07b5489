version: 1
id: three-neighbours
title:
  en: Three neighbours
  zh: 三位新邻居
brief:
  en: |
    TaskBoard needs three more workloads. Choose a controller for each, and give it the name shown. **`logs`** (image
    `logs:1.0`, Pods labelled `app=logs`) collects the log files of whichever machine it is on, and no machine may be
    missed. **`search`** (`search:1.0`) has two members, each of which must come back under the same name. **`digest`**
    (`busybox:1.36`, running `echo sent`) mails a summary at 06:00 every day.
  zh: |
    TaskBoard 还需要三个工作负载。请为每个选一种控制器，并使用给定的名称。**`logs`** 负责收集所在机器的日志文件，一台机器都不能漏（镜像 `logs:1.0`，Pod 标签 `app=logs`）。**`search`** 有两个成员，每个成员重建后名字都不能变（镜像 `search:1.0`）。**`digest`** 每天 06:00 发一封摘要邮件（镜像 `busybox:1.36`，执行 `echo sent`）。
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
steadyFor: 0
goals:
- title:
    en: A fourth node would get a `logs` Pod too
    zh: 加入第四个节点后，它上面也会有 `logs` Pod
  run: |
    sim node add worker-4 >/dev/null
    sleep 30
    kubectl get pods -l app=logs --field-selector status.phase=Running -o custom-columns=:.spec.nodeName --no-headers | sort -u | wc -l
  equals: 4
- title:
    en: Both `search` Pods would come back under their own names
    zh: 两个 `search` Pod 重建后名字不变
  run: |
    members() { kubectl get pods -o name | grep ^pod/search; }
    before=$(members) && kubectl delete $before >/dev/null && sleep 30
    [ "$(members)" = "$before" ] && members | wc -l
  equals: 2
- title:
    en: "`digest` is due at 06:00 every day"
    zh: "`digest` 每天 06:00 运行"
  run: kubectl get cronjob digest -o jsonpath='{.spec.schedule}' 2>/dev/null
  matches: ^0?0 0?6 \* \* \*$
hints:
- en: "Ask of each: does it finish? Is it tied to machines? Are its Pods interchangeable?"
  zh: 对每一个都问一问：它会结束吗？它和机器绑定吗？它的 Pod 可以互换吗？
- en: "`kubectl create deployment NAME --image=IMAGE --dry-run=client -o yaml` gives a start for two of them; change the kind, and remove the fields that it lacks. The third has a `kubectl create` of its own."
  zh: 其中两个可以用 `kubectl create deployment NAME --image=IMAGE --dry-run=client -o yaml` 起头，再改掉类别、删去它没有的字段。第三个有自己的 `kubectl create` 子命令。
solution: |
  kubectl apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: logs
  spec:
    selector:
      matchLabels: {app: logs}
    template:
      metadata:
        labels: {app: logs}
      spec:
        containers:
        - {name: main, image: "logs:1.0"}
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: search
  spec:
    clusterIP: None
    selector: {app: search}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: search
  spec:
    replicas: 2
    serviceName: search
    selector:
      matchLabels: {app: search}
    template:
      metadata:
        labels: {app: search}
      spec:
        containers:
        - {name: main, image: "search:1.0"}
  EOF
  kubectl create cronjob digest --image=busybox:1.36 --schedule="0 6 * * *" -- echo sent
explanation:
  en: |
    One for each machine is a DaemonSet, a lasting identity is a StatefulSet, and work that ends, on a timetable, is a
    CronJob.
  zh: |
    每台机器一个，是 DaemonSet；身份要保持不变，是 StatefulSet；按时间表运行、做完就结束，是 CronJob。
wrong:
- why: Three replicas cover three nodes only by luck, and never a fourth.
  run: |
    kubectl create deployment logs --image=logs:1.0 --replicas=3
    kubectl apply -f - <<'EOF'
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: search
    spec:
      replicas: 2
      serviceName: search
      selector:
        matchLabels: {app: search}
      template:
        metadata:
          labels: {app: search}
        spec:
          containers:
          - {name: main, image: "search:1.0"}
    EOF
    kubectl create cronjob digest --image=busybox:1.36 --schedule="0 6 * * *" -- echo sent
  misses: 1
- why: A Deployment's Pods get new names.
  run: |
    kubectl apply -f - <<'EOF'
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: logs
    spec:
      selector:
        matchLabels: {app: logs}
      template:
        metadata:
          labels: {app: logs}
        spec:
          containers:
          - {name: main, image: "logs:1.0"}
    EOF
    kubectl create deployment search --image=search:1.0 --replicas=2
    kubectl create cronjob digest --image=busybox:1.36 --schedule="0 6 * * *" -- echo sent
  misses: 2
