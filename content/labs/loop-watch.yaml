title: {en: Watching for changes, zh: 监视变化}
view: {instruments: [relay, reasoning, log]}
scenario:
  setup: |
    kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=2
    sleep 30
