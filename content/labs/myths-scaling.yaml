title: {en: Myths about scaling, zh: 关于扩缩容的误区}
view: {instruments: [reasoning, budget]}
scenario:
  setup: |
    kubectl create cronjob backup --image=busybox:1.36 --schedule='* * * * *' -- echo done
    kubectl patch cronjob backup -p '{"spec": {"suspend": true}}'
    sleep 7200
    kubectl create deployment auto --image=nginx:1.25 --replicas=2
    kubectl autoscale deployment auto --min=2 --max=4 --cpu=50%
    kubectl create deployment stuck --image=nginx:1.25 --replicas=10
    sleep 5
    kubectl set image deploy/stuck nginx=nginx:1.161
    sleep 10
