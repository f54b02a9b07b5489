version: 1
id: shutdown-slow-exit
title: {en: The long goodbye, zh: 漫长的告别}
brief:
  en: |
    This TaskBoard runs 1.0.0, which stops the moment it is asked. Yet every Pod takes half a minute to go. Make them
    stop promptly and cleanly. The schema check at start-up must stay.
  zh: |
    这个 TaskBoard 运行的是 1.0.0，按说一接到通知就会退出，可每个 Pod 都要半分钟才消失。请让它们迅速而正常地退出。启动时的 schema 检查必须保留。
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
          volumes:
          - name: scripts
            configMap: {name: scripts}
          containers:
          - name: api
            image: taskboard:1.0.0
            ports:
            - {name: http, containerPort: 8080}
            command: [sh, /scripts/start.sh]
            volumeMounts:
            - {name: scripts, mountPath: /scripts}
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 2
            lifecycle:
              preStop:
                sleep: {seconds: 5}
  scripts.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: scripts
    data:
      start.sh: |
        echo "checking the schema"
        taskboard
        echo "taskboard has stopped"
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f scripts.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
view: {instruments: [reasoning, editor]}
goals:
- title:
    en: A deleted Pod would exit with code 0 within 15 seconds
    zh: 被删除的 Pod 会在 15 秒内以退出码 0 结束
  run: |
    pod=$(kubectl get pods -l app=taskboard -o name | head -n 1)
    kubectl patch $pod -p '{"metadata": {"finalizers": ["example.com/inspect"]}}' >/dev/null
    kubectl delete $pod --wait=false >/dev/null
    sleep 15
    kubectl get $pod -o jsonpath='exit code {.status.containerStatuses[0].state.terminated.exitCode}'
  equals: exit code 0
- title:
    en: The log still shows the schema check
    zh: 日志里仍然有 schema 检查
  trial: sleep 60
  run: kubectl logs deploy/taskboard
  contains: checking the schema
- title:
    en: 2 Pods are ready on `taskboard:1.0.0`
    zh: 2 个运行 `taskboard:1.0.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.0.0
  equals: 2
hints:
- en: Delete a Pod with `--wait=false`, and read its log while it is terminating. Has TaskBoard heard anything?
  zh: 用 `--wait=false` 删除一个 Pod，趁它正在终止时看看日志。TaskBoard 收到通知了吗？
- en: Follow the container's `command`. Which process is PID 1?
  zh: 顺着容器的 `command` 往下查。哪个进程是 PID 1？
- en: Put `exec` before `taskboard` in `scripts.yaml`. The running shells have already read the old script, so replace the Pods.
  zh: 在 `scripts.yaml` 里的 `taskboard` 前面加上 `exec`。正在运行的 shell 已经读过旧脚本了，所以还得替换 Pod。
solution: |
  kubectl exec deploy/taskboard -- cat /scripts/start.sh
  sed -i 's/^    taskboard$/    exec taskboard/; /has stopped/d' scripts.yaml
  kubectl apply -f scripts.yaml
  kubectl rollout restart deploy/taskboard
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    The shell that ran `start.sh` was PID 1. It got the SIGTERM and did nothing with it, so every Pod ended in SIGKILL.
    With `exec`, TaskBoard takes the shell's place.
  zh: |
    PID 1 是运行 `start.sh` 的那个 shell。它收到了 SIGTERM 却毫无反应，所以每个 Pod 最后都是被 SIGKILL 杀掉的。加上 `exec` 之后，TaskBoard 就取代了 shell。
wrong:
- why: It is killed sooner, and killed all the same.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {
      "terminationGracePeriodSeconds": 8}}}}'
  misses: 1
- why: The script has a job to do.
  run: |
    kubectl patch deploy taskboard -p '{"spec": {"template": {"spec": {"containers": [{"name": "api",
      "command": null}]}}}}'
  misses: 2
