Delete: Delete it
Relabel: Remove its label {label}
BadImage: Release a bad image
Restart: Restart its Pods
Undo: Undo the last rollout
Cordon: Cordon it
Uncordon: Uncordon it
Drain: Drain it
Crash: Crash its container
Hang: Hang it
Starve: Run it out of memory
Disconnect: Disconnect it
Reconnect: Reconnect it
Send: Send it requests
StopSending: Stop the requests
Stop: Stop it
Start: Start it
