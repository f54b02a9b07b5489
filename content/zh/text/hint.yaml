Field: 出错的字段是 `{path}`。
PastedPrompt: 开头的 `{prompt}` 是原终端的提示符，不是命令的一部分，请去掉。
