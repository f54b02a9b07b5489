Keeping:
  saw: Job `{job}` 已经结束。
  rule: "`ttlSecondsAfterFinished` 让它再保留 {seconds} 秒。"
  did: 设好定时器。
Expired:
  saw: Job `{job}` 已结束 {seconds} 秒。
  rule: 它的 Pod 和日志会一起删除。
  did: 删除它。
