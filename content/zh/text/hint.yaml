Field: 出错的字段是 `{path}`。

Backslash: 双引号中的反斜杠表示转义。要表示反斜杠本身，请写成 `\\`，或者改用单引号。
ColonInValue: 冒号后跟空格会被当作新字段。如果它是值的一部分，请给整个值加上引号。
ControlCharacter: 这里有一个不可见的控制字符。请删掉它，或把文件另存为 UTF-8。
CurlyQuotes: 弯引号（中文引号）会被当作文本的一部分。请改用半角直引号 `"` 或 `'`。
DuplicateKey: '`{key}` 在这里出现了两次，只有最后一个生效。同一文件中的两个对象之间要用单独一行 `---` 隔开。'
FullWidth: '`{found}` 是全角字符，YAML 只把它当作普通文本。请切换到英文输入，改成半角的 `{wanted}`。'
FullWidthSpace: 这里是全角空格，YAML 会把它当作文本的一部分。请换成半角空格。
Indentation: 这一行或上一行的缩进不对。同一对象的字段要从同一列开始；列表项的字段要与 `- ` 之后的第一个字母对齐。
Json: 这不是合法的 JSON。请检查此处之前的引号、逗号和括号。
MissingColon: 如果 `{key}` 是字段名，后面要跟一个冒号和一个空格。
MissingSpace: '`{after}` 后面要加一个空格，否则 YAML 会把它和后面的内容当成一个词。'
NoBreakSpace: 这个字符看着像空格，其实是不换行空格，多半是从网页复制来的。请换成普通空格。
NotUtf8: 这里有字符无法识别，文件可能用了 GBK 等其他编码。请另存为 UTF-8。
NotYaml: 这一行像是随清单一起复制来的命令或页面标记。请删掉它。
QuoteInQuotes: 引号中的文本在此之前已经结束。如果文本里要用引号，外层请改用另一种引号。
Separator: 分隔两个文档的那一行只能是 `---`，不能有其他内容。
SlashComment: '`//` 不是注释。YAML 的注释以 `#` 开头，JSON 则不支持注释。'
SpecialCharacter: '`{character}` 在这里有特殊含义。请给这个值加上引号。'
Syntax: YAML 从这里起无法解析。请检查这一行和上一行。
Tab: 这一行用了 Tab 缩进。YAML 只允许用空格缩进。
Template: 这像是 Helm Chart 等模板中的占位符。kubectl 不会替换它，请直接写出具体的值。
TooDeep: 模拟器最多读取 {levels} 层嵌套。
TooLarge: 模拟器最多读取 {mebibytes} MiB 的文件。
TooManyAliases: 这个文件中的别名展开后太大，超出了模拟器的上限。
UnclosedBracket: 从这里开始的括号没有闭合，或者其中各项之间少了逗号。
UnclosedQuote: 从这里开始的引号没有闭合。

BelongsHigher: '`{field}` 应当放在更外层，与 `{beside}` 同级。'
BelongsLower: '`{field}` 应当放在更里层，位于 `{under}` 之下。'
KindSpelling: kind 应写作 `{kind}`，拼写和大小写都要一致。
Misspelt: 这里没有 `{field}` 字段。是不是想写 `{nearest}`？
NeedlessDash: '`{field}` 中应当写 `名称: 值`，这里却写成了列表。请去掉多余的 `-`。'
NeedlessQuotes: 加了引号就成了字符串。请去掉引号，直接写 `{value}`。
NotAnObject: 这个文档不是一个对象。清单应以 `apiVersion` 和 `kind` 开头，字段名后面要跟冒号和空格。
NotBase64: 这个值必须经过 base64 编码。要在 Secret 中直接写明文，请放在 `stringData` 下。
NotQuantity: 资源数量由数字和可选的单位组成，中间没有空格，例如 `2`、`500m`、`128Mi` 或 `1G`。
RemovedVersion: Kubernetes 从 {release} 起不再提供 `{removed}` 版本的 {kind}。请改用 `{current}`。
SizeUnit: Kubernetes 不认识 `{found}` 中的单位。是不是想写 `{meant}`？
UnknownField: '{owner} 没有 `{field}` 字段。可以用 `kubectl explain` 查看有哪些字段。'
UnquotedBoolean: 不加引号时，YAML 会把 `yes`、`no`、`on`、`off`、`y`、`n`、`true` 和 `false` 读成布尔值。这里需要字符串，请加上引号。
UnquotedNumber: 不加引号时，YAML 会把它读成数字。这里需要字符串，请加上引号。
WantsBoolean: '`{field}` 只能是 `true` 或 `false`。'
WantsInteger: '`{field}` 应当是整数，不带单位，且不能超出其类型的范围。'
WantsList: '`{field}` 应当是列表，每一项以 `- ` 开头。'
WantsMap: '`{field}` 中应当写 `名称: 值`，这里却只有一个值。'
WantsText: '`{field}` 中应当写一个字符串，这里却写成了列表。'
WithoutEffect: '`{path}` 会被保存，但在这个模拟器里不起作用；在真实集群中它是有效的。'
WrongVersion: '{kind} 的 `apiVersion` 是 `{current}`。'

PatchIsList: 由一组操作构成的补丁要加上 `--type=json`。
PatchStep: 补丁的第 {step} 个操作 `{action}` 无法执行。请对照 `kubectl get -o json` 的输出检查它的路径。

PastedPrompt: 开头的 `{prompt}` 是原终端的提示符，不是命令的一部分，请去掉。
Lookalike: '`{word}` 中的 `{found}` 只是看起来像 `{wanted}`。网页和输入法常会这样替换字符，请重新输入。'
NotSimulated: 真实集群支持 {kind}，但这里没有模拟它。文件中的其他对象不受影响。
