title: {en: Myths about rollouts, zh: 关于上线的误区}
view: {instruments: [reasoning, budget]}
scenario:
  setup: |
    kubectl create deployment three --image=nginx:1.25 --replicas=3
    kubectl create deployment wide --image=nginx:1.25 --replicas=10
    kubectl create deployment four --image=nginx:1.25 --replicas=4
    kubectl create deployment slow --image=busybox:1.36 --replicas=2 -- sleep 1000000
    kubectl create deployment lingering --image=busybox:1.36 -- sleep 1000000
    kubectl create deployment paused --image=nginx:1.25
    kubectl set image deploy/paused nginx=nginx:1.26
    sleep 30
