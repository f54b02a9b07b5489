version: 1
id: daemon-on-gpu
title: {en: Logs from the GPU node, zh: 收集 GPU 节点的日志}
brief:
  en: |
    `${{ node }}` is reserved by a taint, and has no collector. Give it one, and keep it reserved.

    1. Find the taint with `kubectl describe node ${{ node }}`.
    2. In `collector.yaml`, add a matching entry under `spec.template.spec.tolerations`.
    3. Apply the file, and watch `DESIRED`.
  zh: |
    `${{ node }}` 是用污点预留出来的，上面没有采集器。请给它也放一个，同时保持预留不变。

    1. 用 `kubectl describe node ${{ node }}` 找到污点。
    2. 在 `collector.yaml` 的 `spec.template.spec.tolerations` 下加一条与之匹配的容忍度。
    3. 应用文件，留意 `DESIRED` 的变化。
vary:
  node: [worker-2, worker-3]
  key: [gpu, accelerator]
files:
  collector.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: collector
    spec:
      selector:
        matchLabels:
          app: collector
      template:
        metadata:
          labels:
            app: collector
        spec:
          containers:
          - name: collector
            image: collector:1.0
            resources:
              requests:
                cpu: 100m
setup: |
  kubectl taint node ${{ node }} ${{ key }}=true:NoSchedule
  kubectl apply -f collector.yaml
  kubectl rollout status daemonset/collector
goals:
- title: {en: All three nodes have a ready collector, zh: 三个节点的采集器都已就绪}
  get: daemonset/collector
  jsonpath: .status.numberReady
  equals: 3
- title: {en: The node keeps its taint, zh: 节点的污点始终保留}
  when: throughout
  get: node/${{ node }}
  jsonpath: .spec.taints
  unchanged: true
hints:
- en: A taint is printed as `key=value:effect`. With `operator` at `Exists`, a toleration needs only the key.
  zh: 污点的格式是 `键=值:效果`。`operator` 取 `Exists` 时，容忍度只需写键名。
- en: "Beside `containers`, add `tolerations: [{key: ${{ key }}, operator: Exists}]`."
  zh: "在与 `containers` 同级的位置加上 `tolerations: [{key: ${{ key }}, operator: Exists}]`。"
solution: |
  kubectl describe node ${{ node }} | grep Taints
  echo '      tolerations: [{key: ${{ key }}, operator: Exists}]' >> collector.yaml
  kubectl apply -f collector.yaml
  kubectl rollout status daemonset/collector
explanation:
  en: The toleration raised `DESIRED`. It also changed the template, so the other two collectors were replaced as well.
  zh: 加上容忍度，`DESIRED` 就变大了。模板也因此改变，所以另外两个采集器同样被换了一遍。
wrong:
- why: Without the taint, any Pod can take the node.
  run: kubectl taint node ${{ node }} ${{ key }}-
  misses: 2
