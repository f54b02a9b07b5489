title: {en: Caught half-way, zh: 停在半路}
view: {instruments: [relay, reasoning]}
scenario:
  setup: |
    kubectl create deployment taskboard --image=taskboard:1.0.0 --replicas=2
    sleep 30
