version: 1
id: hand-over-the-count
title:
  en: Hand over the count
  zh: 交出副本数
brief:
  en: |
    An autoscaler is holding TaskBoard at four Pods, and every release knocks it down. Release `taskboard:1.1.0` from
    `taskboard.yaml` without that dip, and leave the file so that it has no say in the count.
  zh: |
    HPA 把 TaskBoard 维持在四个 Pod，可每次发布都会把它打下去。请用 `taskboard.yaml` 发布 `taskboard:1.1.0`，中途副本数不能下跌，并且让这个文件从此不再过问副本数。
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
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sim traffic start taskboard --rate 20
  kubectl autoscale deployment taskboard --min=2 --max=8 --cpu=60%
  sleep 120
goals:
- title:
    en: 4 Pods are ready on `taskboard:1.1.0`
    zh: 4 个运行 `taskboard:1.1.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.1.0
  equals: 4
- title:
    en: Never fewer than 4 Pods are ready
    zh: 就绪的 Pod 始终不少于 4 个
  when: throughout
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 4
- title:
    en: The file does not set `replicas`
    zh: 文件里不再设置 `replicas`
  run: kubectl create -f taskboard.yaml --dry-run=client -o yaml | grep -c '^  replicas:' || true
  equals: 0
- title:
    en: Applying the file again would change nothing
    zh: 再次应用这个文件不会有任何变化
  run: kubectl diff -f taskboard.yaml
hints:
- en: "`apply` removes a field that was in the last applied file and is missing from this one. What is the default for `replicas`?"
  zh: 上次应用的文件里有、这次没有的字段，`apply` 会把它删掉。`replicas` 的默认值是多少？
- en: Delete the line, run `kubectl apply set-last-applied -f taskboard.yaml`, and only then apply.
  zh: 先删掉那一行，执行 `kubectl apply set-last-applied -f taskboard.yaml`，然后再 apply。
solution: |
  sed -i '/replicas:/d' taskboard.yaml
  kubectl apply set-last-applied -f taskboard.yaml
  sed -i s/1.0.0/1.1.0/ taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    Once `replicas` is in neither the file nor the record of the last apply, `apply` treats it as somebody else's field
    and leaves it alone.
  zh: |
    只要文件里和上次应用的记录里都没有 `replicas`，`apply` 就会把它当成别人的字段，不再去碰。
wrong:
- why: The file sets the count back to two.
  run: |
    sed -i s/1.0.0/1.1.0/ taskboard.yaml
    kubectl apply -f taskboard.yaml
  misses: 2
- why: Dropping the line resets the count to one.
  run: |
    sed -i '/replicas:/d; s/1.0.0/1.1.0/' taskboard.yaml
    kubectl apply -f taskboard.yaml
  misses: 2
