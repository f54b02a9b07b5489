Delete: Delete it
Relabel: Remove its label {label}
BadImage: Release a bad image
Restart: Restart its Pods
Undo: Undo the last rollout
Cordon: Cordon it
Uncordon: Uncordon it
Drain: Drain it
