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
controller:
  en:
    name: Controller
    meaning: A loop that compares what was asked for with what exists, and acts to close the gap.
  zh:
    name: 控制器
    meaning: 一个不断运行的循环：比较期望状态和实际状态，再动手缩小两者的差距。
deployment:
  en:
    name: Deployment
    meaning: An object that asks for a number of Pods of one version. It keeps a ReplicaSet for each version, and moves Pods between them.
  zh:
    name: Deployment
    meaning: 声明某个版本要运行多少个 Pod 的对象。它为每个版本保留一个 ReplicaSet，并在它们之间调配副本数。
kubelet:
  en:
    name: kubelet
    meaning: The agent on each node. It starts the containers of that node's Pods, probes them, and restarts them when they exit.
  zh:
    name: kubelet
    meaning: 每个节点上的代理程序，负责启动本节点上各个 Pod 的容器，探测它们的状态，并在容器退出后将其重启。
node:
  en:
    name: Node
    meaning: A machine that runs Pods. A Pod is placed on one node and never moves.
  zh:
    name: 节点
    meaning: 运行 Pod 的机器。Pod 一旦被分配到某个节点，就不会再迁移。
pod:
  en:
    name: Pod
    meaning: One or more containers that run together on one node and share an IP address. It is the smallest thing that Kubernetes runs.
  zh:
    name: Pod
    meaning: 在同一个节点上一起运行、共用一个 IP 地址的一个或多个容器，是 Kubernetes 中最小的可部署单元。
readiness-probe:
  en:
    name: Readiness probe
    meaning: A check that the kubelet repeats to learn whether a container can take requests. A Pod gets no traffic from a Service until it passes.
  zh:
    name: 就绪探针
    meaning: kubelet 反复执行的一项检查，用来判断容器能否处理请求。检查通过之前，Service 不会把流量发给这个 Pod。
replicaset:
  en:
    name: ReplicaSet
    meaning: An object that asks for a number of Pods, and holds the template to make them from. Its controller creates and deletes Pods until the number is right.
  zh:
    name: ReplicaSet
    meaning: 声明 Pod 数量并保存 Pod 模板的对象。它的控制器会不断创建或删除 Pod，直到数量正确为止。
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
template:
  en:
    name: Pod template
    meaning: The description, under spec.template, that a controller copies each time it makes a Pod.
  zh:
    name: Pod 模板
    meaning: 写在 spec.template 下的 Pod 描述。控制器每创建一个 Pod，都照着它复制一份。
uid:
  en:
    name: UID
    meaning: The identifier that the API server gives an object when it is created. A name can be used again; a UID never is.
  zh:
    name: UID
    meaning: API 服务器在创建对象时分配的唯一标识。名称可以重复使用，UID 永远不会。
