version: 1
id: give-it-an-owner
title:
  en: Make it come back
  zh: 让它能回来
brief:
  en: |
    TaskBoard is running as one bare Pod, `prototype`, and people have started to depend on it. Use
    `kubectl create deployment` to make a Deployment called `taskboard`, with `--image=taskboard:1.0.0` and
    `--replicas=${{ replicas }}`. When `kubectl get pods` shows its Pods ready, and not before, delete the bare one.
  zh: |
    TaskBoard 目前只是一个名叫 `prototype` 的裸 Pod，可大家已经离不开它了。
    请用 `kubectl create deployment` 创建名为 `taskboard` 的 Deployment，
    参数为 `--image=taskboard:1.0.0` 和 `--replicas=${{ replicas }}`。等 `kubectl get pods` 显示新 Pod 就绪之后，
    再删掉那个裸 Pod。
vary:
  replicas: {from: 2, to: 4}
setup: |
  kubectl run prototype --image=taskboard:1.0.0
  sleep 10
view: {instruments: [reasoning]}
goals:
- title:
    en: If every Pod is deleted, ${{ replicas }} come back
    zh: 即使删光所有 Pod，也会回来 ${{ replicas }} 个
  trial: |
    kubectl delete pods --all
    sleep 15
  count: pods
  only: ready
  where: .spec.containers[0].image=taskboard:1.0.0
  equals: ${{ replicas }}
- title:
    en: "`prototype` is gone"
    zh: "`prototype` 已被删除"
  count: pod/prototype
  equals: 0
- title:
    en: At least one Pod is ready all along
    zh: 全程至少有一个 Pod 就绪
  when: throughout
  count: pods
  only: ready
  atLeast: 1
hints:
- en: Begin with `kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=${{ replicas }}`.
  zh: 先运行 `kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=${{ replicas }}`。
- en: Once the new Pods show `1/1`, run `kubectl delete pod prototype`.
  zh: 等新 Pod 显示 `1/1`，再运行 `kubectl delete pod prototype`。
solution: |
  kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=${{ replicas }}
  kubectl rollout status deployment/taskboard
  kubectl delete pod prototype
explanation:
  en: |
    The wish for TaskBoard is now stored apart from any Pod. Starting the new before stopping the old is also, in
    miniature, how Kubernetes changes versions.
  zh: 对 TaskBoard 的期望现在单独保存着，不再依附于任何 Pod。先起新的、再停旧的，这也正是 Kubernetes 更换版本的缩影。
wrong:
- why: Deleting first leaves nothing serving.
  run: |
    kubectl delete pod prototype
    kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=${{ replicas }}
  misses: 3
- why: More bare Pods are still bare.
  run: for n in $(seq ${{ replicas }}); do kubectl run copy-$n --image=taskboard:1.0.0; done
  misses: 1
