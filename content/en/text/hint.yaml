Field: The error is about `{path}`.
PastedPrompt: The `{prompt}` at the start is the prompt of the terminal that this was copied from. Leave it out.
