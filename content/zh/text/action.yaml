Delete: 删除
Relabel: 去掉标签 {label}
BadImage: 发布错误的镜像
Restart: 滚动重启
Undo: 回滚上一次上线
Cordon: 封锁
Uncordon: 解除封锁
Drain: 腾空
Crash: 让容器崩溃
Hang: 让容器卡死
Starve: 耗尽内存
Disconnect: 断开连接
Reconnect: 恢复连接
Send: 发送请求
StopSending: 停止发送请求
Stop: 停止
Start: 启动
