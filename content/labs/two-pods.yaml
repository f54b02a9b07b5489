title: {en: Two Pods, zh: 两个 Pod}
view: {instruments: []}
scenario:
  setup: |
    kubectl run solo --image=nginx:1.25
    kubectl create deployment web --image=nginx:1.25
    sleep 30
