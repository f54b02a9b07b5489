Input: Waiting for standard input
Rollout: Waiting for the rollout of `{object}` to finish
Deletion: Waiting for `{object}` to be gone
Condition: Waiting until `{object}` meets `{condition}`
Changes: Watching `{resource}` for changes
Logs: Following the log of `{pod}`
Prompt: You are in a shell in `{pod}`. Type `exit` to leave
Container: Waiting for the container in `{pod}`
Editor: Waiting for you to save or cancel in the editor
Descriptions: Fetching the descriptions of the fields
