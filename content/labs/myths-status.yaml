title: {en: Myths about status, zh: 关于状态的误区}
view: {instruments: [reasoning, budget]}
scenario:
  setup: |
    make() { kubectl create deployment $1 --image=nginx:1.25 --dry-run=client -o yaml | kubectl patch --local -f - -p "$2" -o yaml | kubectl apply -f -; }
    make careful '{"spec": {"replicas": 4, "strategy": {"rollingUpdate": {"maxUnavailable": 0}}}}'
    kubectl expose deployment careful --port=80
    sleep 3700
    kubectl patch deployment careful -p '{"spec": {"minReadySeconds": 3600, "progressDeadlineSeconds": 7200}}'
    kubectl set image deploy/careful nginx=nginx:1.26
    kubectl create deployment typo --image=nginx:1.161
    make refused '{"spec": {"template": {"spec": {"serviceAccountName": "nobody"}}}}'
    make single '{"spec": {"strategy": {"rollingUpdate": {"maxUnavailable": 1}}}}'
    make late '{"spec": {"progressDeadlineSeconds": 10, "template": {"spec": {"containers": [
      {"name": "nginx", "envFrom": [{"configMapRef": {"name": "settings"}}]}]}}}}'
    sleep 20
