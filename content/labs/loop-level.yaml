title: {en: Behind the controller's back, zh: 趁控制器不在}
view: {instruments: [relay, reasoning]}
scenario:
  setup: |
    kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=3
    sleep 30
