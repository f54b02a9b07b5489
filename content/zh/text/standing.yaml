Terminating: 正在删除
Deployment: 就绪 {ready}/{wanted} · 已更新 {updated} · 可用 {available}
Paused: 就绪 {ready}/{wanted} · 上线已暂停
ReplicaSet: 期望 {wanted} · 就绪 {ready}
Updated: 就绪 {ready}/{wanted} · 已更新 {updated}
Job: 成功 {succeeded}/{wanted} · 失败 {failed}
CronJob: "{schedule}{suspended| · 已挂起|}"
Service: "{endpoints} 个端点"
Autoscaler: 期望 {wanted}，范围 {least} 到 {most}
Disruptions: 允许驱逐 {allowed} 个
Quota: "{uses}"
Keys: "{keys} 个键"
Node: "{state}{connected||，已断开}"
Phase: "{phase}"
