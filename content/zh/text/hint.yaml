Field: 出错的字段是 `{path}`。
