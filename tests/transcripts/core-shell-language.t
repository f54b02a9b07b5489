# The shell language that scripts in tutorials are written in.
$ IMAGE=registry.example.com/shop/web:1.27.3; echo "${IMAGE##*:} ${IMAGE%:*} ${IMAGE/web/api} ${IMAGE:0:8} ${TAG:-latest}"
1.27.3 registry.example.com/shop/web registry.example.com/shop/api:1.27.3 registry latest
$ for name in web-{1..3} db-{a,b}; do printf '%s ' "${name^^}"; done; echo
WEB-1 WEB-2 WEB-3 DB-A DB-B 
$ PODS=(web-0 "web 1"); PODS+=(web-2); for pod in "${PODS[@]}"; do echo "[$pod]"; done; echo "${#PODS[@]} ${PODS[-1]}"
[web-0]
[web 1]
[web-2]
3 web-2
$ for ((replicas = 1; replicas <= 8; replicas *= 2)); do echo -n "$(((replicas * 25 + 99) / 100)) "; done; echo
1 1 1 2 
$ retry() {
>   local tries=$1 n=0; shift
>   until "$@"; do
>     ((++n >= tries)) && { echo "gave up after $n" >&2; return 1; }
>     sleep 0.1
>   done
> }
$ retry 3 test -f ready
gave up after 3
[1]
$ (sleep 0.3; touch ready) & retry 100 test -f ready; wait
$ NS=shop; cat <<EOF | sed "s/NAMESPACE/${NS}/" | tee "$(echo web).yaml"
> metadata:
>   namespace: NAMESPACE
>   name: web-$((1 + 1))
>   note: "\$HOME is `echo kept`"
> EOF
metadata:
  namespace: shop
  name: web-2
  note: "$HOME is kept"
$ cat <<'EOF'
> command: echo $(hostname) $POD_NAME
> EOF
command: echo $(hostname) $POD_NAME
$ while IFS=': ' read -r key value; do [[ -n $value && $key != no* ]] && echo "$key=$value"; done < web.yaml
namespace=shop
name=web-2
[1]
$ [[ web-7d4b-x2k =~ ^(.+)-([a-z0-9]+)$ ]] && echo "${BASH_REMATCH[1]}"
web-7d4b
$ for phase in Running Pending Failed; do case $phase in Run*|Succ*) echo good ;; P??ding) continue ;; *) echo bad ;; esac; done
good
bad
$ (set -euo pipefail; trap 'echo "cleaning up after $?"' EXIT; false | cat; echo not reached)
cleaning up after 1
[1]
$ (set -u; echo "$UNSET")
script.sh: line 40: UNSET: unbound variable
[1]
$ (set -x; replicas=3; echo "scale to $replicas")
+ replicas=3
+ echo 'scale to 3'
scale to 3
$ printf '#!/usr/bin/env bash\necho "$# arguments: $*"\nexit 4\n' > deploy.sh; ./deploy.sh
script.sh: line 44: ./deploy.sh: Permission denied
[126]
$ chmod +x deploy.sh; ./deploy.sh a 'b c'
2 arguments: a b c
[4]
$ echo 'REGION=north' > settings; source ./settings; STAGE=test bash -c 'echo "$STAGE [$REGION]"'; echo "$REGION [$STAGE]"
test []
north []
$ sleep 30 & kill $!; wait $!
[143]
$ timeout 0.5 bash -c 'while true; do sleep 0.1; done'
[124]
$ yes | head -2; echo "${PIPESTATUS[@]}"
y
y
141 0
$ read -r first rest <<< "$(printf 'a b c')"; echo "$rest/$first/$(<settings)"; eval "echo \$first"
b c/a/REGION=north
a
$ command -v kubect1 || kubect1 get pods
script.sh: line 58: kubect1: command not found
[127]
$ [ $MISSING = yes ]
script.sh: line 60: [: =: unary operator expected
[2]
$ echo text > missing/file
script.sh: line 62: missing/file: No such file or directory
[1]
