version: 1
id: from-a-blank-page
title:
  en: From a blank page
  zh: 从一张白纸开始
brief:
  en: |
    TaskBoard's help pages need a home. Write and apply a Deployment called `docs`, with ${{ replicas }} replicas of
    `nginx:1.26`. Each Pod should request `${{ cpu }}` of CPU, and count as ready only when an HTTP request for `/` on
    port 80 succeeds.
  zh: |
    TaskBoard 的帮助文档需要一个站点。请编写并应用一个名为 `docs` 的 Deployment，
    运行 ${{ replicas }} 个 `nginx:1.26` 副本。每个 Pod 请求 `${{ cpu }}` 的 CPU，
    并且只有对 80 端口 `/` 路径的 HTTP 请求成功，才算就绪。
vary:
  replicas: {from: 2, to: 4}
  cpu: [50m, 100m, 150m]
files:
  docs.yaml: |
    apiVersion: apps/v1
    kind: Deployment
goals:
- title:
    en: "`docs` has ${{ replicas }} ready Pods on `nginx:1.26`"
    zh: "`docs` 有 ${{ replicas }} 个运行 `nginx:1.26` 的就绪 Pod"
  run: kubectl get deployment/docs -o jsonpath='{.status.readyReplicas} {.status.updatedReplicas} {..image}'
  equals: ${{ replicas }} ${{ replicas }} nginx:1.26
- title:
    en: Every Pod requests `${{ cpu }}` of CPU
    zh: 每个 Pod 都请求 `${{ cpu }}` 的 CPU
  get: pods
  jsonpath: .spec.containers[0].resources.requests.cpu
  equals: ${{ cpu }}
- title:
    en: Every Pod has an HTTP readiness probe on `/`
    zh: 每个 Pod 都有针对 `/` 的 HTTP 就绪探针
  get: pods
  jsonpath: .spec.containers[0].readinessProbe.httpGet.path
  equals: /
hints:
- en: |
    Let kubectl write the outer boxes:
    `kubectl create deployment docs --image=nginx:1.26 --dry-run=client -o yaml > docs.yaml`.
  zh: 外面两层盒子可以让 kubectl 代写：`kubectl create deployment docs --image=nginx:1.26 --dry-run=client -o yaml > docs.yaml`。
- en: |
    `resources` and `readinessProbe` belong to the container, level with `image`. The probe is
    `httpGet: {path: /, port: 80}`.
  zh: "`resources` 和 `readinessProbe` 属于容器，与 `image` 对齐。探针写作 `httpGet: {path: /, port: 80}`。"
solution: |
  cat > docs.yaml <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: docs
  spec:
    replicas: ${{ replicas }}
    selector:
      matchLabels: {app: docs}
    template:
      metadata:
        labels: {app: docs}
      spec:
        containers:
        - name: docs
          image: nginx:1.26
          resources:
            requests: {cpu: ${{ cpu }}}
          readinessProbe:
            httpGet: {path: /, port: 80}
  EOF
  kubectl apply -f docs.yaml
explanation:
  en: |
    A count, a selector and a template that matches it are all that you have to think about. Run
    `kubectl get deploy docs -o yaml` to see how much the API server filled in for you.
  zh: |
    你真正要操心的，只有副本数、选择算符，以及与之匹配的模板。运行 `kubectl get deploy docs -o yaml`，
    看看 API 服务器替你补了多少默认值。
wrong:
- why: The generator sets no request and no probe.
  run: kubectl create deployment docs --image=nginx:1.26 --replicas=${{ replicas }}
  misses: 3
