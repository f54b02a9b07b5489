# The utilities that tutorials pipe kubectl's output through.
$ cat > pods <<'EOF'
> NAME     READY   STATUS    RESTARTS   NODE
> web-1    1/1     Running   0          worker-1
> web-2    0/1     Pending   0          <none>
> web-10   1/1     Running   12         worker-2
> db-0     1/1     Running   3          worker-1
> EOF
$ grep -c Running pods; grep -vi running pods; grep -w web-1 pods; grep -Eo 'worker-[0-9]+' pods | sort | uniq -c | sort -rn
3
NAME     READY   STATUS    RESTARTS   NODE
web-2    0/1     Pending   0          <none>
web-1    1/1     Running   0          worker-1
      2 worker-1
      1 worker-2
$ grep -n -B1 -A1 Pending pods; grep --quiet Failed pods
2-web-1    1/1     Running   0          worker-1
3:web-2    0/1     Pending   0          <none>
4-web-10   1/1     Running   12         worker-2
[1]
$ awk 'NR > 1 && $4 > 0 {print $1, $NF; total += $4} END {printf "%d restarts, %.1f a Pod\n", total, total / (NR - 1)}' pods
web-10 worker-2
db-0 worker-1
15 restarts, 3.8 a Pod
$ awk 'NR > 1 {count[$3]++} END {for (status in count) print status, count[status]}' pods | sort
Pending 1
Running 3
$ awk -F'[ /]+' '$2 != $3 && NR > 1 {print $1}' pods | xargs -I{} echo would delete pod/{}
would delete pod/web-2
$ tail -n +2 pods | sort -k4,4nr -k1,1 | cut -d' ' -f1 | paste -sd,
web-10,db-0,web-1,web-2
$ tail -n +2 pods | cut -c1-6 | sort -V | tr -d ' ' | xargs -n2
db-0 web-1
web-2 web-10
$ sed -n '2,3p' pods | tr -s ' ' | sed -E 's/^([a-z]+)-([0-9]+)/\2 of \1/; $s/$/ (last)/'
1 of web 1/1 Running 0 worker-1
2 of web 0/1 Pending 0 <none> (last)
$ printf 'spec:\n  replicas: 1\n  paused: true\n' > old.yaml; cp old.yaml new.yaml
$ sed -i -e 's/replicas: .*/replicas: 3/' -e '/paused/d' -e '/^spec:/a\  minReadySeconds: 5' new.yaml; cat -n new.yaml
     1	spec:
     2	  minReadySeconds: 5
     3	  replicas: 3
$ diff -u old.yaml new.yaml | tail -n +3; diff -q old.yaml new.yaml
@@ -1,3 +1,3 @@
 spec:
-  replicas: 1
-  paused: true
+  minReadySeconds: 5
+  replicas: 3
Files old.yaml and new.yaml differ
[1]
$ wc -l old.yaml new.yaml; head -n1 old.yaml new.yaml; tac old.yaml | head -1
 3 old.yaml
 3 new.yaml
 6 total
==> old.yaml <==
spec:

==> new.yaml <==
spec:
  paused: true
$ printf 'admin:密码' | base64 | tee encoded | base64 --decode; echo; wc -c < encoded
admin:密码
17
$ printf 'kind:\tPod\r\n' | cat -A
kind:^IPod^M$
$ seq -w 8 10 | xargs printf 'web-%s\n'; seq -s' ' 10 -4 1; expr 7 / 2 + 1
web-08
web-09
web-10
10 6 2
4
$ date -u -d @1735689600 '+%Y-%m-%d %H:%M %a'; date -u -d 2025-01-01T00:01:00Z +%s
2025-01-01 00:00 Wed
1735689660
$ mkdir -p app/base; mv old.yaml new.yaml app/base; touch app/notes; ls app app/*/*.yaml; find app -name 'n*' | sort; grep -r paused app
app/base/new.yaml
app/base/old.yaml

app:
base
notes
app/base/new.yaml
app/notes
app/base/old.yaml:  paused: true
$ basename app/base/new.yaml .yaml; dirname app/base/new.yaml; rm app
new
app/base
rm: cannot remove 'app': Is a directory
[1]
$ rm -r app; ls app
ls: cannot access 'app': No such file or directory
[2]
$ MODE=test env | grep ^MODE=; cat absent
MODE=test
cat: absent: No such file or directory
[1]
