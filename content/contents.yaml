- title: {en: Part I · Keeping Pods alive, zh: 第一部分 · 让 Pod 活下去}
  chapters:
    1: pods
    2: reconcile-loop
    3: replicasets
    4: deployments
- title: {en: Part II · Changing versions, zh: 第二部分 · 更换版本}
  chapters:
    5: rolling-updates
    6: history
    7: probes
    8: shutdown
- title: {en: Part III · Running for real, zh: 第三部分 · 真刀真枪地运行}
  chapters:
    9: resources
    10: node-loss
    11: scaling
    12: stuck-rollouts
- title: {en: Part IV · The other controllers, zh: 第四部分 · 其他控制器}
  chapters:
    13: statefulsets
    14: daemonsets
    15: jobs
    16: shipping
- title: {en: Appendices, zh: 附录}
  chapters:
    A: myths
    B: cheat-sheet
    C: real-cluster
    D: left-out
