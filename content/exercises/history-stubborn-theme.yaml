version: 1
id: history-stubborn-theme
title: {en: The theme that will not change, zh: 改不掉的主题}
brief:
  en: |
    The ConfigMap `taskboard` says `THEME=dark`, yet TaskBoard is still light. A colleague has applied `taskboard.yaml`
    again and restarted the Deployment, to no effect. Find out why, and put the ConfigMap back in charge.
  zh: |
    ConfigMap `taskboard` 里写的是 `THEME=dark`，TaskBoard 却仍是浅色。同事已经重新应用过 `taskboard.yaml`，也重启过 Deployment，都没有用。
    请找出原因，让 ConfigMap 重新说了算。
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
            - {name: http, containerPort: 8080}
            envFrom:
            - configMapRef: {name: taskboard}
            readinessProbe:
              httpGet: {path: /readyz, port: http}
              periodSeconds: 2
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl create configmap taskboard --from-literal=THEME=dark
  kubectl apply -f taskboard.yaml
  kubectl rollout status deploy/taskboard
  kubectl set env deploy/taskboard THEME=light
  kubectl rollout status deploy/taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout restart deploy/taskboard
  kubectl rollout status deploy/taskboard
  kubectl rollout pause deploy/taskboard
  sleep 5
view: {instruments: [reasoning, editor]}
goals:
- title:
    en: Every Pod has `THEME=dark`
    zh: 每个 Pod 里都是 `THEME=dark`
  run: for pod in $(kubectl get pods -o name); do kubectl exec $pod -- printenv THEME; done | sort -u
  equals: dark
- title:
    en: The next change to the ConfigMap would arrive with a `rollout restart`
    zh: 下次修改 ConfigMap 后，`rollout restart` 能让它生效
  trial: |
    kubectl patch configmap taskboard -p '{"data": {"THEME": "sepia"}}'
    sleep 1
    kubectl rollout restart deploy/taskboard || true
    sleep 30
  run: for pod in $(kubectl get pods -o name); do kubectl exec $pod -- printenv THEME; done | sort -u
  equals: sepia
- title:
    en: The Deployment is never deleted
    zh: Deployment 始终没有被删除
  when: throughout
  get: deploy/taskboard
  jsonpath: .metadata.uid
  unchanged: true
hints:
- en: Compare the file with `kubectl get deploy taskboard -o yaml`. `kubectl diff` does not show what `apply` would leave alone.
  zh: 把文件和 `kubectl get deploy taskboard -o yaml` 的输出对照一下。`apply` 不会去动的字段，`kubectl diff` 是不显示的。
- en: A variable in `env` wins over one from `envFrom`. `kubectl set env deploy/taskboard THEME-` removes it.
  zh: "`env` 里的变量优先于来自 `envFrom` 的同名变量。`kubectl set env deploy/taskboard THEME-` 可以删掉它。"
- en: If no rollout follows, look for a second field that the file does not mention.
  zh: 如果改完之后没有开始上线，再找找还有哪个字段是文件里没提到的。
solution: |
  kubectl set env deploy/taskboard --list
  kubectl set env deploy/taskboard THEME-
  kubectl get deploy taskboard
  kubectl rollout resume deploy/taskboard
  kubectl rollout status deploy/taskboard
explanation:
  en: |
    Someone had set `THEME` by hand, which overrides the ConfigMap, and someone had paused the Deployment. The file has
    never mentioned either field, so `apply` left both alone.
  zh: |
    有人手动设置了 `THEME`，盖过了 ConfigMap；又有人暂停了 Deployment。文件里从来没有这两个字段，所以 `apply` 对它们都视而不见。
wrong:
- why: Apply leaves both fields alone.
  run: |
    kubectl apply -f taskboard.yaml
    kubectl delete pods --all
  misses: 1
- why: A second override hides the first.
  run: |
    kubectl set env deploy/taskboard THEME=dark
    kubectl rollout resume deploy/taskboard
  misses: 2
