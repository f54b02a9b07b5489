Field: The error is about `{path}`.
