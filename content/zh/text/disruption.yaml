Counted:
  saw: PodDisruptionBudget `{budget}` 预期有 {expected} 个 Pod。
  math: |
    {healthy} :: 健康
    − {needed} :: 必须保留
    → {allowed} :: 允许驱逐
  did: 写入状态，供驱逐 API 读取。
Unscalable:
  saw: 无法确定 `{budget}` 应有多少个 Pod：{why}。
  rule: 百分比和 `maxUnavailable` 都需要带有 `replicas` 的控制器。
  did: 不允许任何驱逐。
