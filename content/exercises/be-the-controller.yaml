version: 1
id: be-the-controller
title:
  en: Be the controller
  zh: 自己当一回控制器
brief:
  en: |
    These workers are bare Pods, and you are all the controller they have. Write one reconcile in `reconcile.sh`:
    however many Pods have the label `app=worker` when it starts, there should be ${{ wanted }} when it ends. The
    goals try your script on copies of the cluster.
  zh: |
    这些 worker 都是裸 Pod，它们唯一的控制器就是你。
    请在 `reconcile.sh` 里写出一次调谐：不管开始时有多少个带 `app=worker` 标签的 Pod，
    结束时都应该是 ${{ wanted }} 个。判题时，脚本会在集群的副本上试运行。
vary:
  wanted: {from: 3, to: 4}
files:
  reconcile.sh: |
    wanted=${{ wanted }}
    list() { kubectl get pods -l app=worker -o name; }
    create() { kubectl run "worker-$RANDOM" --image=nginx:1.25 --labels=app=worker; }
    remove() { kubectl delete "$(list | tail -n 1)"; }

setup: |
  kubectl run first --image=nginx:1.25 --labels=app=worker
  sleep 5
steadyFor: 0
goals:
- title:
    en: Starting from no Pods, it leaves ${{ wanted }}
    zh: 从零个 Pod 开始，结束时有 ${{ wanted }} 个
  trial: |
    kubectl delete pods --all
    timeout 60 sh reconcile.sh || true
  count: pods
  selector: app=worker
  only: active
  equals: ${{ wanted }}
- title:
    en: Starting from too many, it leaves ${{ wanted }}
    zh: 从过多的 Pod 开始，结束时有 ${{ wanted }} 个
  trial: |
    for n in 1 2 3 4 5 6; do kubectl run "surplus-$n" --image=nginx:1.25 --labels=app=worker; done
    timeout 60 sh reconcile.sh || true
  count: pods
  selector: app=worker
  only: active
  equals: ${{ wanted }}
- title:
    en: A second run changes nothing
    zh: 再运行一次，什么都不会改变
  run: |
    uids() { kubectl get pods -l app=worker -o jsonpath='{.items[*].metadata.uid}'; }
    timeout 60 sh reconcile.sh >/dev/null
    before=$(uids)
    timeout 60 sh reconcile.sh >/dev/null
    if [ "$(uids)" = "$before" ]; then echo unchanged; else echo changed; fi
  matches: ^unchanged$
hints:
- en: "Observe first: `$(list | wc -l)` is the number of Pods now."
  zh: 先观察：`$(list | wc -l)` 就是当前的 Pod 数。
- en: One loop is `while [ $(list | wc -l) -lt $wanted ]; do create; done`. You need its mirror image too.
  zh: 一个循环是 `while [ $(list | wc -l) -lt $wanted ]; do create; done`，还需要一个方向相反的。
solution: |
  echo 'while [ $(list | wc -l) -lt $wanted ]; do create; done' >> reconcile.sh
  echo 'while [ $(list | wc -l) -gt $wanted ]; do remove; done' >> reconcile.sh
  sh reconcile.sh
explanation:
  en: |
    Your script is never told what happened, and does not need to be. Run it whenever a Pod changes and you have the
    heart of the ReplicaSet controller.
  zh: 没有人告诉你的脚本发生过什么，它也不需要知道。每当有 Pod 变化就运行它一次，这就是 ReplicaSet 控制器的核心。
wrong:
- why: Creating without counting works only once.
  run: echo 'for n in $(seq $wanted); do create; done' >> reconcile.sh
  misses: 2
- why: Starting afresh gets the count right by destroying healthy Pods.
  run: echo 'kubectl delete pods -l app=worker; for n in $(seq $wanted); do create; done' >> reconcile.sh
  misses: 3
