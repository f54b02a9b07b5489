NoRoom:
  saw: 这个 Pod 自己指定了 `{node}`，没有经过调度器的检查。
  math: |
    {requested} :: 它请求的 `{resource}`
    {used} :: 节点上已被请求的量
    {capacity} :: 节点的总量
  did: 拒绝了它。Pod 变为 `Failed`，不会换一个节点重试。
Misplaced:
  saw: 这个 Pod 自己指定了 `{node}`，但不符合那里的规则：{why}。
  rule: kubelet 接收 Pod 之前，会重做调度器的一部分检查。
  did: 拒绝了它。Pod 变为 `Failed`。
MountFailed:
  saw: 卷 `{volume}` 无法就位：`{error}`。
  rule: 所有卷都挂载好之后，容器才会启动。
  did: 让 Pod 继续等待，{retry} 秒后重试。
Mounted:
  saw: Pod 的卷所需的对象现在都有了。
  rule: 先挂载卷，再启动容器。
  did: 挂载了这些卷。
VolumeRefreshed:
  saw: 卷 `{volume}` 的来源变了。
  rule: 挂载的文件会在一分钟左右跟上来源；环境变量和 `subPath` 挂载不会更新。
  did: 重写了文件，没有重启容器。

Pull:
  saw: 容器 `{container}` 需要 `{image}`，而 `{node}` 上没有。
  rule: 每个节点各自保存一份镜像。
  did: 开始拉取镜像。
PullAlways:
  saw: 容器 `{container}` 需要 `{image}`，它的 `imagePullPolicy` 是 `Always`。
  rule: 标签可能被指向别的镜像，所以每次启动都要询问镜像仓库。
  did: 开始拉取镜像。
Cached:
  saw: 容器 `{container}` 需要 `{image}`，`{node}` 上已经有了。
  rule: "`imagePullPolicy: {policy}` 表示直接使用节点上的镜像，不询问镜像仓库。"
  did: 开始启动容器。
PullFailed:
  saw: 镜像仓库没有给出 `{image}`：`{error}`。
  math: |
    {back_off} 秒 :: 下次拉取前至少等待的时间，逐次翻倍，最长 300 秒
    {retry} 秒 :: kubelet 复查的间隔
  did: 报告 `ErrImagePull`。它会一直重试。
PullBackOff:
  saw: 上一次拉取 `{image}` 失败了。
  math: |
    {waited} 秒 :: 距上一次拉取
    {back_off} 秒 :: 回退时间
  did: 暂不拉取，报告 `ImagePullBackOff`。
CannotCreate:
  saw: 无法创建容器 `{container}`：`{error}`。
  rule: kubelet 改不了规约，只能重试。
  did: 报告 `{reason}`，{retry} 秒后重试。

StartedInit:
  saw: 轮到 Init 容器 `{container}` 了。
  rule: Init 容器逐个运行，前一个成功之后，下一个容器才会启动。
  did: 启动了它。
Started:
  saw: "`{container}` 的镜像已在节点上。"
  rule: "{probed|它配置了探针，探测通过之前不算就绪。|没有就绪探针，容器一运行就算就绪。}"
  did: 启动了容器。
Restarted:
  saw: 容器 `{container}` 该重新运行了。
  rule: 重启不换 Pod，名称、UID、地址和卷都不变；卷以外的文件会丢失。
  did: 重新启动了它。`RESTARTS` 现在是 {restarts}。
PostStartDone:
  saw: "`{container}` 的 `postStart` 回调结束了。"
  rule: 回调结束之前，容器不会被报告为运行中。
  did: 报告容器正在运行。
HookFailed:
  saw: "`{container}` 的 `{hook}` 回调失败：`{error}`。"
  rule: 回调不会重试。
  did: 接着停止容器。
ImageChanged:
  saw: 容器 `{container}` 运行的是 `{old}`，而 Pod 现在要求 `{new}`。
  rule: 运行中的 Pod 只有少数字段可以修改，镜像是其中之一。
  did: 开始停止容器，随后在同一个 Pod 里重启。

InitDone:
  saw: Init 容器 `{container}` 以退出码 0 结束。
  rule: 成功结束的 Init 容器不会再运行。
  did: 转向下一个容器。
OutOfMemory:
  saw: 容器 `{container}` 要用的内存超过了允许的 {limit}。
  rule: CPU 不够，容器只是变慢；内存不够，容器会被杀死。
  did: 记录 `OOMKilled`，退出码 137。
Exited:
  saw: 容器 `{container}` 以退出码 {code} 结束。
  rule: "按 `restartPolicy: {policy}`，它要再次运行：第一次立即重启，之后等待时间逐次加长。"
  did: 将它标记为未就绪，准备在同一个 Pod 里重启。
Finished:
  saw: 容器 `{container}` 以退出码 {code} 结束。
  rule: "按 `restartPolicy: {policy}`，这次退出之后不再重启。"
  did: 记录了退出状态，容器保持停止。
CrashBackOff:
  saw: 容器 `{container}` 重启 {restarts} 次之后又停止了。
  math: |
    {back_off} 秒 :: 回退时间，从 10 秒起逐次翻倍，最长 300 秒
    {retry} 秒 :: kubelet 复查的间隔
    {left} 秒 :: 距回退结束后的第一次复查
  did: 暂缓重启。这段等待就是 `CrashLoopBackOff`。

StartupPassed:
  saw: "`{container}` 启动 {seconds} 秒后，启动探针通过了。"
  rule: 其他探针都要等它通过；通过之后，它不再运行。
  did: 开始执行就绪探针和存活探针（如果有）。
Ready:
  saw: "`{container}` 的就绪探针{threshold|通过了|连续通过的次数够了}。"
  rule: 所有容器都就绪，Pod 才就绪；只有就绪的 Pod 才会收到 Service 的流量。
  did: 将容器标记为就绪。
ProbeFailed:
  saw: "`{container}` 的 `{probe}` 失败：`{error}`。"
  math: |
    {failures} :: 连续失败的次数
    {threshold} :: `failureThreshold`
  did: 记下这次失败，暂不处理。
Unready:
  saw: "`{container}` 的就绪探针失败：`{error}`。"
  math: |
    {threshold} :: 连续失败的次数，达到了 `failureThreshold`
    {period} 秒 :: 探测间隔
  did: 将容器标记为未就绪，不重启它。
StillUnready:
  saw: "`{container}` 的就绪探针失败：`{error}`。"
  rule: 就绪探针失败只会挡住流量，不会重启容器。
  did: 保持未就绪，{period} 秒后再探测。
ProbeKills:
  saw: "`{container}` 的 `{probe}` 失败：`{error}`。"
  math: |
    {threshold} :: 连续失败的次数，达到了 `failureThreshold`
    {threshold} × {period} 秒 = {budget} 秒 :: 探针大约能容忍多久的失败
  did: 开始停止容器。
ProbeBroken:
  saw: "`{container}` 的 `{probe}` 引用了容器没有声明的端口名：`{error}`。"
  rule: 无法执行的探针既不算通过，也不算失败。
  did: 记录了这个错误。
GateClosed:
  saw: 所有容器都已就绪，但状况 `{gate}` 不是 `True`。
  rule: 就绪态门控也都满足，Pod 才就绪。这些状况要由 kubelet 以外的组件来设置。
  did: 让 Pod 保持未就绪。

Deleted:
  saw: Pod 带上了 `deletionTimestamp`。
  rule: 它的容器共有 {grace} 秒，用来执行 `preStop` 回调和处理 SIGTERM。
  did: 开始停止 Pod。
Vanished:
  saw: API 服务器没有等容器停止，就注销了这个 Pod。
  rule: 删掉对象并不会结束进程，它们仍有最多 {grace} 秒。
  did: 开始停止这些容器。
DeadlineExceeded:
  saw: Pod 已在节点上存在了 {seconds} 秒。
  rule: 这正是它的 `activeDeadlineSeconds`。
  did: 开始停止它，它将变为 `Failed`。
PreStop:
  saw: 容器 `{container}` 有 `preStop` 回调。
  rule: SIGTERM 要等回调结束才发出，回调的耗时计入 {grace} 秒的宽限期。
  did: 开始执行回调，其间容器照常运行。
Sigterm:
  saw: 容器 `{container}` 必须停止。
  math: |
    {grace} 秒 :: 宽限期
    {used} 秒 :: 已经用掉的时间
    {left} 秒 :: 距 SIGKILL，至少留 2 秒
  did: 向它的 1 号进程发送 SIGTERM。
Sigkill:
  saw: 过了 {grace} 秒，容器 `{container}` 仍在运行。
  rule: 1 号进程如果没有处理 SIGTERM，就会忽略它；SIGKILL 则无法忽略。
  did: 发送 SIGKILL。
Stopped:
  saw: 容器 `{container}` 已停止，退出码是 {code}。
  rule: 0 表示正常退出；137 是 128 + 9，9 是 SIGKILL 的编号。
  did: 记录了退出状态。
Concluded:
  saw: Pod 的容器都不会再运行了。
  rule: 所有容器都以退出码 0 结束，Pod 才算成功。
  did: 释放了它的地址和卷。它的阶段是 `{phase}`。
Removed:
  saw: 被删除的 Pod 在节点上已没有任何残留。
  rule: kubelet 确认这一点之前，对象会一直保留。
  did: 从 API 服务器中移除了这个 Pod。
HeldByFinalizers:
  saw: 被删除的 Pod 在节点上已没有残留，但它还带有 Finalizer：`{finalizers}`。
  rule: 最后一个 Finalizer 被去掉之前，对象会一直保留。
  did: 确认容器已停止，剩下的交给 Finalizer 的所有者。

Reported:
  saw: Pod 的状态与节点上的实际情况不一致了。
  rule: 容器的状态以 kubelet 为准。
  did: 重新写入了状态。
CutOff:
  saw: "`{node}` 连不上 API 服务器。"
  rule: 它的容器照常运行，但它收不到变更，也报告不了状态。
  did: 按最后得知的情况继续工作。
