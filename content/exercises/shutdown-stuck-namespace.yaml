version: 1
id: shutdown-stuck-namespace
title: {en: Still terminating, zh: 一直在终止}
brief:
  en: |
    The namespace `preview` was deleted a while ago, and is still there. Its Pods have gone, and so has the backup tool
    that the team once tried out in it. Let the deletion finish. Do not disturb anything in `taskboard`.
  zh: |
    命名空间 `preview` 早就被删除了，却到现在还在。它里面的 Pod 已经没了，团队在里面试用过的备份工具也已卸载。请让这次删除完成，但不要动 `taskboard` 里的任何东西。
vary:
  name: [settings, feature-flags, fixtures]
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl create namespace preview
  kubectl create deployment taskboard --image=taskboard:2.0.0 -n preview
  cat > /tmp/held.yaml <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: ${{ name }}
    finalizers: [example.com/backup]
  EOF
  kubectl apply -f /tmp/held.yaml
  kubectl apply -f /tmp/held.yaml -n preview
  rm /tmp/held.yaml
  sleep 5
  kubectl delete namespace preview --wait=false
  sleep 120
view: {instruments: [reasoning, log]}
goals:
- title:
    en: The namespace `preview` is gone
    zh: 命名空间 `preview` 已经消失
  count: namespace/preview
  equals: 0
- title:
    en: The ConfigMaps in `taskboard` are untouched
    zh: "`taskboard` 里的 ConfigMap 原封未动"
  run: kubectl get configmaps -o jsonpath='{.items[*].metadata.resourceVersion}'
  unchanged: true
hints:
- en: A namespace goes only when it is empty. Read the conditions in `kubectl get namespace preview -o yaml`.
  zh: 命名空间要清空之后才会消失。看看 `kubectl get namespace preview -o yaml` 里的状况（conditions）。
- en: "`kubectl get all` does not list every kind. Try `kubectl get configmaps -n preview -o yaml`, and remove what holds the object."
  zh: "`kubectl get all` 并不会列出所有类别。试试 `kubectl get configmaps -n preview -o yaml`，再把拖住那个对象的东西去掉。"
solution: |
  kubectl get namespace preview -o jsonpath='{range .status.conditions[*]}{.message}{"\n"}{end}'
  kubectl get configmaps -n preview
  kubectl patch configmap ${{ name }} -n preview --type=json -p '[{"op": "remove", "path": "/metadata/finalizers/0"}]'
explanation:
  en: |
    One ConfigMap had a finalizer whose controller no longer exists. The namespace was waiting for the ConfigMap, and
    the ConfigMap for nobody. Delete a tool's objects before you uninstall the tool.
  zh: |
    有一个 ConfigMap 带着 Finalizer，而负责它的控制器已经不存在了。命名空间在等 ConfigMap，ConfigMap 在等一个永远不会来的人。卸载工具之前，应当先删掉它管理的对象。
wrong:
- why: Force does not get past a finalizer.
  run: |
    kubectl delete configmaps --all -n preview --force --grace-period=0 --wait=false
  misses: 1
- why: That is the one in the other namespace.
  run: |
    kubectl patch configmap ${{ name }} -p '{"metadata": {"finalizers": null}}'
  misses: 2
