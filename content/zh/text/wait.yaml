Input: 正在等待标准输入
Rollout: 正在等待 `{object}` 完成上线
Deletion: 正在等待 `{object}` 删除完毕
Condition: 正在等待 `{object}` 满足 `{condition}`
Changes: 正在监视 `{resource}` 的变化
Logs: 正在跟踪 `{pod}` 的日志
Prompt: 你正在 `{pod}` 的 shell 里，输入 `exit` 退出
Container: 正在等待 `{pod}` 中的容器
Editor: 正在等待你在编辑器中保存或取消
Descriptions: 正在获取字段说明
