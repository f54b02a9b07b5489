version: 1
id: will-not-stay-deleted
title:
  en: The Pod that will not stay deleted
  zh: 删不掉的 Pod
brief:
  en: |
    Somebody left an experiment running on `nginx:1.21`. Two colleagues have deleted its Pod, and each swears that it
    worked. Get rid of it for good, without disturbing the Pods that run anything else.
  zh: |
    有人留下了一个运行 `nginx:1.21` 的试验。两位同事先后删过它的 Pod，都信誓旦旦地说删成功了。请把它彻底清除，
    同时不要影响运行其他镜像的 Pod。
vary:
  case:
  - {old: web-a, kept: web-b}
  - {old: web-b, kept: web-a}
setup: |
  kubectl create deployment ${{ case.old }} --image=nginx:1.21
  kubectl create deployment ${{ case.kept }} --image=nginx:1.25
  kubectl run web-c --image=nginx:1.25
  sleep 30
view: {instruments: [reasoning]}
goals:
- title:
    en: No Pod runs `nginx:1.21`
    zh: 没有 Pod 在运行 `nginx:1.21`
  count: pods
  where: .spec.containers[0].image=nginx:1.21
  equals: 0
- title:
    en: Both other Pods stay ready
    zh: 另外两个 Pod 始终就绪
  when: throughout
  count: pods
  only: ready
  where: .spec.containers[0].image=nginx:1.25
  atLeast: 2
hints:
- en: Your colleagues did delete a Pod. Where is the wish for it stored?
  zh: 同事们确实删掉了 Pod。可对它的期望保存在哪里？
- en: "`kubectl get deployments -o wide` shows which Deployment asks for that image."
  zh: "`kubectl get deployments -o wide` 能看出是哪个 Deployment 在要这个镜像。"
solution: |
  kubectl get deployments -o wide
  kubectl delete deployment ${{ case.old }}
explanation:
  en: |
    Deleting a Pod that has an owner only asks for a fresh one. To be rid of it, delete the wish at the top, and the
    ReplicaSet and the Pod go with it.
  zh: 删除有属主的 Pod，等于只是要求换一个新的。想彻底清除，就得删掉最上层的期望，ReplicaSet 和 Pod 会随之消失。
wrong:
- why: The ReplicaSet makes another Pod.
  run: kubectl delete pods -l app=${{ case.old }}
  misses: 1
- why: The Deployment makes another ReplicaSet.
  run: kubectl delete replicasets -l app=${{ case.old }}
  misses: 1
- why: That takes the innocent with the guilty.
  run: kubectl delete deployments --all
  misses: 2
