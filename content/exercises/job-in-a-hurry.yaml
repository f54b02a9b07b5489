version: 1
id: job-in-a-hurry
title: {en: Exports in a hurry, zh: 赶时间的导出}
brief:
  en: |
    There are ${{ boards }} boards to export, and the database can bear three exports at once. Use all three places.

    1. In `export.yaml`, set `completions` and `parallelism`.
    2. Set `completionMode` so that each Pod gets a board's number.
    3. Apply the file. To change your mind afterwards, delete the Job first.
  zh: |
    有 ${{ boards }} 个看板要导出，数据库最多承受三个导出同时进行。请把三个名额用满。

    1. 在 `export.yaml` 里设置 `completions` 和 `parallelism`。
    2. 设置 `completionMode`，让每个 Pod 拿到一个看板编号。
    3. 应用文件。之后想改，得先删掉这个 Job。
vary:
  boards: {from: 5, to: 8}
files:
  export.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: export
    spec:
      completions: 1
      parallelism: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: export
            image: busybox:1.36
            command: [sh, -c, 'sleep 5; echo exported board $JOB_COMPLETION_INDEX']
goals:
- title: {en: "Boards 0 to ${{ boards - 1 }} have each been exported", zh: "0 到 ${{ boards - 1 }} 号看板都已导出"}
  get: job/export
  jsonpath: .status.completedIndexes
  equals: 0-${{ boards - 1 }}
- title: {en: The Job runs three at a time, zh: Job 每次同时运行三个}
  get: job/export
  jsonpath: .spec.parallelism
  equals: 3
hints:
- en: "`completions` is the amount of work, and `parallelism` is the number of hands. `kubectl explain job.spec.completionMode` has the rest."
  zh: "`completions` 是工作量，`parallelism` 是人手。剩下的看 `kubectl explain job.spec.completionMode`。"
- en: "Use `completions: ${{ boards }}`, `parallelism: 3` and `completionMode: Indexed`."
  zh: "写成 `completions: ${{ boards }}`、`parallelism: 3` 和 `completionMode: Indexed`。"
solution: |
  sed -i 's/completions: 1/completions: ${{ boards }}/; s/parallelism: 1/parallelism: 3\n  completionMode: Indexed/' export.yaml
  kubectl apply -f export.yaml
  kubectl wait --for=condition=Complete job/export --timeout=120s
explanation:
  en: The Job kept three Pods busy until fewer than three boards were left, and ticked off each index in `status.completedIndexes`.
  zh: 只要剩下的看板不少于三个，Job 就保持三个 Pod 在跑，每完成一个索引，就记到 `status.completedIndexes` 里。
wrong:
- why: Without indexes, no Pod knows which board is its own.
  run: |
    sed 's/completions: 1/completions: ${{ boards }}/; s/parallelism: 1/parallelism: 3/' export.yaml | kubectl apply -f -
  misses: 1
