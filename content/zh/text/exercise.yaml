exercise: 练习
question: 思考题
goals: 目标
throughout: 全程
paper:
  about: 这是本书的文字版，附有每条命令的输出。实验和练习所用的集群请在交互版中运行。
  solutions: 提示与解答
in_field: "`{field}`：{text}"
on_seed: 种子为 {seed} 时：{text}
comparison: 期望：{expected}；实际：{text}。
broken: 开始后第 {seconds} 秒被打破。{text}
unsteady: 现在成立，但 {seconds} 秒内就不再成立。{text}
unmet: 目标 {goal}：{text}
expected:
  Equals: "`{value}`"
  Empty: 空
  NotEquals: 不是 `{value}`
  NotEmpty: 非空
  AtLeast: 至少为 {value}
  AtMost: 至多为 {value}
  Contains: 包含 `{value}`
  Lacks: 不包含 `{value}`
  Matches: 匹配 `{value}`
  Unchanged: 保持为 `{value}`
seen:
  Value: "`{value}`"
  Nothing: 空
  FailedRequests: "{count} 个请求失败"
  Missing: 找不到 `{object}`。
  NoneFound: 找不到符合条件的 `{resource}`。
  NoTraffic: 没有流量发往 `{service}`。
  Failed: 检查命令的退出码为 {status}：`{output}`
  FailedSilently: 检查命令的退出码为 {status}。
  Stuck: 检查命令没有结束：{reason}。
  TooMuchOutput: 检查命令的输出超过了 {kibibytes} KiB 的上限。
  TooCostly: 集群过于繁忙，无法在模拟器的限额内完成这项检查。
note:
  OtherEdition: 这份结果出自本练习的另一个版本。
  OtherOutcome: 重放得到的最终状态与文件中记录的不同。
flaw:
  TooLarge: 超出了 {kibibytes} KiB 的上限。
  TooMany: 最多只能有 {most} 项。
  NotUtf8: 请把文件保存为 UTF-8 编码。
  Version: 文件的版本是 {found}，当前发行版只能读取版本 1。
  Missing: 缺少 `{field}` 字段。
  Unknown: 这里没有 `{field}` 字段。可用的字段有：{known}。
  Misplaced: "`{field}` 不能与 `{beside}` 一起使用。"
  WantsText: 这里应为文本。如果它以 `{` 或 `[` 开头，或含有冒号加空格，请加上引号。
  WantsQuotes: 请加上引号，否则 YAML 会把它当作数字或布尔值。
  WantsList: 这里应为列表。
  WantsMap: 这里应为由字段组成的映射。
  WantsFlag: 这里应为 `true` 或 `false`。
  WantsNumber: 这里应为 {least} 到 {most} 之间的整数。
  WantsQuantity: 这里应为数字，或 `500m`、`64Mi` 这样的量值。
  WantsOneOf: 这里只能是：{choices}。
  WantsId: id 由 1 到 63 个小写字母、数字和连字符组成。
  WantsLanguage: "`{code}` 不是 `en`、`zh` 这样的语言代码。含有冒号的文本，以及花括号内含有逗号的文本，需要加引号。"
  WantsValues: "这里应为取值列表，或 `{from: 3, to: 6}` 这样的范围。"
  WantsCondition: 这里应为 JSONPath 加取值，例如 `.status.phase=Running`。
  WantsSim: 这里应为某条 `sim` 命令开头的几个词，例如 `sim node add`。
  WantsExpectation: 请用 `equals`、`atLeast` 等字段写明期望值。
  Malformed: "{reason}"
  NoSuchValue: "`{expression}` 既不是 `vary` 中的名称，也不是由其中的整数组成的算式。"
  NothingToDo: 练习至少要有一个目标或一道题目。
  OneMeasure: 每个目标必须有且只有以下字段之一：{measures}。
  OneRightChoice: 一道题至少要有两个不同的选项，且恰好有一个正确。
  RunThroughout: 脚本无法全程检查。请改用 `get`、`count` 或 `failedRequests`。
  Setup: 初始化脚本没有执行完：{reason}
  BrokenAtStart: 读者还没动手，目标 {goal} 就已被打破。{finding}
  CostlyGoals: 判定这些目标所需的步骤超出了模拟器的上限。请缩短其中的脚本，或减少 Pod 的数量。
  SolvesItself: 读者什么都不做，目标就全部达成了。
  CommandFails: "`{command}` 执行失败：{output}"
  CommandHangs: 模拟时间过去一天，`{command}` 仍未结束。
  TooMuchWork: 这次运行超出了 {most} 次步骤与写入的上限。
  Unsolved: 参考解法没有达成目标 {goal}。{finding}
  WrongPasses: 这个错误做法达成了全部目标。
  WrongMeets: 这个错误做法本应无法达成目标 {goal}，却达成了。
  Unmeasured: 无法运行这道预测题。{reason}
  NotAChoice: 实验得出的答案是 `{seen}`，不在选项之中。
  NotASite: 构建好的站点不完整，或来自另一个发行版：缺少 `{lacking}`。
  NotAResult: 这不是结果文件。
  OutOfRange: 结果中的输入超过了 {inputs} 条，或含有任何运行都到不了的时间。
  OtherExercise: 这是 `{found}` 的结果，而不是 `{wanted}` 的。
  OtherSeed: 这份结果的种子是 {found}，而练习把种子固定为 {wanted}。
