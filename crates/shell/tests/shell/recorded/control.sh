if false; then echo a; elif [ 1 -lt 2 ]; then echo b; else echo c; fi; if false; then :; fi; echo $?
true && false || echo or; false && echo no; echo $?; ! true; echo $?
for i in 1 2 3; do for j in a b; do [ $j = b ] && continue 2; [ $i = 3 ] && break 2; echo $i$j; done; done
for ((i = 0; i < 5; i += 2)); do echo -n $i; done; for ((;;)); do break; done; echo
i=0; until ((i >= 2)); do i=$((i + 1)); done; echo $i; while false; do :; done; echo $?
for w in apple x.yaml '*' z; do case $w in a*|b*) echo ab;; *.y?ml) echo yaml;& never) echo fell;; '*') echo star;;& *) echo any; esac; done
f() { local v=$1; shift; echo "$v:$#:$*"; g; return 4; }; function g { echo "g sees $v"; }; v=top; f 'a b' c d; echo $? $v
fact() { if (($1 <= 1)); then echo 1; else echo $(($1 * $(fact $(($1 - 1))))); fi; }; fact 10
( cd /; v=inner; exit 7 ); echo $? $v; { echo a; echo b >&2; } 2>/dev/null | cat; ((echo x; echo y) | tail -1)
false | true; echo $? ${PIPESTATUS[@]}; (set -o pipefail; false | true; echo $?; yes | head -1; echo $?)
(set -e; false || true; ! true; false && true; if false; then :; fi; f >/dev/null || :; echo alive; false; echo dead); echo $?
(set -e; x=$(false; echo sub); echo $x; (exit 3); echo dead); echo $?
(set -e; [[ a == b && b == b ]]; echo dead); echo $?
(trap 'echo bye $?' EXIT; trap 'echo failed' ERR; false; trap; exit 5); echo $?
(set -x; a='b c'; echo $a "$(echo d)" '')
[[ abc == a* && ! abc == "a*" ]] && [[ -z "" || -d /nowhere ]] && [[ 10 -gt 9 && 10 < 9 ]] && echo tests
[[ web-12 =~ ^([a-z]+)-([0-9]+|x)$ ]] && echo ${BASH_REMATCH[2]}; [[ a.c =~ "b.c" ]]; echo $?
[ ]; echo $?; [ -n ]; echo $?; [ ! a = b -a \( 1 -eq 1 -o -z x \) ]; echo $?; [ ! -f nothing ]; echo $?
[ a -eq 1 ]; [ = 1 ]; [ a b c ]; [ a = b c ]; [ a; echo $?
echo one > f; echo two >> f; exec 3< f; read -u 3 a; read b <&3; exec 3<&-; echo $a $b; ls nothing &> e; cat e; ls nothing |& wc -l
echo x > /nowhere/f; cat < nothing; echo x >&7; echo out > /dev/stdout; nothing; ./nothing; ./f; cd nothing; echo $?
printf 'a b  c\nd\\ e\nlast' | while read -r x y || [ -n "$x" ]; do echo "[$x][$y]"; done
IFS=: read -r a b <<< 'x:y:z'; read -a parts <<< ' 1 2 '; read -n 2 c <<< xyz; echo $a $b ${#parts[@]} $c; mapfile -t all < f; echo ${all[1]}
while read l; do n=$l; done < <(seq 3); echo $n; diff <(echo a) <(echo a) && echo same
echo 'echo "$0 $1 $#"; kept=yes; return 2 2>/dev/null || exit 3' > s.sh; . ./s.sh a; echo $? $kept; bash s.sh b c; chmod +x s.sh; ./s.sh d; echo $?
export out=1; in=2; bash -c 'echo $0 $1 $out $in' name one; echo 'echo piped' | bash; bash -ec 'false; echo dead'; echo $?; bash nothing.sh
eval 'e=$((1 + 1)); echo $e'; cmd='echo a | tr a b'; eval "$cmd"; (exec echo replaced; echo dead)
sleep 0.2 & p=$!; (sleep 0.1; echo first; exit 3) & wait $!; echo $?; wait $p; wait; sleep 9 & kill $!; wait $!; echo $?
sleep 9 & jobs; kill $(jobs -p); wait; timeout 0.1 sleep 9; echo $?; timeout 9 true; echo $?
bash -c 'trap "echo term; exit 9" TERM; kill $$; echo dead'; echo $?
shopt -s expand_aliases; alias say='echo said' twice='say a; say'
twice b; alias say; unalias twice; type cd f2 say; command -v f cd; type -t if f; command f
set -- -a -b x -cd y; while getopts ab:c o; do echo "$o $OPTARG"; done; shift $((OPTIND - 1)); echo $1
echo -n a; echo -e 'b\tc\0101\cd'; echo -x '\n'; printf '%5s|%-5s|%05d|%+d|%x|%.2f|%c|%%|%b|%q|%e|%g\n' a b -42 1 255 3.14159 xyz 'a\tb' 'a b' 1234.5 0.5
printf '%s=%d\n' a 1 b; printf '%d\n' x; printf -v v '%*s|%.2s' 3 a xyz; echo "$v"; break; return
echo before
if true; then echo never; fi fi
echo after
