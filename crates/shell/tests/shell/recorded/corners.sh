NS=shop; cat <<EOF | sed "s/x/${NS}/" > "$(echo out)"
name: x
EOF
cat out; cat > b <<"E F"; cat b
$NS `x`
E F
for i in 1 2; do cat <<EOF
n$i
EOF
done | tac
echo '{"spec":{"replicas":3}}' {.items[*].metadata.name} custom-columns=NAME:.metadata.name,N:.spec.c[0].name {\"a\":1} --for=jsonpath='{.a}'=b
echo a=b c+=d x[1]=y 2 > f; cat f; echo 2>f; echo a 1>&2; >f echo b; cat f; 2>/dev/null nothing; echo $?; x=$(<f); echo "[$x]"
true &&
  # a comment
  echo continued |
  cat
if [ -z "$(printf '')" ]
then
  echo empty # trailing
fi
f() ( echo sub; return 3; echo no ); f; echo $?; g() { for i in 1 2; do return $i; done; }; g; echo $?; h() { :; } > f; h; my-fn() { echo dash; }; my-fn
f() { local a b=2 c=(1 2); a=1; export e=5; echo $a $b ${c[1]}; }; f; echo "[$a$b$c]$e"; unset -f f; f; v=1; v=2 eval 'echo $v'; echo $v
while false; do :; done && echo ok; for i in; do :; done; false; case a in b) ;; esac; echo $?; false; x=1; echo $?; false; echo $? $?; false; case a in a) echo $?; esac
echo "a'b" 'a"b' "\\" "a\
b" "$'x'" $"y" "!" \~ "~" a~ "${NS:+"a  b"}" "${none:-$NS/${NS%p}}" ${#none} $(( )) "$(echo ')')" "$(echo "(")" ${none:-\}}
echo $(# comment )
echo a); echo $(echo a; echo b) "$(echo a; echo b)"; $(echo echo) run; $none; echo $?; "" 2>&1
printf '%s\n' "${NS/o/\/}" "${NS//?/*}" "${NS#[a-s]}" "${NS%%[[:alpha:]]}"; x='a*b'; echo "${x/\*/-}" "${x%"*b"}"; case 'a b' in "a "?) echo yes; esac
set -a; auto=1; set +a; printenv auto; set -f; echo *; set +f; export -n auto; printenv auto; export 1a; echo $?
{ echo out; echo err >&2; } 2>&1 >/dev/null | tr a-z A-Z; { echo a >&3; } 3>&1; (exec 2>&1 >f; echo hidden); cat f; echo x | { read a; echo $a; }; echo "[$a]"
echo tee > >(cat > f); sleep 0.1; cat f; read x < /dev/null; echo $?; head -c 3 /dev/zero | wc -c; tr -dc a-z < /dev/urandom | head -c 8 | wc -c
false; echo ${PIPESTATUS[0]}; true | false | true; echo ${PIPESTATUS[1]}; ! false | true; echo $?
$ echo pasted; echo “curly” ：; echo　wide
declare -A held=([a]=); list=(x y); for name in held[a] held[b] list[1] list[2] list[-1]; do [[ -v $name ]]; echo -n $?; done; echo
for line in 'a\ b c\ d e' '\ a\\ b\ ' 'a b c\ \ '; do read x y <<<"$line"; read -a z <<<"$line"; read <<<"$line"; echo "[$x][$y][${#z[@]}][$REPLY]"; read -r x y <<<"$line"; echo "[$x][$y]"; done; IFS=: read x y <<<'a\:b:c\:'; echo "[$x][$y]"
inner() { echo "$FUNCNAME ${FUNCNAME[1]} $(echo "${FUNCNAME[@]}")"; }; outer() { inner; echo $FUNCNAME; }; outer; echo 'echo "[$FUNCNAME]"; inner' >lib; . ./lib; echo "[${FUNCNAME-unset}]"; bash -c 'f() { echo ${FUNCNAME[*]}; }; f'
printf '%#x %#X %#x %#06x %#6x %#o %#o %#.0f %#.0e %#g %#.3g %#g %g\n' 255 255 0 10 10 8 0 3 3 1.5 100 1e10 1e10; printf '%s %3b|%s\n' a 'b\cc' d e f g; echo
n=(4 5); echo $[1+2] "$[n[1] * (2 + $[1])]" '$[1]' \$[1]
trap 'echo leaving' EXIT
cat <<EOF
never closed
