a='x  y'; echo $a "$a" '$a' \$a "\$a \a \"" a\ b $'t\tu\x41\'' ""$a"" 中文
printf '[%s]' "" $empty "$empty" ${empty:-a b} "${empty:-a b}" ${empty:-"c d"} "${empty:-'e'}" "${empty:+x}"; echo
set -- 'a b' '' c; printf '[%s]' "$@" $@ "$*" "x$@y" "${@:2}" "${@: -1}" $# "${#1}"; echo
set --; printf '[%s]' "$@" "$*" x"$@"; echo
(IFS=,; v='a,,b, c,'; printf '[%s]' $v; set -- 1 2; echo "$*")
(IFS=', '; v=' a , b,,c '; printf '[%s]' $v; echo)
p=/usr/lib/app.tar.gz; echo ${p##*/} ${p#*/} ${p%.*} ${p%%.*} ${p/a/A} ${p//a/A} ${p/#\/usr/~x} ${p/%gz/xz} ${p//[a-l]}
echo ${p:5} ${p:5:3} ${p: -2} ${p:1:-3} ${p:(-6):3} ${#p} ${p^^} "${p#"/u"}" "${p%"*"}" ${p:99}.
n=p; w=hello; echo ${!n} ${w^} ${unset=set} $unset ${w:+yes} ${none-dash}
echo {1..5} {a..e..2} x{a,b{1,2},}y {05..1..2} {a} {} {a,b}{1,2} "{a,b}" {$w,2} '{'a,b}
echo $((1 + 2 * 3)) $(((1 + 2) * 3)) $((2 ** 10)) $((7 / 2)) $((-7 % 3)) $((1 << 4 | 1)) $((010 + 0x10 + 2#11 + 10#09))
i=5; echo $((i++)) $((++i)) $((i -= 2, i * 2)) $((i > 3 ? 10 : 20)) $((0 && (i = 0))) $i $((!i)) $((~i)) $(($i+1))
i=0; echo $((i++)) $(echo $i) $((i++)) $(echo $i) $i
echo "$(echo "a  $(echo "b  c")")" `echo d \`echo e\`` $(case a in a) echo f;; esac) "$(printf 'g\n\n')"h $( (echo i) )
x=$(exit 3); echo $?; x=1 y=$(echo $x); echo $y; z=2 sh -c 'echo $z'; echo "[$z]"
list=(a "b c" d); list+=(e); list[6]=g; echo ${#list[@]} "${list[1]}" ${list[-1]} ${!list[@]} "${list[*]:1:2}" $list
unset 'list[0]'; printf '[%s]' "${list[@]}" "${list[@]/c/C}"; echo; declare -p list
declare -A map=([one]=1 ["t w"]=2); map[k]=3; ((map[k]++)); echo ${map[one]} "${map["t w"]}" ${map[k]} ${#map[@]}
declare -i count=2; count+=3; s=a; s+=b; echo $count $s; let count*=2; echo $count
mkdir -p d/e; touch a.txt b.txt .hidden d/c.txt 'sp ace.txt'; echo [ab].txt ?.txt */ d/*.txt nothing* '*'.txt [!as]*.txt .h*
for f in sp*; do echo "$f"; done; g='d/*'; echo $g "$g"
cat <<EOF | tr a-z A-Z; cat <<'EOF' - <(echo ${w})
$w \$w "q" \" $(echo sub) \
joined
EOF
$w \n
EOF
	cat <<-END
		tabbed
	END
v=$(cat <<EOF
in (sub
EOF
); echo "$v"; cat <<< "$w there"
echo one \
  two # comment
echo a#b $ "$" a$ \#
echo ${w!x}; echo skipped
echo $((1 / 0)); echo skipped
echo $((1 +)); echo skipped
echo $((1.5 * 2))
(echo ${missing:?is needed}); (set -u; echo $missing); (set -u; echo $1); echo $?
readonly fixed=1; fixed=2
echo $fixed
