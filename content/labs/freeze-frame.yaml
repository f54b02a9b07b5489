title: {en: Freeze-frame, zh: 定格}
view: {instruments: [reasoning, budget, editor]}
scenario:
  files:
    stall.sh: |
      # sh stall.sh REPLICAS MAXSURGE MAXUNAVAILABLE
      set -e
      {
        kubectl delete deploy web --ignore-not-found --cascade=foreground
        sed "s/replicas: 4/replicas: $1/; s/maxSurge: 25%/maxSurge: $2/; s/maxUnavailable: 25%/maxUnavailable: $3/" web.yaml |
          kubectl apply -f -
        kubectl rollout status deploy/web
        kubectl set image deploy/web web=nginx:1.161
        sleep 2
      } >/dev/null
      wanted() { kubectl get rs -o wide | grep -F "$1 " | awk '{print $2}'; }
      echo "$1 at $2/$3: old $(wanted nginx:1.25), new $(wanted nginx:1.161)"
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 4
        strategy:
          rollingUpdate:
            maxSurge: 25%
            maxUnavailable: 25%
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - name: web
              image: nginx:1.25
