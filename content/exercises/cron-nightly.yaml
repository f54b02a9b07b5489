version: 1
id: cron-nightly
title: {en: A backup to sleep through, zh: 让人睡得着的备份}
brief:
  en: |
    Turn `backup.yaml` into the real thing, and apply it. The backup is to start at 0${{ hour }}:30 every night, Shanghai time. Two must
    never run together, and one that is under way must not be cut short by the next. One that is still going after an hour has
    hung, and should be stopped.
  zh: |
    把 `backup.yaml` 改成正式版本并应用。备份要在每晚上海时间 0${{ hour }}:30 开始。两次备份绝不能同时进行，正在进行的也不能被下一次打断。
    跑了一小时还没结束的就是卡死了，应当停掉。
vary:
  hour: {from: 1, to: 4}
files:
  backup.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: backup
    spec:
      schedule: "* * * * *"
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: backup
                image: busybox:1.36
                command: [sh, -c, 'sleep 3; echo backup written']
goals:
- title: {en: "It is due at 0${{ hour }}:30 every day", zh: "每天 0${{ hour }}:30 执行"}
  get: cronjob/backup
  jsonpath: .spec.schedule
  matches: '^30 +0?${{ hour }} +\* +\* +\*$'
- title: {en: The time is Shanghai's, zh: 按上海时间计算}
  get: cronjob/backup
  jsonpath: .spec.timeZone
  equals: Asia/Shanghai
- title: {en: A run waits for the one before, zh: 上一次没结束，下一次就不启动}
  get: cronjob/backup
  jsonpath: .spec.concurrencyPolicy
  equals: Forbid
- title: {en: Each Job is given an hour, zh: 每个 Job 限时一小时}
  get: cronjob/backup
  jsonpath: .spec.jobTemplate.spec.activeDeadlineSeconds
  equals: 3600
hints:
- en: The minute comes first in a schedule. `kubectl explain cronjob.spec` lists the other fields.
  zh: 时间表的第一个字段是分钟。其他字段可以用 `kubectl explain cronjob.spec` 查。
- en: There are three specs, one inside another. `timeZone` and `concurrencyPolicy` belong to the CronJob's, and `activeDeadlineSeconds` to the Job's.
  zh: 这里有三层 spec，一层套一层。`timeZone` 和 `concurrencyPolicy` 属于 CronJob 那一层，`activeDeadlineSeconds` 属于 Job 那一层。
solution: |
  sed -i 's|schedule: .*|schedule: "30 ${{ hour }} * * *"\n  timeZone: Asia/Shanghai\n  concurrencyPolicy: Forbid|' backup.yaml
  sed -i 's|^      template:|      activeDeadlineSeconds: 3600\n&|' backup.yaml
  kubectl apply -f backup.yaml
explanation:
  en: "`Forbid` and the deadline belong together: the first keeps backups apart, and the second keeps a hung one from blocking all the rest."
  zh: "`Forbid` 和时限要配套使用：前者让备份互不重叠，后者防止卡死的那一次挡住之后所有的备份。"
wrong:
- why: A deadline in the Pod's spec starts afresh with each retry, and does not cover a Pod that is never scheduled.
  run: |
    sed -i 's|schedule: .*|schedule: "30 ${{ hour }} * * *"\n  timeZone: Asia/Shanghai\n  concurrencyPolicy: Forbid|' backup.yaml
    sed -i 's|^          restartPolicy:|          activeDeadlineSeconds: 3600\n&|' backup.yaml
    kubectl apply -f backup.yaml
  misses: 4
