version: 1
id: honest-pipeline
title:
  en: An honest pipeline
  zh: 不说谎的流水线
brief:
  en: |
    `bash release.sh TAG` passes whatever it is given. Rewrite it. A good release must stay, and end with status 0. A
    bad one must be rolled back, and end with another status. "Bad" includes a version whose Pods are ready while
    `http://taskboard/` answers with an error.
  zh: |
    不管传入什么标签，`bash release.sh TAG` 都会报告成功。请重写它：好的版本要留下，退出码为 0；坏的版本要回滚，退出码非 0。Pod 已就绪、`http://taskboard/` 却返回错误的版本，也算坏的。
files:
  taskboard.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: taskboard
    spec:
      replicas: 2
      progressDeadlineSeconds: 60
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
  release.sh: |
    kubectl set image deployment/taskboard "api=taskboard:$1"
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  kubectl rollout status deployment/taskboard
  kubectl expose deployment taskboard --port=80 --target-port=8080
  sleep 5
steadyFor: 0
goals:
- title:
    en: "`1.1.0` passes, and stays"
    zh: "`1.1.0` 通过并保留"
  run: |
    bash release.sh 1.1.0 >/dev/null 2>&1 && echo -n 'passed on ' || echo -n 'failed on '
    kubectl get deployment taskboard -o jsonpath='{.spec.template.spec.containers[0].image}'
  equals: passed on taskboard:1.1.0
- title:
    en: "`1.4.0` fails, and is rolled back"
    zh: "`1.4.0` 失败并回滚"
  run: |
    bash release.sh 1.4.0 >/dev/null 2>&1 && echo -n 'passed on ' || echo -n 'failed on '
    kubectl get deployment taskboard -o jsonpath='{.spec.template.spec.containers[0].image}'
  equals: failed on taskboard:1.0.0
- title:
    en: "`1.7.0` fails, and is rolled back"
    zh: "`1.7.0` 失败并回滚"
  run: |
    bash release.sh 1.7.0 >/dev/null 2>&1 && echo -n 'passed on ' || echo -n 'failed on '
    kubectl get deployment taskboard -o jsonpath='{.spec.template.spec.containers[0].image}'
  equals: failed on taskboard:1.0.0
hints:
- en: The goals run your script on a copy of the cluster. If you try it yourself, go back to `taskboard:1.0.0` afterwards.
  zh: 各项目标会在集群的副本上运行你的脚本。如果你自己试运行过，记得之后退回 `taskboard:1.0.0`。
- en: "`rollout status` catches `1.4.0`. For `1.7.0`, make a request: `curl -f http://taskboard/` fails on an HTTP error."
  zh: "`rollout status` 能拦住 `1.4.0`。要拦住 `1.7.0`，得真的发一个请求：遇到 HTTP 错误时，`curl -f http://taskboard/` 会失败。"
- en: A successful `rollout undo` ends with 0, so follow it with `exit 1`.
  zh: "`rollout undo` 成功时退出码是 0，所以后面要跟一句 `exit 1`。"
solution: |
  cat > release.sh <<'EOF'
  kubectl set image deployment/taskboard "api=taskboard:$1" || exit 1
  if kubectl rollout status deployment/taskboard --timeout=5m && sleep 2 && curl -fsS http://taskboard/; then
    exit 0
  fi
  kubectl rollout undo deployment/taskboard
  kubectl rollout status deployment/taskboard --timeout=5m
  exit 1
  EOF
explanation:
  en: |
    `rollout status` asks whether Kubernetes is content, and the request asks whether a user would be. A release needs
    both answers.
  zh: |
    `rollout status` 问的是 Kubernetes 满不满意，那个请求问的是用户满不满意。一次发布需要两个答案都是肯定的。
wrong:
- why: Ready Pods can still answer with errors.
  run: |
    cat > release.sh <<'EOF'
    kubectl set image deployment/taskboard "api=taskboard:$1" || exit 1
    kubectl rollout status deployment/taskboard || { kubectl rollout undo deployment/taskboard; exit 1; }
    EOF
  misses: 3
- why: A rollback that works makes the script pass.
  run: |
    cat > release.sh <<'EOF'
    kubectl set image deployment/taskboard "api=taskboard:$1" || exit 1
    kubectl rollout status deployment/taskboard && curl -f http://taskboard/ || kubectl rollout undo deployment/taskboard
    EOF
  misses: 2
