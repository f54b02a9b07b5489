version: 1
id: job-second-try
title: {en: The migration that left no trace, zh: 没留下线索的迁移}
brief:
  en: |
    The Job `migrate` has failed, and there is no Pod to ask why. Find the cause, and get a Job of that name to complete. Its manifest
    is `migrate.yaml`. The database is at `db-0.db`.
  zh: |
    `migrate` 这个 Job 失败了，却连一个可以查原因的 Pod 都没留下。请找出原因，让同名的 Job 成功完成。它的清单是 `migrate.yaml`，数据库的地址是 `db-0.db`。
images:
- name: taskboard-migrate
  tags: [2.0.0]
  needsEnv: [DATABASE_HOST]
  exit: {afterSeconds: 2, code: 0, log: [added 1 column]}
files:
  migrate.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
    spec:
      backoffLimit: 1
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - name: migrate
            image: taskboard-migrate:2.0.0
            env:
            - {name: DB_HOST, value: db-0.db}
setup: |
  kubectl apply -f migrate.yaml
  kubectl wait --for=condition=Failed job/migrate --timeout=120s
goals:
- title: {en: The Job has succeeded, zh: Job 已成功}
  get: job/migrate
  jsonpath: .status.succeeded
  equals: 1
- title: {en: The migration itself ran, zh: 迁移确实执行了}
  run: kubectl logs -l job-name=migrate
  contains: added 1 column
hints:
- en: Which `restartPolicy` keeps a failed Pod, and its log?
  zh: 哪种 `restartPolicy` 会把失败的 Pod 连同日志保留下来？
- en: A Job's template cannot be changed. Run it again with `Never` by `kubectl replace --force -f migrate.yaml`, then read `kubectl logs job/migrate`.
  zh: Job 的模板不能修改。改成 `Never` 后用 `kubectl replace --force -f migrate.yaml` 重跑，再看 `kubectl logs job/migrate`。
- en: Compare the variable that the log asks for with the one in the manifest.
  zh: 把日志里要的环境变量和清单里写的对一对。
solution: |
  sed -i 's/OnFailure/Never/' migrate.yaml
  kubectl replace --force -f migrate.yaml
  sleep 5; kubectl logs job/migrate
  sed -i 's/DB_HOST/DATABASE_HOST/' migrate.yaml
  kubectl replace --force -f migrate.yaml
explanation:
  en: Under `OnFailure` the Pod was deleted when the Job gave up. Under `Never` it stayed, and its log named the missing variable. Each try needed a new Job.
  zh: 在 `OnFailure` 下，Job 一放弃，Pod 就被删了。改成 `Never`，Pod 留了下来，日志里写明了缺哪个变量。每试一次都得新建一个 Job。
wrong:
- why: A Job that has failed stays failed, whatever its limit.
  run: |
    kubectl patch job migrate -p '{"spec": {"backoffLimit": 10}}'
  misses: 1
- why: The same manifest fails in the same way.
  run: kubectl replace --force -f migrate.yaml
  misses: 1
