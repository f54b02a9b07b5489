anti-affinity:
  en:
    name: Pod anti-affinity
    meaning: A rule that keeps a Pod away from the node, or the zone, of Pods with certain labels.
  zh:
    name: Pod 反亲和性
    meaning: 一种调度规则，让 Pod 避开带有某些标签的 Pod 所在的节点或可用区。
api-server:
  en:
    name: API server
    meaning: The one door to a cluster. It checks each request, stores the object, and tells whoever is watching. It runs nothing itself.
  zh:
    name: API 服务器
    meaning: 集群唯一的入口。它校验请求、保存对象，并通知正在监视的各方，自己不运行任何工作负载。
autoscaler:
  en:
    name: HorizontalPodAutoscaler
    meaning: An object whose controller sets a workload's replicas from a measurement, such as its Pods' CPU use. HPA for short.
  zh:
    name: Pod 水平自动扩缩器（HPA）
    meaning: 根据 CPU 用量等指标，自动调整工作负载副本数的对象。
available:
  en:
    name: Available
    meaning: A Pod is available once it has been ready for minReadySeconds. That is 0 by default, so ready and available usually coincide.
  zh:
    name: 可用
    meaning: Pod 持续就绪达到 minReadySeconds 秒后才算可用。该值默认为 0，所以就绪和可用通常是一回事。
bare-pod:
  en:
    name: Bare Pod
    meaning: A Pod that no controller owns. Nothing replaces it when it is gone.
  zh:
    name: 裸 Pod
    meaning: 不归任何控制器所有的 Pod。它消失之后，没有谁会补上。
canary:
  en:
    name: Canary
    meaning: A few Pods of a new version that take a small share of real traffic, while the old version serves the rest.
  zh:
    name: 金丝雀发布
    meaning: 先用少量新版本的 Pod 承接一小部分真实流量，其余流量仍由旧版本处理。
claim:
  en:
    name: PersistentVolumeClaim
    meaning: A request for storage, which a Pod mounts by name. It is bound to a volume, and outlives the Pods that use it.
  zh:
    name: 持久卷申领（PVC）
    meaning: 一份存储申请，Pod 按名字挂载它。它绑定到一个持久卷，不会随使用它的 Pod 一起消失。
condition:
  en:
    name: Condition
    meaning: An entry in an object's status that answers one question with True, False or Unknown, and gives a reason.
  zh:
    name: 状况
    meaning: 对象 status 中的一条记录，用 True、False 或 Unknown 回答一个问题，并给出原因。
configmap:
  en:
    name: ConfigMap
    meaning: An object that holds settings, which a Pod can read as environment variables or as files.
  zh:
    name: ConfigMap
    meaning: 保存配置的对象。Pod 可以把其中的内容当作环境变量或文件来读取。
context:
  en:
    name: Context
    meaning: A named choice of cluster, user and default namespace, kept in your kubeconfig file. It decides where a kubectl command goes.
  zh:
    name: 上下文
    meaning: 保存在 kubeconfig 文件里的一组配置，包括集群、用户和默认命名空间。它决定 kubectl 命令发往何处。
controller:
  en:
    name: Controller
    meaning: A loop that compares what was asked for with what exists, and acts to close the gap.
  zh:
    name: 控制器
    meaning: 一个不断运行的循环：比较期望状态和实际状态，再动手缩小两者的差距。
controller-revision:
  en:
    name: ControllerRevision
    meaning: A stored copy of one version of a StatefulSet's or a DaemonSet's template. It runs nothing, and is what a rollback goes back to.
  zh:
    name: ControllerRevision
    meaning: StatefulSet 或 DaemonSet 某一版模板的存档。它本身不运行任何东西，回滚时恢复的就是它。
cordon:
  en:
    name: Cordon
    meaning: To mark a node as unschedulable. It gets no new Pods, and keeps those that it has.
  zh:
    name: 封锁
    meaning: 把节点标记为不可调度。它不再接收新 Pod，已有的 Pod 不受影响。
cronjob:
  en:
    name: CronJob
    meaning: An object that creates a Job at each time on a schedule.
  zh:
    name: CronJob
    meaning: 按时间表定时创建 Job 的对象。
daemonset:
  en:
    name: DaemonSet
    meaning: An object that asks for one Pod on every node that its template allows. It has no number of replicas.
  zh:
    name: DaemonSet
    meaning: 要求在模板允许的每个节点上各运行一个 Pod 的对象。它没有副本数。
deployment:
  en:
    name: Deployment
    meaning: An object that asks for a number of Pods of one version. It keeps a ReplicaSet for each version, and moves Pods between them.
  zh:
    name: Deployment
    meaning: 声明某个版本要运行多少个 Pod 的对象。它为每个版本保留一个 ReplicaSet，并在它们之间调配副本数。
drain:
  en:
    name: Drain
    meaning: To cordon a node and evict its Pods, so that it can be taken out of service.
  zh:
    name: 腾空
    meaning: 封锁节点并驱逐其上的 Pod，以便让它停止服务。
endpoints:
  en:
    name: Endpoints
    meaning: The addresses of the Pods that a Service selects, each marked as ready or not. They are kept in EndpointSlice objects.
  zh:
    name: 端点
    meaning: Service 选中的各个 Pod 的地址，以及它们是否就绪。端点记录在 EndpointSlice 对象里。
etcd:
  en:
    name: etcd
    meaning: The database in which the API server keeps every object.
  zh:
    name: etcd
    meaning: API 服务器用来保存所有对象的数据库。
event:
  en:
    name: Event
    meaning: A short note that a component leaves about an object, saying what it did or why it could not. It is kept for an hour by default.
  zh:
    name: 事件
    meaning: 组件针对某个对象留下的简短记录，说明做了什么，或者为什么没做成。默认保留一小时。
eviction:
  en:
    name: Eviction
    meaning: A request to delete a Pod that the API server grants only if its disruption budget allows. Taints and a kubelet short of memory also evict Pods, without asking.
  zh:
    name: 驱逐
    meaning: 一种删除 Pod 的请求，只有干扰预算允许时，API 服务器才会批准。污点和内存不足的 kubelet 也会驱逐 Pod，但不会事先询问。
finalizer:
  en:
    name: Finalizer
    meaning: A name in an object's metadata that keeps it from being removed until some controller has cleaned up and taken the name off.
  zh:
    name: Finalizer
    meaning: 写在对象元数据里的一个名字。在相应的控制器完成清理并去掉这个名字之前，对象不会被移除。
garbage-collector:
  en:
    name: Garbage collector
    meaning: The controller that deletes objects whose owners are all gone.
  zh:
    name: 垃圾收集器
    meaning: 一个控制器，负责删除那些属主都已不存在的对象。
grace-period:
  en:
    name: Grace period
    meaning: The time that a Pod has for its preStop hook and its own shutdown before it is killed. It is 30 seconds by default.
  zh:
    name: 宽限期
    meaning: Pod 被强行杀掉之前，留给 preStop 回调和程序自行退出的时间，默认为 30 秒。
headless-service:
  en:
    name: Headless Service
    meaning: A Service with no cluster IP. Its DNS name gives the addresses of its Pods, and a StatefulSet's Pods each get a name under it.
  zh:
    name: 无头 Service
    meaning: 没有集群 IP 的 Service。它的域名直接解析为各个 Pod 的地址，StatefulSet 的每个 Pod 还会在它之下得到自己的域名。
job:
  en:
    name: Job
    meaning: An object that runs Pods until a number of them have succeeded, or until it gives up.
  zh:
    name: Job
    meaning: 不断运行 Pod，直到成功的数量达标或者放弃为止的对象。
kubelet:
  en:
    name: kubelet
    meaning: The agent on each node. It starts the containers of that node's Pods, probes them, and restarts them when they exit.
  zh:
    name: kubelet
    meaning: 每个节点上的代理程序，负责启动本节点上各个 Pod 的容器，探测它们的状态，并在容器退出后将其重启。
label:
  en:
    name: Label
    meaning: A key and a value on an object, by which selectors find it.
  zh:
    name: 标签
    meaning: 贴在对象上的键值对，选择算符靠它来查找对象。
level-triggered:
  en:
    name: Level-triggered
    meaning: Acting on how things stand now, rather than on the changes that led there. A missed or repeated notification then does no harm.
  zh:
    name: 水平触发
    meaning: 依据当前状态行动，而不是依据一次次变化。因此通知漏掉或重复都不要紧。
limit:
  en:
    name: Limit
    meaning: The most CPU or memory that a container may use. It is throttled at the first, and killed at the second.
  zh:
    name: 限制
    meaning: 容器最多可以使用的 CPU 或内存。CPU 达到限制会被限流，内存达到限制会被杀掉。
liveness-probe:
  en:
    name: Liveness probe
    meaning: A check that the kubelet repeats to learn whether a container still works. When it keeps failing, the container is restarted.
  zh:
    name: 存活探针
    meaning: kubelet 反复执行的一项检查，用来判断容器是否还能工作。连续失败时，容器会被重启。
namespace:
  en:
    name: Namespace
    meaning: A named group of objects in a cluster. A name need only be unique among objects of one kind in one namespace.
  zh:
    name: 命名空间
    meaning: 集群里一组对象的归属范围，也译作名字空间。名称只需在同一命名空间的同类对象中唯一。
node:
  en:
    name: Node
    meaning: A machine that runs Pods. A Pod is placed on one node and never moves.
  zh:
    name: 节点
    meaning: 运行 Pod 的机器。Pod 一旦被分配到某个节点，就不会再迁移。
ordinal:
  en:
    name: Ordinal
    meaning: The number of a StatefulSet's Pod, counted from 0. It decides the Pod's name and its claims.
  zh:
    name: 序号
    meaning: StatefulSet 中 Pod 的编号，从 0 开始。Pod 的名字和它的 PVC 都由序号决定。
owner-reference:
  en:
    name: Owner reference
    meaning: An entry in an object's metadata.ownerReferences that names its owner by kind, name and UID.
  zh:
    name: 属主引用
    meaning: 对象的 metadata.ownerReferences 中的一项，用类别、名称和 UID 指明它的属主。
pod:
  en:
    name: Pod
    meaning: One or more containers that run together on one node and share an IP address. It is the smallest thing that Kubernetes runs.
  zh:
    name: Pod
    meaning: 在同一个节点上一起运行、共用一个 IP 地址的一个或多个容器，是 Kubernetes 中最小的可部署单元。
pod-disruption-budget:
  en:
    name: PodDisruptionBudget
    meaning: An object that says how many of a set of Pods must stay ready. An eviction that would break it is refused.
  zh:
    name: Pod 干扰预算（PDB）
    meaning: 声明一组 Pod 中必须有多少个保持就绪的对象。会违反它的驱逐请求将被拒绝。
pod-template-hash:
  en:
    name: pod-template-hash
    meaning: A label that the Deployment controller works out from a template, and puts on that template's ReplicaSet and Pods to keep versions apart.
  zh:
    name: pod-template-hash
    meaning: Deployment 控制器根据模板算出的标签，加在该模板对应的 ReplicaSet 和 Pod 上，用来区分不同版本。
pre-stop:
  en:
    name: preStop hook
    meaning: A sleep, a command or a request that the kubelet carries out before it sends a container SIGTERM.
  zh:
    name: preStop 回调
    meaning: kubelet 向容器发送 SIGTERM 之前先执行的动作，可以是休眠、一条命令或一个请求。
quota:
  en:
    name: ResourceQuota
    meaning: A cap on what one namespace may ask for in total. The API server refuses an object that would exceed it.
  zh:
    name: ResourceQuota
    meaning: 资源配额，规定一个命名空间总共可以申请多少资源。会导致超额的对象将被 API 服务器拒绝。
readiness-probe:
  en:
    name: Readiness probe
    meaning: A check that the kubelet repeats to learn whether a container can take requests. A Pod gets no traffic from a Service until it passes.
  zh:
    name: 就绪探针
    meaning: kubelet 反复执行的一项检查，用来判断容器能否处理请求。检查通过之前，Service 不会把流量发给这个 Pod。
reconcile:
  en:
    name: Reconcile
    meaning: One pass of a controller over one object, in which it observes, compares and acts.
  zh:
    name: 调谐
    meaning: 控制器对一个对象完整处理一遍：观察、比较、行动。
replicaset:
  en:
    name: ReplicaSet
    meaning: An object that asks for a number of Pods, and holds the template to make them from. Its controller creates and deletes Pods until the number is right.
  zh:
    name: ReplicaSet
    meaning: 声明 Pod 数量并保存 Pod 模板的对象。它的控制器会不断创建或删除 Pod，直到数量正确为止。
request:
  en:
    name: Request
    meaning: The CPU or memory that is reserved for a container. The scheduler places Pods by their requests, not by what they use.
  zh:
    name: 请求
    meaning: 为容器预留的 CPU 或内存。调度器按请求来安排 Pod，而不是按实际用量。
revision:
  en:
    name: Revision
    meaning: The number that a Deployment gives to each template that it rolls out, counting from 1.
  zh:
    name: 修订版本
    meaning: Deployment 为每次上线的模板分配的编号，从 1 开始递增。
rollout:
  en:
    name: Rollout
    meaning: The replacement of a workload's Pods after its template has changed.
  zh:
    name: 上线
    meaning: 工作负载的模板改变之后，用新 Pod 替换旧 Pod 的过程。
scheduler:
  en:
    name: Scheduler
    meaning: The component that chooses a node for each Pod that has none. It neither creates Pods nor starts them.
  zh:
    name: 调度器
    meaning: 为尚无节点的 Pod 挑选节点的组件。它既不创建 Pod，也不启动 Pod。
selector:
  en:
    name: Selector
    meaning: A set of conditions on labels. It picks the objects that meet all of them.
  zh:
    name: 选择算符
    meaning: 针对标签的一组条件，也叫选择器。全部满足的对象才会被选中。
service:
  en:
    name: Service
    meaning: A fixed name and address that passes each connection to one of the ready Pods with certain labels.
  zh:
    name: Service
    meaning: 一个固定的名字和地址，它把每个连接转给带有某些标签且已就绪的 Pod 之一。
spec:
  en:
    name: spec
    meaning: The part of an object that says what you want.
  zh:
    name: spec（规约）
    meaning: 对象中描述期望状态的部分。
startup-probe:
  en:
    name: Startup probe
    meaning: A check that holds back the readiness and liveness probes until it has passed once. If it never does, the container is restarted.
  zh:
    name: 启动探针
    meaning: 在它第一次通过之前，就绪探针和存活探针都不会执行。如果始终不通过，容器会被重启。
statefulset:
  en:
    name: StatefulSet
    meaning: An object that asks for numbered Pods, each with a name and storage that pass to its replacement.
  zh:
    name: StatefulSet
    meaning: 声明一组带编号的 Pod 的对象。每个 Pod 的名字和存储都会传给它的替补。
stateless:
  en:
    name: Stateless
    meaning: Keeping nothing in a Pod that would be missed, so that any replica can stand in for any other.
  zh:
    name: 无状态
    meaning: Pod 里不保存任何丢不起的东西，因此各个副本可以互相替代。
status:
  en:
    name: status
    meaning: The part of an object in which a controller or a kubelet reports what it last saw.
  zh:
    name: status（状态）
    meaning: 对象中由控制器或 kubelet 填写的部分，记录最近一次观察到的情况。
taint:
  en:
    name: Taint
    meaning: A mark on a node that keeps off Pods without a matching toleration.
  zh:
    name: 污点
    meaning: 节点上的一种标记，用来排斥没有相应容忍度的 Pod。
template:
  en:
    name: Pod template
    meaning: The description, under spec.template, that a controller copies each time it makes a Pod.
  zh:
    name: Pod 模板
    meaning: 写在 spec.template 下的 Pod 描述。控制器每创建一个 Pod，都照着它复制一份。
three-way-merge:
  en:
    name: Three-way merge
    meaning: How kubectl apply works out a change, from the file, the live object, and the file as it was last applied.
  zh:
    name: 三方合并
    meaning: kubectl apply 计算改动的方式：同时比较这次的文件、集群里的对象和上一次应用的文件。
topology-spread:
  en:
    name: Topology spread constraint
    meaning: A rule that limits how unevenly Pods may be placed across nodes or zones.
  zh:
    name: 拓扑分布约束
    meaning: 一种调度规则，限制 Pod 在各个节点或可用区之间分布的不均匀程度。
uid:
  en:
    name: UID
    meaning: The identifier that the API server gives an object when it is created. A name can be used again; a UID never is.
  zh:
    name: UID
    meaning: API 服务器在创建对象时分配的唯一标识。名称可以重复使用，UID 永远不会。
watch:
  en:
    name: Watch
    meaning: A request to the API server that stays open and delivers each change to a set of objects.
  zh:
    name: 监视
    meaning: 向 API 服务器发起的一种长连接请求，一组对象每有变化就会推送过来。
work-queue:
  en:
    name: Work queue
    meaning: A controller's list of the objects that need another look. A name waits in it at most once.
  zh:
    name: 工作队列
    meaning: 控制器的待办列表，记录哪些对象需要再看一遍。同一个名字不会重复排队。
