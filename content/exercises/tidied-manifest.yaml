version: 1
id: tidied-manifest
title:
  en: The tidied manifest
  zh: 被“整理”过的清单
brief:
  en: |
    Somebody tidied `taskboard.yaml` before installing it on this new cluster, and TaskBoard has not been ready since.
    Find out why and mend it. The security team will not hear of loosening anything, and the probes must stay.
  zh: |
    有人先把 `taskboard.yaml` “整理”了一番，才装到这个新集群上，结果 TaskBoard 一直没能就绪。请查明原因并修好它。
    安全团队不接受任何放宽，探针也必须保留。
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
              mountPath: /temp
          volumes:
          - name: tmp
            emptyDir: {}
setup: |
  kubectl create namespace taskboard
  kubectl config set-context --current --namespace=taskboard
  kubectl apply -f taskboard.yaml
  sleep 45
goals:
- title:
    en: TaskBoard has 2 ready Pods
    zh: TaskBoard 有 2 个就绪的 Pod
  get: deployment/taskboard
  jsonpath: .status.readyReplicas
  equals: 2
- title:
    en: Its image and security settings are as they were
    zh: 镜像和安全设置保持不变
  get: deployment/taskboard
  jsonpath: "{..image} {.spec.template.spec.securityContext} {.spec.template.spec.containers[0].securityContext}"
  unchanged: true
- title:
    en: Its readiness probe is as it was
    zh: 就绪探针保持不变
  get: deployment/taskboard
  jsonpath: .spec.template.spec.containers[0].readinessProbe
  unchanged: true
hints:
- en: "Go down the layers. The Pods exist and keep restarting, so ask the program: `kubectl logs deploy/taskboard`."
  zh: 一层层往下查。Pod 已经存在，却在不停重启，那就问问程序自己：`kubectl logs deploy/taskboard`。
- en: With a read-only root, it can write only where a volume is mounted. Where is that?
  zh: 根文件系统只读时，它只能往挂载了卷的地方写。卷挂在哪儿了？
solution: |
  kubectl logs deploy/taskboard
  sed -i 's|mountPath: /temp|mountPath: /tmp|' taskboard.yaml
  kubectl apply -f taskboard.yaml
explanation:
  en: |
    The scratch volume was mounted at `/temp`, so `/tmp` was part of the read-only root and TaskBoard could not write
    its marker. The manifest was valid, and the count was right all along. Only the log knew.
  zh: |
    临时卷被挂到了 `/temp`，`/tmp` 于是成了只读根文件系统的一部分，TaskBoard 写不了标记文件。清单是合法的，
    数量也一直是对的，只有日志知道真相。
wrong:
- why: Replacements come from the same template.
  run: kubectl delete pods --all
  misses: 1
- why: A writable root cures it by loosening security.
  run: |
    sed -i 's/readOnlyRootFilesystem: true/readOnlyRootFilesystem: false/' taskboard.yaml
    kubectl apply -f taskboard.yaml
  misses: 2
