Listed:
  saw: Service `{service}` 或它选中的某个 Pod 变了。
  math: |
    {selected} :: 被选中
    − {unready} :: 未就绪
    − {terminating} :: 正在终止
    = {ready} :: 可以接收流量
  did: 更新这个 Service 的 EndpointSlice。
Unmatched:
  saw: 没有 Pod 带有 Service `{service}` 要选的标签 `{selector}`。
  rule: Service 只按标签找 Pod，对 Deployment 一无所知。
  did: 让它的 EndpointSlice 保持为空。
Dropped:
  saw: Service `{service}` 已不存在。
  rule: 它的 Endpoints 对象没有属主引用，垃圾收集器不会处理。
  did: 删除该对象。
