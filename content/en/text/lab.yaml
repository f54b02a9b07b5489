controls: Controls
reset: Reset
back: Back
step: Step
play: Play
pause: Pause
skip: Skip to settled
speed: Speed
step-count: step {it}
working: working…
rewound: rewound
settled: settled
has-settled: The cluster has settled.
break: Break something

relay: The relay of actors
api-server: API server
stopped: stopped
queued: "{it} in its queue"

cluster: Cluster
empty: Nothing runs here yet. Apply a manifest in the editor, or type `kubectl create deployment web --image=nginx:1.25 --replicas=3`
view:
  name: View
  owners: Owners
  nodes: Nodes
  table: Table
ownerless: Bare Pods
ownerless-note: no controller looks after these
no-node: On no node
revision: rev {it}
history: "Also kept:"
why: Why?
vacancy: wanted
inspect-pod: Inspect pod {it}
delete-pod: Delete pod {it}
restarts: "{it} {it|restart|restarts}"
health:
  available: Ready
  maturing: Ready
  unready: Unready
  starting: Starting
  unscheduled: Pending
  failing: Failing
  done: Done
  leaving: Stopping
countdown:
  availability: available in {it} s
  probe: probe in {it} s
  pull: pulling, {it} s
  restart: restart in {it} s
  retry: retry in {it} s
  pre-stop: preStop, {it} s left
  kill: "{it} s of grace left"
floor: floor {it}
ceiling: ceiling {it}
budget:
  name: Rollout budget
  reading: "{available} of {wanted} wanted {available|is|are} available"
  help: A filled cell is an available Pod, and a rollout keeps at least the floor of them. An outlined cell is wanted but not yet available. Together they stay within the ceiling.
traffic:
  served: "{rate}/s · {served} served"
  failed: "{it} failed"
resource:
  cpu: CPU
  memory: Memory
  help: What the node's Pods have requested, of what it can give
table:
  name: Name
  kind: Kind
  state: State
  node: Node
  actions: Delete
  more: "And {it} more {it|Pod|Pods}. `kubectl get pods` lists them all."

reasoning: Reasoning
no-step: Nobody has acted yet
invitation: Change something, then press Step. Each step shows who acted, what it saw, what it worked out and what it did.
saw: It saw
worked-out: It worked out
rule: Its rule
did: It did
decisions: Decision
stride:
  label: Stop at
  change: each change
  any: every look
you: You
command:
  saw: A request from the command that you ran.
  rule: The API server only checks and stores. It starts nothing, and tells whoever is watching.
  added: Stored the new {it}.
  modified: Stored a change to {it}.
  marked: Marked {it} for deletion.
  deleted: Removed {it}.
  more: And {it} more.

chart:
  name: Pods over time
  caption: "{it}: solid is available, pale is wanted"
  empty: Drag to rewind
  outages: ", red is failed requests"
  scrubber: Time
  help: Drag to rewind. Quiet stretches are squeezed.

panel:
  name: Tools
  editor: Editor
  log: History
  events: Events
  inspector: Details
  close: Close the panel
no-events: No events.
log:
  actor: Filter by actor
  anyone: Every actor
  object: Filter by object
  go: Go to this moment
  empty: Nothing yet.
inspector:
  yaml: YAML
  events: Its events
  logs: Logs
  gone: It does not exist at this moment.
  no-thought: No controller has had anything to say about it.
  queued: Has `{it}` in its queue, and has not looked at it yet.
  stopped: Has `{it}` in its queue, but is stopped.
  no-logs: Nothing logged.
  changed: What step {it} changed
  whole: The whole object

terminal:
  section: Shell
  first: Shell
  name: Terminal
  output: Terminal output
  add: New shell
  keys: Tab completes · Esc then Tab leaves · ↑ recalls · Ctrl-C interrupts
  running: Running `{it}`
  busy: Running
  paused: "{it}. Time stands still until you press Play or Step."
  queued: waits for the command above
  enlarge: Enlarge
  interrupt: Ctrl-C
  cut: Earlier output is not shown. Pipe it through head or grep.
hint: Hint
line: line {it}

editor:
  name: YAML editor, {it}
  keys: F1 explains a field · Ctrl-Enter applies · Esc then Tab leaves
  apply: Apply
  cancel: Cancel
  difference: Diff
  unchanged: The cluster already matches this file.
  new: New file
  open: Open a file
  download: Download this file
  too-large: "{it} is larger than the limit of 1 MB."
