language: 中文
contents: 目录
beyond: 更多
chapter: 第 {number} 章
appendix: 附录 {number}
chapters: 章节
previous: 上一章
next: 下一章
playground: 自由实验
glossary: 术语表
shared: 分享的实验
dark_theme: 深色主题
skip_to_lab: 跳到实验
back_to_text: 回到正文
close: 关闭
search: 搜索
search_the_book: 搜索全书
found: 找到 {count} 处
search_failed: 无法加载搜索索引，请检查网络连接。

lab: 实验
layout: 布局
show_text: 正文
show_both: 分屏
show_lab: 实验
loading: 正在浏览器里启动集群……
unavailable: 实验无法启动：它依赖的 WebAssembly 可能被禁用了，也可能是下载失败。你仍然可以阅读所有章节并回答其中的问题。
crashed: 模拟器因自身的故障停止了，这不是你的操作问题。你的文件都在下面。刷新页面后本实验会从头开始；只要浏览器允许保存，这些文件也会恢复。
crash_details: 报告问题所需的详情
reload: 刷新页面

run: 运行
predict: 预测
check: 查看答案
run_and_see: 运行看看
right: 答对了。
wrong: 不太对。答案是：

ceiling: 上限
floor: 下限
bounds:
  at_most: 期望的 Pod 总数不超过它
  at_least: 可用的 Pod 数不低于它
  rounded_up: "{replicas} 的 {percent} 是 {exact}，向上取整为 {pods}"
  rounded_down: "{replicas} 的 {percent} 是 {exact}，向下取整为 {pods}"
  exactly: "{replicas} 的 {percent} 正好是 {pods}"
  raised: 两者算下来都是 0，更新将寸步难行，所以控制器允许 1 个 Pod 不可用。
  capped: 不可用的 Pod 数不会超过副本数。
  both_zero: API 服务器会拒绝这个配置：既不能多一个，也不能少一个，更新连第一步都迈不出去。
  over_100: API 服务器会拒绝这个配置：maxUnavailable 不能超过 100%。
  bad_replicas: 本图支持 1 到 {most} 个副本。
  bad_amount: 请填写整数（如 1）或百分比（如 25%），最多相当于 {most} 个 Pod。
  must_stay: 必须保持可用
  may_go: 允许不可用
  surge: 允许超出
  less: 减小 {name}
  more: 增大 {name}
race:
  start: 开始比赛
  finish: 直接看结果
  lane: 第 {number} 道的策略
  strategy: 策略
  seconds: 用时（秒）
  most_pods: Pod 峰值
  fewest_available: 最少可用
  failed_requests: 失败请求
  old: 旧版本
  new: 新版本
  unready: 正在启动或终止
  over: 比赛结束。

share:
  button: 分享
  link: 本实验的链接
  copied: 链接已复制。打开它，就能重放你在这里做过的一切。
  copy: 请复制这个链接。打开它，就能重放你在这里做过的一切。
  too_large: 本实验太大，无法放进一个链接。请改从编辑器下载文件。
notice:
  dismiss: 知道了
  download: 下载保存的数据
  overwrite: 改为保存这一份
  replaying: 正在重放……
  stop: 就停在这里
  shared: 这个实验来自链接，不会影响你自己的实验。在这里的操作不会保存，如需保留请点“分享”。
  bad_link: 链接已损坏或不完整，无法打开实验。可能是复制时被截断了。
  too_large: 链接中的内容超出了实验的容量上限，因此没有打开。
  newer: 这个实验是用更新版本的本书保存的，无法在这里打开。
  bad_setup: 实验的初始化脚本失败或耗时过长，所以集群是空的。实验的文件都还在。
  differs: 保存这个实验之后，模拟器有过改动。所有文件和命令都已重放，但结果与当时不同。
  damaged: 无法读取你在本实验中保存的进度，实验已从头开始。原有数据已另行保留。
  unsaved: 浏览器的存储被禁用或已满，刷新后这里的操作将会丢失。可以点“分享”，把它保存为链接。
  other_tab: 另一个标签页在本实验中保存了不同的进度，所以这里的操作没有保存。
