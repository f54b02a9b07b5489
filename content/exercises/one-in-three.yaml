version: 1
id: one-in-three
title:
  en: Wrong one time in three
  zh: 三次里错一次
brief:
  en: |
    Users say that about one request in three gets the wrong page. The ReplicaSet `web` reports 3 of 3 ready, and its
    manifest is right. Find the cause and remove it, with at least 2 Pods ready all along.
  zh: |
    用户反映，大约每三次请求就有一次拿到错误的页面。ReplicaSet `web` 显示 3 个副本全部就绪，清单也没有问题。
    请找出原因并排除，全程至少保持 2 个 Pod 就绪。
vary:
  stray: [web-b7x2k, web-m4q9z, web-t5r8d]
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: web
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
            tier: frontend
        spec:
          containers:
          - name: web
            image: nginx:1.25
setup: |
  kubectl run ${{ stray }} --image=httpd:2.4 --port=80 --labels=app=web,tier=frontend
  kubectl apply -f web.yaml
  sleep 90
view: {instruments: [editor]}
goals:
- title:
    en: Three ready Pods serve what `web.yaml` describes
    zh: 三个就绪的 Pod 提供的都是 `web.yaml` 所描述的服务
  run: |
    [ "$(kubectl get pods -l app=web -o jsonpath='{.items[*].spec.containers[0].image}')" = "nginx:1.25 nginx:1.25 nginx:1.25" ] &&
      [ "$(kubectl get rs web -o jsonpath='{.status.readyReplicas}')" = 3 ]
- title:
    en: Never fewer than 2 Pods are ready
    zh: 就绪的 Pod 始终不少于 2 个
  when: throughout
  count: pods
  selector: app=web
  only: ready
  atLeast: 2
hints:
- en: How many Pods do the events in `kubectl describe rs web` say that it created?
  zh: "`kubectl describe rs web` 的事件里，它一共创建过几个 Pod？"
- en: Owning a Pod does not mean having made it. List each Pod's image, and delete the odd one.
  zh: 拥有一个 Pod，不等于这个 Pod 是它建的。列出每个 Pod 的镜像，删掉与众不同的那个。
solution: |
  kubectl get pods -o 'custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image'
  kubectl delete pod ${{ stray }}
explanation:
  en: |
    Somebody's test Pod had the right label and was there first, so the ReplicaSet adopted it and made only two.
    Adoption looks at labels, and never at what a Pod runs.
  zh: |
    某人的测试 Pod 恰好带着匹配的标签，又比 ReplicaSet 先到，于是被收养了，ReplicaSet 只建了两个。收养只看标签，
    从不看 Pod 里跑的是什么。
wrong:
- why: The manifest was never wrong.
  run: kubectl apply -f web.yaml
  misses: 1
- why: Deleting every Pod cures it with an outage.
  run: kubectl delete pods --all
  misses: 2
