version: 1
id: honest-release
title:
  en: An honest release script
  zh: 不说谎的发布脚本
brief:
  en: |
    `sh release.sh TAG` moves TaskBoard to a new image, and reports success even for a tag that does not exist. Edit
    it so that it succeeds only once the new version is running, and fails within two minutes otherwise. The goals try
    your script on a copy of the cluster.
  zh: |
    `sh release.sh TAG` 用来把 TaskBoard 换成新镜像，可即使标签根本不存在，它也报告成功。
    请修改它：新版本真正运行起来才算成功，否则要在两分钟内以失败退出。判题时，脚本会在集群的副本上试运行。
files:
  release.sh: |
    set -e
    kubectl set image deployment/taskboard taskboard=taskboard:$1
setup: |
  kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=2
  kubectl rollout status deployment/taskboard
steadyFor: 0
goals:
- title:
    en: With `1.1.0`, it succeeds, and the rollout is complete when it returns
    zh: 传入 `1.1.0` 时成功退出，且退出时上线已经完成
  run: |
    timeout 120 sh release.sh 1.1.0 >/dev/null &&
      kubectl get deployment/taskboard -o jsonpath='{..image} ' &&
      kubectl rollout status deployment/taskboard --watch=false
  matches: taskboard:1.1.0 .*successfully rolled out
- title:
    en: With `9.9.9`, it fails within two minutes
    zh: 传入 `9.9.9` 时，两分钟内以失败退出
  run: |
    timeout 120 sh release.sh 9.9.9 >/dev/null 2>&1
    case $? in 0) echo succeeded ;; 124) echo still waiting ;; *) echo failed ;; esac
  equals: failed
hints:
- en: "`image updated` is a receipt. Which command waits for the status?"
  zh: "`image updated` 只是一张小票。哪条命令会等待 status？"
- en: Add `kubectl rollout status deployment/taskboard`, with a `--timeout`.
  zh: 加上 `kubectl rollout status deployment/taskboard`，别忘了 `--timeout`。
solution: |
  echo 'kubectl rollout status deployment/taskboard --timeout=60s' >> release.sh
  cat release.sh
explanation:
  en: |
    The first command changes the spec, and the second waits until the status agrees. A failed script undoes nothing,
    though: the bad image is still in the spec, and the controllers are still trying.
  zh: |
    第一条命令修改 spec，第二条等待 status 与之一致。不过脚本失败并不会撤销任何东西：错误的镜像还在 spec 里，
    控制器也还在继续尝试。
wrong:
- why: Sleeping waits, but checks nothing.
  run: echo 'sleep 30' >> release.sh
  misses: 2
- why: The old Pods keep the Deployment available, whatever the new ones do.
  run: echo 'kubectl wait deployment/taskboard --for=condition=Available --timeout=60s' >> release.sh
  misses: 2
