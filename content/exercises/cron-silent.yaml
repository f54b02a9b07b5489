version: 1
id: cron-silent
title: {en: No backups since the morning, zh: 从早上起就没有备份}
brief:
  en: |
    `backup` is due every five minutes, and has not succeeded for an hour. Nothing has failed, and its manifest, `backup.yaml`, has been
    read by three people. Get a scheduled backup to succeed, still without two ever running at once. Then see to it that a backup
    which gets stuck is given up within five minutes.
  zh: |
    `backup` 应该每五分钟执行一次，却已经一个小时没有成功过了。没有任何失败记录，清单 `backup.yaml` 也有三个人看过。
    请让定时备份重新成功，同时仍然不允许两个备份一起跑。然后再想办法，让以后卡住的备份在五分钟之内被放弃。
files:
  backup.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: backup
    spec:
      schedule: "*/5 * * * *"
      concurrencyPolicy: Forbid
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: backup
                image: busybox:1.36
                command: [sh, -c, 'sleep 3; echo backup written']
setup: |
  sed 's/busybox:1.36/busybox:1.366/' backup.yaml | kubectl apply -f -
  sleep 320
  kubectl apply -f backup.yaml
  sleep 3300
steadyFor: 0
goals:
- title: {en: A scheduled backup has succeeded, zh: 有一次定时备份成功了}
  run: kubectl get jobs --no-headers | grep -E '^backup-[0-9]{8} +Complete'
- title: {en: Backups still may not overlap, zh: 备份仍然不允许重叠}
  when: throughout
  get: cronjob/backup
  jsonpath: .spec.concurrencyPolicy
  unchanged: true
- title: {en: A stuck backup will be given up within five minutes, zh: 卡住的备份会在五分钟内被放弃}
  get: cronjob/backup
  jsonpath: .spec.jobTemplate.spec.activeDeadlineSeconds
  atLeast: 10
  atMost: 300
hints:
- en: Read `ACTIVE` in `kubectl get cronjobs`, then look at the Jobs and their Pods.
  zh: 先看 `kubectl get cronjobs` 的 `ACTIVE` 列，再看各个 Job 和它们的 Pod。
- en: A change to a CronJob reaches only the Jobs that it makes afterwards. That goes for a deadline too.
  zh: 修改 CronJob 只影响它之后创建的 Job，加时限也是一样。
- en: Add `activeDeadlineSeconds` to the Job template, and delete the old Job.
  zh: 在 Job 模板里加上 `activeDeadlineSeconds`，再删掉那个旧的 Job。
solution: |
  kubectl get cronjobs,jobs,pods
  sed -i 's|^      template:|      activeDeadlineSeconds: 240\n&|' backup.yaml
  kubectl apply -f backup.yaml
  kubectl delete jobs --all
explanation:
  en: One Job was made while the image tag was mistyped. The manifest was mended, but that Job waited on for its image, and `Forbid` held back every run after it. Once it had gone, the latest missed run started at once.
  zh: 镜像标签写错的那段时间里创建过一个 Job。清单后来改对了，那个 Job 却还在等镜像，`Forbid` 于是挡住了之后的每一次。它一消失，最近错过的那一次就立刻补跑了。
wrong:
- why: The Job makes another Pod from its own, old template.
  run: kubectl delete pods --all
  misses: 1
- why: The old Job does not get the new deadline.
  run: |
    kubectl patch cronjob backup -p '{"spec": {"jobTemplate": {"spec": {"activeDeadlineSeconds": 240}}}}'
  misses: 1
