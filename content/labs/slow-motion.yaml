title: {en: A replacement in slow motion, zh: 慢放一次替换}
view: {paused: true, instruments: [relay, reasoning]}
scenario:
  setup: |
    kubectl create deployment web --image=nginx:1.25 --replicas=3
    sleep 30
