Creates: 将创建 {kind} `{object}`。
RollsOut: Pod 模板有变，将触发 {kind} `{object}` 的上线。
Defers: 将修改 {kind} `{object}` 的模板，但现在不会替换任何 Pod。
Scales: 将把 {kind} `{object}` 的副本数从 {from} 改为 {to}，不触发上线。
Adjusts: 将修改 {kind} `{object}`，但不涉及 Pod 模板，不触发上线。
Changes: 将修改 {kind} `{object}`。
