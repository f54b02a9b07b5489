version: 1
id: never-together
title:
  en: Never together
  zh: 绝不并存
brief:
  en: |
    TaskBoard 2.0.0 changes the format of its data, and would corrupt it if a 1.0.0 Pod were still there. The users
    have been warned of a short outage. Move the Deployment to `taskboard:2.0.0`, and set it up so that later releases
    never overlap either.
  zh: |
    TaskBoard 2.0.0 改变了数据格式，只要还有 1.0.0 的 Pod 在，数据就会被写坏。短暂停机的通知已经发给用户了。
    请把 Deployment 更新到 `taskboard:2.0.0`，并让以后的发布也不会出现新旧并存。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
      namespace: taskboard
    spec:
      replicas: 2
      revisionHistoryLimit: 3
      strategy:
        type: RollingUpdate
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 0
      selector:
        matchLabels:
          app: taskboard
      template:
        metadata:
          labels:
            app: taskboard
        spec:
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
          containers:
          - name: api
            image: taskboard:1.0.0
            imagePullPolicy: IfNotPresent
            ports:
            - name: http
              containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 32Mi}
              limits: {cpu: 250m, memory: 128Mi}
            startupProbe:
              httpGet: {path: /healthz, port: http}
              periodSeconds: 2
              failureThreshold: 12
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 3
            livenessProbe:
              httpGet: {path: /healthz, port: http}
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
            volumeMounts:
            - name: tmp
              mountPath: /tmp
          volumes:
          - name: tmp
            emptyDir: {}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  sleep 30
view: {instruments: [reasoning, chart, editor]}
goals:
- title:
    en: 2 Pods are ready on `taskboard:2.0.0`
    zh: 2 个运行 `taskboard:2.0.0` 的 Pod 已就绪
  count: pods
  only: ready
  where: .spec.containers[0].image=taskboard:2.0.0
  equals: 2
- title:
    en: There are never more than 2 Pods, even counting those that are terminating
    zh: 即使算上正在终止的，Pod 也始终不超过 2 个
  when: throughout
  count: pods
  atMost: 2
- title:
    en: The next release would also wait for the old Pods to go
    zh: 下一次发布同样会先等旧 Pod 消失
  trial: |
    kubectl set image deployment/taskboard api=taskboard:1.1.0
    sleep 20
  when: throughout
  count: pods
  atMost: 2
hints:
- en: No pair of limits will do, because a rolling update does not wait for a terminating Pod.
  zh: 两个限额怎么配都不行，因为滚动更新不会等待正在终止的 Pod。
- en: Set the strategy's `type` to `Recreate`, and remove its `rollingUpdate` block.
  zh: 把策略的 `type` 设为 `Recreate`，并删掉 `rollingUpdate` 那一段。
solution: |
  sed -i 's/type: RollingUpdate/type: Recreate/; /rollingUpdate:/,+2d; s/taskboard:1.0.0/taskboard:2.0.0/' taskboard.yaml
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    Only `Recreate` waits until the old Pods have really stopped. That promise covers rollouts alone: a Pod that you
    delete is still replaced while it is terminating.
  zh: 只有 `Recreate` 会等旧 Pod 真正停下。这个保证仅限于上线：手工删掉的 Pod，仍然会在终止期间就被补上。
wrong:
- why: With no surge and no floor, new Pods still start beside terminating ones.
  run: |
    sed -i 's/maxSurge: 1/maxSurge: 0/; s/maxUnavailable: 0/maxUnavailable: 100%/; s/taskboard:1.0.0/taskboard:2.0.0/' taskboard.yaml
    kubectl apply -f taskboard.yaml
  misses: 2
