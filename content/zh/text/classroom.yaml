at_line: 第 {line} 行：{text}
start: 开始
continue: 继续
go_to_lab: 前往实验
solved: 已完成。
goals_met: 已达成 {some}/{all} 个目标
goal_broken: 有目标已被破坏。请后退到那之前，或者重置。
questions_left: 还需答对问题。
watching: 正在回放参考解法，你自己的进度不受影响。
finding: 查看检查结果
mend: 请后退到那之前，或者重新开始。

goal:
  waiting: 尚未检查：
  met: 已达成：
  unmet: 未达成：
  broken: 已破坏：
  unsteady: 不稳定：

hint: 提示
next_hint: 下一条提示
no_more_hints: 没有更多提示
hint_of: 提示 {some}/{all}
watch: 参考解法
solution: 参考解法
back_to_work: 回到我的实验
start_over: 重新开始
hand_in: 提交…
about_result: 结果文件包含你的命令、文件和答案，以及你是否看过提示或参考解法。老师会回放它来评分。
your_name: 你的姓名
download: 下载结果文件
on_paper: 全书单页版，适合打印
one_file: 下载单文件版

warning:
  unsaved: 浏览器的存储已被禁用或已满，刷新后进度会丢失。请到进度页面导出。
  damaged: 部分已保存的进度无法读取，已另行保留。从进度页面导出的文件会包含它。

progress:
  title: 学习进度
  intro: 进度只保存在你的浏览器里，不会发送到任何地方。要把答案和成绩带到另一个浏览器，请在这里导出，再到那边导入。
  exercises: 道练习已完成
  questions: 道问题答对
  question: 问题 {number}
  export: 导出
  import: 导入
  reset: 重置…
  reset_what: 重置“{chapter}”
  sure: 要清除本章的答案、成绩和练习记录吗？
  forget: 清除
  keep: 保留

embed:
  too_long: 操作记录太长，学习平台存不下。成绩已保存，但下次打开时需要从头开始。可以用“提交”留一份副本。
  not_taken: 学习平台没有接受你的成绩。请用“提交”留一份副本。
  not_resumed: 无法读取学习平台保存的记录，只好从头开始。平台上已有的成绩不受影响。
  task: 任务
  figure: 图示

instructors:
  title: 教师指南
  intro: 这里的一切都在浏览器中运行。你和学生都不需要部署服务器，也不需要注册账号。
  builder: 搭好一个集群，写下要达成的目标，就能得到链接、单个 HTML 文件或 SCORM 包。
  grading: 回放全班提交的结果文件，把成绩导出为表格。
  embed: 嵌入本书的内容
  about_embed: 嵌入的页面会向 Canvas 报告高度，练习会通过 SPLICE 协议报告成绩和状态。
  what: 要嵌入的内容
  exercises: 练习
  labs: 实验
  figures: 图示

snippet:
  theme: 主题
  auto: 跟随读者的设置
  light: 浅色
  dark: 深色
  link: 链接
  iframe: 粘贴到网页中
  copy_link: 复制链接
  copy_iframe: 复制 iframe
  visit: 在新标签页中打开
  from_file: 你打开的是本机上的文件，这些网址只在本机有效。要生成给别人用的网址，请使用部署在网站上的版本。

builder:
  title: 编写练习
  intro: 一共五步，边做边用旁边的实验。草稿保存在当前浏览器中。
  unsaved: 浏览器的存储已被禁用或已满，刷新后草稿会丢失。请复制或下载练习文件。
  open: 打开文件
  new: 新建草稿
  describe: 说明任务
  name: 标题
  id: 标识，用作文件名
  brief: 任务说明（Markdown）
  set_up: 布置初始状态
  about_start: 在实验中把集群布置成学生一开始应看到的样子，然后捕获。失败的命令和只读命令不会被记录。
  capture: 捕获为初始状态
  workbench: 显示布置用的实验
  setup: 初始化脚本
  files: 文件：
  goals: 添加目标
  about_goals: 目标只看集群的状态，不看输入了什么，所以任何可行的做法都能通过。
  goal_title: 学生看到的描述
  measure: 检查
  get: 对象的字段
  count: 对象的数量
  run: 命令的输出
  failedRequests: 失败的请求数
  target: 对象、命令或 Service
  selector: 标签（可选）
  jsonpath: JSONPath
  expect: 期望
  equals: 等于
  notEquals: 不等于
  atLeast: 至少
  atMost: 至多
  contains: 包含
  lacks: 不包含
  matches: 匹配正则
  unchanged: 保持不变
  value: 值
  when: 何时
  end: 最终
  throughout: 全程
  add_goal: 添加目标
  remove: 删除
  solve: 自己做一遍
  about_solve: 以学生的视角预览练习，在实验中完成它，再把操作记录下来。再次预览，还可以记录一种不应通过的错误做法。
  preview: 预览
  record_solution: 记录为参考解法
  record_wrong: 记录为错误做法
  solution: 参考解法脚本
  wrong: 错误做法
  add_hint: 添加提示
  hint: 提示
  explanation: 讲解，完成后显示
  leave: 导出
  about_file: 这个文件就是完整的练习。表单里没有的内容，如问题、随机数值、节点、镜像或第二种语言，可以直接在这里添加。修改表单会重写文件，注释不会保留。
  source: 练习文件
  check: 检查
  save_file: 下载练习文件
  save_page: 单个 HTML 文件
  save_scorm: SCORM 1.2 压缩包

grading:
  title: 批改结果
  intro: 每个结果文件都会在你的电脑上回放并重新评判。回放能证明解法有效，但不能证明是谁做的。
  exercise: 练习
  built_in: 本书的练习
  choose: 请选择…
  own: 或打开你自己的文件
  results: 结果文件
  add: 添加结果文件
  drop: 也可以把文件拖到本页
  file: 文件
  student: 学生
  score: 得分
  help: 使用的帮助
  notes: 备注
  csv: 下载 CSV
  clear: 清空

phrase:
  exercise_new: 未开始
  exercise_tried: 进行中
  exercise_done: 已完成
  question_new: 未作答
  question_tried: 答错
  question_done: 答对
  too_large: "{name} 超过了 4 MiB 的上限。"
  not_progress: 这不是进度文件，未做任何更改。
  newer_progress: 这个文件来自本书更新的版本，未做任何更改。
  imported: 已导入 {taken} 项；{kept} 项本地成绩不低于它，保持不变；{skipped} 项已损坏或不属于本书。
  no_exercise: 无法加载该练习，请检查网址和网络连接。
  bad_race: 比赛的副本数为 1 到 {replicas}，策略最多 {lanes} 个，例如 1/0,Recreate。
  copied: 已复制。
  copy_by_hand: 本页无法使用剪贴板。文字已选中，请手动复制。
  nothing_done: 实验中还没有任何改动。
  preview_first: 请先预览练习，并在它的实验中操作。
  replace_draft: 要替换当前的草稿吗？
  captured: 已捕获。脚本可以继续修改。
  recorded: 已记录。脚本可以继续修改。
  checking: 正在检查…
  checked: 检查通过：初始状态未达成目标，参考解法在所试的每个种子下都能通过，错误做法都不能通过。
  grading_against: 按 `{id}` 评分。
  choose_exercise: 请选择这些结果对应的练习。
  graded: 已批改 {done}/{all}。
  hints_used: 提示：{count}
  saw_solution: 看过参考解法
