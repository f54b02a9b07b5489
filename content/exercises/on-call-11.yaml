version: 1
id: on-call-11
title:
  en: "Ticket 11: the runbook is wrong"
  zh: 工单 11：手册不灵了
brief:
  en: |
    Every version after 1.0.1 turns out to miscount tasks. The runbook says that 1.0.1 is revision 2, but `kubectl
    rollout undo deployment/taskboard --to-revision=2` is refused. Get back to 1.0.1.
  zh: |
    1.0.1 之后的每个版本都被发现会算错任务数。应急手册上说 1.0.1 是修订版本 2，可 `kubectl rollout undo deployment/taskboard --to-revision=2` 却被拒绝了。请退回 1.0.1。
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
  kubectl set image deployment/taskboard api=taskboard:1.0.1
  kubectl rollout status deployment/taskboard
  kubectl annotate deployment taskboard kubernetes.io/change-cause="release 1.0.1"
  sleep 2
  kubectl set image deployment/taskboard api=taskboard:1.1.0
  kubectl rollout status deployment/taskboard
  kubectl annotate deployment taskboard kubernetes.io/change-cause="release 1.1.0"
  sleep 2
  kubectl rollout undo deployment/taskboard
  kubectl rollout status deployment/taskboard
  kubectl set image deployment/taskboard api=taskboard:1.1.0
  kubectl rollout status deployment/taskboard
  kubectl annotate deployment taskboard kubernetes.io/change-cause="release 1.1.0"
  sleep 2
  kubectl set image deployment/taskboard api=taskboard:2.0.0
  kubectl rollout status deployment/taskboard
  kubectl annotate deployment taskboard kubernetes.io/change-cause="release 2.0.0"
  sleep 2
  sed -i s/1.0.0/2.0.0/ taskboard.yaml
goals:
- title:
    en: 2 Pods are ready on `taskboard:1.0.1`
    zh: 2 个运行 `taskboard:1.0.1` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.0.1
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
- en: "Do not guess: `kubectl rollout history deployment/taskboard`."
  zh: 别猜，先看 `kubectl rollout history deployment/taskboard`。
- en: "`--revision=N` shows the template of each. Has 1.0.1 gone, or only its number?"
  zh: 加上 `--revision=N` 可以查看每个修订版本的模板。消失的是 1.0.1，还是只是它的编号？
solution: |
  kubectl rollout history deployment/taskboard
  kubectl rollout history deployment/taskboard --revision=4
  kubectl rollout undo deployment/taskboard --to-revision=4
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    An earlier rollback had reused that ReplicaSet, and renumbered it from 2 to 4. A revision can also vanish for good,
    when `revisionHistoryLimit` prunes it; then the manifest in version control is the way back. Runbooks should name
    versions, not revisions.
  zh: |
    之前的一次回滚复用了那个 ReplicaSet，把它的编号从 2 改成了 4。修订版本也可能真的消失，那是被 `revisionHistoryLimit` 清理掉了，这时只能靠版本库里的清单。应急手册里应该写版本号，而不是修订编号。
wrong:
- why: The previous revision has the bug too.
  run: kubectl rollout undo deployment/taskboard
  misses: 1
- why: That is too far back.
  run: kubectl rollout undo deployment/taskboard --to-revision=1
  misses: 1
