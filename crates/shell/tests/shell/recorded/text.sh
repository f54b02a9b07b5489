printf 'NAME    READY  AGE\nweb-1   1/1    10\nweb-10  0/1    9\ndb-2    1/1    100\n' > pods
grep web pods; grep -c -v web pods; grep -in 'name\|DB' pods; grep -Eo '[0-9]+/[0-9]' pods; grep -w 'web-1' pods; grep -xF 9 pods; echo $?
seq 12 | grep -A1 -B1 -n -e '^3$' -e '^9'; seq 9 | grep -m1 -C1 5; grep -l web pods pods; grep -H db pods; grep a nothing; echo $?; grep -qs a nothing
echo 'a+b (c) {d} x.y aaa' | grep -o -e 'a+b' -e '(c)' -e '{d}' -e 'x\.y' -e 'a\{3\}'; echo 'a b' | grep -c '[[:space:]]'; echo '- x' | grep -- '^[-+] '
sed -n '2p;$p' pods; sed '1d;s/\([a-z]*\)-\([0-9]*\)/\2:\1&/' pods; sed -E -e '/web/!d' -e 's| +|,|g' pods; sed -n '/web-1 /,/db/{=;s/1/X/2p}' pods
seq 5 | sed -e '2i\  before' -e '3a after' -e '4c changed' -e '$d'; seq 5 | sed 'N;s/\n/,/'; seq 9 | sed -n '0~4p;2,+1p;8q'; seq 3 | sed -n '1!G;h;$p'
printf 'a' | sed 's/a/b/'; echo; echo a/b/c | sed 's/[^/]*$//;y/ab/AB/'; echo abc | sed 's/x*/-/g'; seq 4 | sed -n '/2/{n;p}'; seq 4 | sed '0,/[0-9]/d'
cp pods p2; sed -i.bak '$s/db/DB/' p2; tail -n1 p2 p2.bak; sed 's/a/b' pods; sed k pods; sed 's/a/b/c/' pods; sed p nothing; echo $?
head -2 pods; head -n -3 pods; head -c 5 pods; echo; tail -n +4 pods; tail -c 4 pods; head -n0 pods; head nothing; head -n x pods
sort pods; tail -n +2 pods | sort -k3n; sort -k2,2 -k3,3nr pods; printf '1.10\n1.9\n1.9\n' | sort -uV; printf '2M\n3K\n1G\n' | sort -h; printf 'b:1\na:2\n' | sort -t: -k2 -r
printf 'a\na\nb\na\n' > r; uniq r; uniq -c r; uniq -d r; uniq -u r; sort r | uniq -c | sort -rn; tac r | paste -sd,; paste r - < r; seq 4 | paste - -
wc pods; wc -l pods r; cat pods | wc; wc -w < pods; echo 中文 | wc -m; echo 中文 | wc -c
echo a,b,c,d | cut -d, -f2,4-; echo abcdef | cut -c-2,5; echo a=b | cut -d= -f2; echo plain | cut -d, -f2; echo a b | cut -d ' ' -f 1 --complement
echo Hello | tr a-z A-Z; echo 'a  b' | tr -s ' ' '\n'; echo a1b2 | tr -d '[:digit:]'; echo a1-b | tr -cd 'a-z\n'; echo abc | tr '[:lower:]' x; echo abc | rev
seq 30 | base64; echo -n a | base64 -w0; echo; echo YQ==Yg== | base64 --decode; echo; echo '!!' | base64 -d; echo $?
seq 2 4; seq 10 -5 0; seq -s, 3; seq -w 9 10; seq 0 0.5 1; seq -f 'n%02g' 2; seq 3 1; seq 1000000000000 | head -1; seq -1 0
seq 3 | xargs; seq 3 | xargs -n2 echo n; seq 2 | xargs -I{} echo a{}b; echo '"a b" c' | xargs printf '[%s]'; : | xargs -r echo no; echo a | xargs false; echo $?; echo a | xargs nothing
echo t | tee t1 t2 | cat -n - t1; printf 'a\tb\r\n' | cat -A; cat nothing; echo $?
seq 5 > s1; printf '1\n3\nx\n5\n6' > s2; diff s1 s2; echo $?; diff -u s1 s2 | tail -n +3; diff -q s1 s2
expr 1 + 2 \* 3; expr 5 \< 10; expr web-12 : '.*-\(.*\)'; expr length abc; expr 1 - 1; echo $?; expr a + 1
date -u -d @1700000000; date -u -d @1700000000 '+%F %T %s %j %y %Z'; date -u -d 2025-03-01T10:00:00Z +%s; date -u -d @0 -Iseconds; date -u -R -d @0
A=1 env | grep '^A='; env -i B=2 env; env C=3 printenv C; printenv NOTHING; echo $?; env nothing; sleep x 2>&1 | head -1
shuf -i 1-5 | sort | paste -sd,; shuf -n1 -e a a; seq 9 | shuf -n 2 | wc -l; nohup echo kept; echo ${BASH_SOURCE[0]}
echo a > one; grep -q a nothing one; echo $?; grep -qs b nothing one; echo $?; grep -s a nothing one; echo $?
printf '5e7a\n6\n40\n' > ids; sort -n ids | paste -sd,; sort -g ids | paste -sd,; sort -k1gr ids | paste -sd,; printf '1E\n2G\n2000\n' | sort -h | paste -sd,
