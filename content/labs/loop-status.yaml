title: {en: Spec and status, zh: spec 与 status}
view: {instruments: [reasoning]}
scenario:
  setup: |
    kubectl create deployment web --image=nginx:1.161 --replicas=2
    sleep 30
