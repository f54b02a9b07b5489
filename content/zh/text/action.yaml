Delete: 删除
Relabel: 去掉标签 {label}
BadImage: 发布错误的镜像
Restart: 滚动重启
Undo: 回滚上一次上线
Cordon: 封锁
Uncordon: 解除封锁
Drain: 腾空
