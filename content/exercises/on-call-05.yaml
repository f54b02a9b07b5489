version: 1
id: on-call-05
title:
  en: "Ticket 5: nothing to look at"
  zh: 工单 5：无从看起
brief:
  en: |
    "The release is stuck, but all the Pods are healthy." Ship version 1.1.0, which has been applied from
    `taskboard.yaml`.
  zh: |
    “发布卡住了，可所有 Pod 都很健康。”1.1.0 已经通过 `taskboard.yaml` 应用，请把它发出去。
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
            image: taskboard:1.1.0
            ports:
            - containerPort: 8080
            resources:
              requests: {cpu: 50m, memory: 32Mi}
              limits: {memory: 64Mi}
            readinessProbe:
              httpGet: {path: /readyz, port: 8080}
              periodSeconds: 2
  previous.yaml: |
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
  kubectl create quota team --hard=pods=3
  kubectl apply -f previous.yaml
  rm previous.yaml
  kubectl rollout status deployment/taskboard
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 120
  kubectl run scratch --image=nginx:1.25 --annotations="note=Finished with. Delete at will."
  kubectl apply -f taskboard.yaml
  sleep 45
goals:
- title:
    en: 2 Pods are ready on `taskboard:1.1.0`
    zh: 2 个运行 `taskboard:1.1.0` 的 Pod 已就绪
  count: pods
  selector: app=taskboard
  only: ready
  where: .spec.containers[0].image=taskboard:1.1.0
  equals: 2
- title:
    en: The rollout is complete
    zh: 上线已完成
  run: kubectl rollout status deployment/taskboard --watch=false
  contains: successfully rolled out
- title:
    en: Never fewer than 2 Pods are ready
    zh: 就绪的 Pod 始终不少于 2 个
  when: throughout
  count: pods
  selector: app=taskboard
  only: ready
  atLeast: 2
- title:
    en: The quota is untouched, and there is still an HTTP readiness probe
    zh: 配额没有改动，HTTP 就绪探针也还在
  run: |
    kubectl get quota team -o jsonpath='{.spec.hard} '
    kubectl get deployment taskboard -o jsonpath='{..readinessProbe}' | grep -c httpGet
  unchanged: true
hints:
- en: Compare `DESIRED` with `CURRENT` in `kubectl get rs`.
  zh: 对比 `kubectl get rs` 里的 `DESIRED` 和 `CURRENT`。
- en: Describe the new ReplicaSet. Then see what is using up the allowance; `kubectl describe pod` shows whether it is still needed.
  zh: 对新的 ReplicaSet 执行 describe，再看看额度被谁占了。`kubectl describe pod` 能告诉你它还有没有用。
- en: Once there is room, the ReplicaSet may take minutes to try again. Raise the speed.
  zh: 腾出名额之后，ReplicaSet 可能要过几分钟才会重试。把速度调高些。
solution: |
  kubectl get deploy,rs,pods
  kubectl events --types=Warning
  kubectl describe pod scratch
  kubectl delete pod scratch
  kubectl rollout status deployment/taskboard
explanation:
  en: |
    The quota allows three Pods, and a forgotten one had taken the place that the surge needs. A refused Pod never
    exists, so the evidence is on the ReplicaSet. It retries less and less often, so the cure can take a while to show.
  zh: |
    配额只允许三个 Pod，一个被遗忘的 Pod 占掉了留给新 Pod 的那个名额。被拒绝的 Pod 根本不会存在，所以线索在 ReplicaSet 上。它的重试间隔会越来越长，修好之后可能要等一阵才见效。
wrong:
- why: The quota is not yours to lift.
  run: kubectl delete quota team
  misses: 4
- why: That makes room by giving up a serving Pod.
  run: "kubectl patch deployment taskboard -p '{\"spec\": {\"strategy\": {\"rollingUpdate\": {\"maxSurge\": 0, \"maxUnavailable\": 1}}}}'"
  misses: 3
