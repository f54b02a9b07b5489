version: 1
id: history-last-good
title: {en: The last good release, zh: 最后一个好版本}
brief:
  en: |
    TaskBoard is answering with errors, and the last release only made it worse. Read `kubectl rollout history
    deploy/taskboard`, look inside the revisions with `--revision`, and go back to the one that ran `taskboard:1.1.0`
    with `kubectl rollout undo --to-revision`. Then give it a change-cause that contains the word `rollback`.
  zh: |
    TaskBoard 正在返回错误，而最近一次发布只是雪上加霜。先看 `kubectl rollout history deploy/taskboard`，用 `--revision` 查看各个修订版本的内容，
    再用 `kubectl rollout undo --to-revision` 回到运行 `taskboard:1.1.0` 的那一个。最后给它写一条含有 `rollback` 一词的变更原因。
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f - <<'EOF'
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
          - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
          lifecycle:
            preStop:
              sleep: {seconds: 5}
  EOF
  kubectl rollout status deploy/taskboard
  kubectl annotate deploy/taskboard kubernetes.io/change-cause="first release"
  kubectl expose deploy taskboard --port=80 --target-port=http
  kubectl set image deploy/taskboard api=taskboard:1.1.0
  kubectl annotate deploy/taskboard kubernetes.io/change-cause="add due dates"
  kubectl rollout status deploy/taskboard
  kubectl set image deploy/taskboard api=taskboard:1.7.0
  kubectl annotate deploy/taskboard kubernetes.io/change-cause="new board layout"
  kubectl rollout status deploy/taskboard
  kubectl set env deploy/taskboard LAYOUT=classic
  kubectl annotate deploy/taskboard kubernetes.io/change-cause="try the classic layout"
  kubectl rollout status deploy/taskboard
  sleep 10
  sim traffic start taskboard
view: {instruments: [reasoning, chart]}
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
    en: The template is exactly the one that worked
    zh: 模板与当初正常运行的那一份完全相同
  run: kubectl get deploy taskboard -o jsonpath={.spec.template.spec}
  contains: taskboard:1.1.0
  lacks: LAYOUT
- title:
    en: The newest revision has a note with `rollback` in it
    zh: 最新修订版本的说明里含有 `rollback`
  run: kubectl rollout history deploy/taskboard | grep . | tail -n 1
  matches: "[Rr]ollback"
hints:
- en: "`kubectl rollout history deploy/taskboard --revision=3` prints the template of revision 3. Which image has it?"
  zh: "`kubectl rollout history deploy/taskboard --revision=3` 会打印修订版本 3 的模板。它用的是哪个镜像？"
- en: Undo to revision 2. Afterwards, `kubectl annotate` the Deployment with `kubernetes.io/change-cause`.
  zh: 回滚到修订版本 2，然后用 `kubectl annotate` 给 Deployment 加上 `kubernetes.io/change-cause` 注解。
solution: |
  kubectl rollout history deploy/taskboard
  kubectl rollout history deploy/taskboard --revision=2
  kubectl rollout undo deploy/taskboard --to-revision=2
  kubectl annotate deploy/taskboard kubernetes.io/change-cause="rollback to 1.1.0"
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    The last two revisions both ran the broken image, so one step back was not enough. Going to a revision by number
    restores its whole template, where `set image` would have kept the stray `LAYOUT`.
  zh: |
    最近两个修订版本用的都是坏镜像，所以只退一步不够。按编号回滚会恢复整份模板；如果只用 `set image`，多出来的 `LAYOUT` 还会留在里面。
wrong:
- why: One step back is the same image.
  run: |
    kubectl rollout undo deploy/taskboard
    kubectl annotate deploy/taskboard kubernetes.io/change-cause="rollback"
  misses: 1
- why: The image alone is not the revision.
  run: |
    kubectl set image deploy/taskboard api=taskboard:1.1.0
    kubectl annotate deploy/taskboard kubernetes.io/change-cause="rollback"
  misses: 2
