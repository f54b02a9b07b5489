Heard:
  saw: Service `{service}` 的端点变了。
  rule: 这个变化大约要 {seconds} 秒才能落到各节点的规则上，在此之前请求仍按旧规则转发。
  did: 开始改写规则。
Routed:
  saw: Service `{service}` 的新规则已在各节点生效。
  rule: 每个新连接都会发往某个就绪的端点。
  did: 现在把请求发给 {after} 个 Pod，之前是 {before} 个。
