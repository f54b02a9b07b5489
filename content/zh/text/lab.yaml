controls: 控制
reset: 重置
back: 后退
step: 单步
play: 播放
pause: 暂停
skip: 快进到稳定
speed: 速度
step-count: 第 {it} 步
working: 计算中……
rewound: 已回退
settled: 已稳定
has-settled: 集群已稳定。
break: 制造故障

relay: 各组件的接力
api-server: API 服务器
stopped: 已停止
queued: 队列中有 {it} 项

cluster: 集群
empty: 这里还没有运行任何东西。在编辑器里应用一份清单，或者输入 `kubectl create deployment web --image=nginx:1.25 --replicas=3`
view:
  name: 视图
  owners: 按属主
  nodes: 按节点
  table: 表格
ownerless: 裸 Pod
ownerless-note: 没有控制器照管它们
no-node: 不在任何节点上
revision: 版本 {it}
history: 另外保留：
why: 为什么？
vacancy: 待创建
inspect-pod: 查看 Pod {it}
delete-pod: 删除 Pod {it}
restarts: 重启 {it} 次
health:
  available: 就绪
  maturing: 就绪
  unready: 未就绪
  starting: 启动中
  unscheduled: 待调度
  failing: 失败
  done: 已完成
  leaving: 终止中
countdown:
  availability: "{it} 秒后可用"
  probe: "{it} 秒后探测"
  pull: 拉取中，{it} 秒
  restart: "{it} 秒后重启"
  retry: "{it} 秒后重试"
  pre-stop: preStop，剩 {it} 秒
  kill: 宽限期剩 {it} 秒
floor: 下限 {it}
ceiling: 上限 {it}
budget:
  name: 上线的余量
  reading: 期望 {wanted} 个，其中 {available} 个可用
  help: 实心格是可用的 Pod，上线期间不会少于下限。空心格是期望有但还不可用的 Pod。两者之和不超过上限。
traffic:
  served: 每秒 {rate} 个 · 成功 {served}
  failed: 失败 {it}
resource:
  cpu: CPU
  memory: 内存
  help: 节点上各 Pod 的请求之和，以及节点的可分配量
table:
  name: 名称
  kind: 类别
  state: 状态
  node: 节点
  actions: 删除
  more: 另有 {it} 个 Pod，可用 `kubectl get pods` 全部列出。

reasoning: 决策过程
no-step: 还没有谁行动
invitation: 做一点改动，再按“单步”。每一步都会说明谁在行动、看到了什么、算出了什么、做了什么。
saw: 它看到
worked-out: 它算出
rule: 它的规则
did: 它做了
decisions: 决定
stride:
  label: 停在
  change: 每次变更
  any: 每次检查
you: 你
command:
  saw: 你运行的命令发来了请求。
  rule: API 服务器只做校验和存储。它不启动任何东西，只通知正在监视的组件。
  added: 存入新的 {it}。
  modified: 存入对 {it} 的修改。
  marked: 把 {it} 标记为待删除。
  deleted: 移除 {it}。
  more: 另有 {it} 项。

chart:
  name: Pod 数随时间的变化
  caption: "{it}：实色为可用，淡色为期望"
  empty: 拖动即可回退
  outages: ，红色为失败的请求
  scrubber: 时间
  help: 拖动即可回退。没有变化的时段已压缩。

panel:
  name: 工具
  editor: 编辑器
  log: 历史
  events: 事件
  inspector: 详情
  close: 关闭面板
no-events: 没有事件。
log:
  actor: 按组件筛选
  anyone: 所有组件
  object: 按对象筛选
  go: 回到这一刻
  empty: 还没有记录。
inspector:
  yaml: YAML
  events: 相关事件
  logs: 日志
  gone: 此刻这个对象不存在。
  no-thought: 还没有控制器对它做过判断。
  queued: "`{it}` 在它的队列里，还没轮到。"
  stopped: "`{it}` 在它的队列里，但它已被停止。"
  no-logs: 没有日志。
  changed: 第 {it} 步的改动
  whole: 完整的对象

terminal:
  section: Shell
  first: Shell
  name: 终端
  output: 终端输出
  add: 新建 Shell
  keys: Tab 补全 · 先 Esc 再 Tab 离开 · ↑ 历史命令 · Ctrl-C 中断
  running: 正在运行 `{it}`
  busy: 正在运行
  paused: "{it}。按下“播放”或“单步”之前，时间不会前进。"
  queued: 排队中，等上一条结束
  enlarge: 放大
  interrupt: Ctrl-C
  cut: 更早的输出没有显示，可以用管道交给 head 或 grep。
hint: 提示
line: 第 {it} 行

editor:
  name: YAML 编辑器，{it}
  keys: F1 查看字段说明 · Ctrl-Enter 应用 · 先 Esc 再 Tab 离开
  apply: 应用
  cancel: 取消
  difference: 差异
  unchanged: 集群已经与这个文件一致。
  new: 新建文件
  open: 打开文件
  download: 下载这个文件
  too-large: "{it} 超过了 1 MB 的大小上限。"
