version: 1
id: right-namespace
title:
  en: The right TaskBoard
  zh: 别动错了 TaskBoard
brief:
  en: |
    This cluster has two Deployments called `taskboard`. Scale the one that runs version `1.1.0` to 3 replicas, and
    leave the other exactly as it is. Then arrange that a plain `kubectl get pods` shows the one that you scaled.
  zh: |
    这个集群里有两个名叫 `taskboard` 的 Deployment。请把运行 `1.1.0` 版的那个扩到 3 个副本，另一个保持原样。
    然后设法让不带参数的 `kubectl get pods` 显示你扩容的那一套。
vary:
  case:
  - {target: blue, other: green}
  - {target: green, other: blue}
setup: |
  for name in blue green; do
    kubectl create namespace $name
    kubectl config set-context $name --cluster=lab --user=admin --namespace=$name
  done
  kubectl create deployment taskboard -n ${{ case.target }} --image=taskboard:1.1.0
  kubectl create deployment taskboard -n ${{ case.other }} --image=taskboard:1.0.0 --replicas=2
  kubectl config use-context ${{ case.other }}
  sleep 10
view: {instruments: [reasoning]}
goals:
- title:
    en: Version `1.1.0` has 3 ready Pods
    zh: "`1.1.0` 版有 3 个就绪的 Pod"
  get: deployment/taskboard
  namespace: ${{ case.target }}
  jsonpath: .status.readyReplicas
  equals: 3
- title:
    en: The other Deployment is never changed
    zh: 另一个 Deployment 始终未被改动
  when: throughout
  get: deployment/taskboard
  namespace: ${{ case.other }}
  jsonpath: .spec
  unchanged: true
- title:
    en: Your context points at version `1.1.0`
    zh: 你的上下文指向 `1.1.0` 版
  run: kubectl get deployment/taskboard -o jsonpath='{..image}'
  context: reader
  equals: taskboard:1.1.0
hints:
- en: Look before you scale. `kubectl get deployments -A -o wide` shows each one's namespace and image.
  zh: 先看清再动手。`kubectl get deployments -A -o wide` 会显示各自的命名空间和镜像。
- en: "`kubectl config get-contexts` lists the contexts, and `kubectl config use-context NAME` switches."
  zh: "`kubectl config get-contexts` 列出上下文，`kubectl config use-context NAME` 用来切换。"
solution: |
  kubectl get deployments -A -o wide
  kubectl config use-context ${{ case.target }}
  kubectl scale deployment/taskboard --replicas=3
explanation:
  en: |
    The obvious command would have succeeded, and scaled the wrong TaskBoard. A name identifies an object only
    together with its namespace.
  zh: 不假思索敲下的那条命令也会成功，只不过扩的是另一套 TaskBoard。名字要加上命名空间，才能确定是哪个对象。
wrong:
- why: The context that you were left with points at the other one.
  run: kubectl scale deployment/taskboard --replicas=3
  misses: 2
- why: -n lasts for one command.
  run: kubectl scale deployment/taskboard -n ${{ case.target }} --replicas=3
  misses: 3
