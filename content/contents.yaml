- title: {en: Part I · Keeping Pods alive, zh: 第一部分 · 让 Pod 活下去}
  chapters:
    1: pods
    2: reconcile-loop
    3: replicasets
    4: deployments
- title: {en: Part II · Changing versions, zh: 第二部分 · 更换版本}
  chapters:
    5: rolling-updates
