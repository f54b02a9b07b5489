nothing; cat x; ls x; rm x; cd x; echo $?; echo > /nowhere/b; cat < x; mkdir /nowhere/b; touch /nowhere/b; cp x y; mv x y
head x; tail x; wc x; grep a x; sed p x; sort x; cut -c1 x; uniq x; sleep x; [ a -eq 1 ]; [ a; [ a b c ]; ./x; chmod +x x
mkdir d; rm d; cat d; cp d e; mkdir d; env x; echo a | xargs x; echo a b | wc; echo 'a\nb'; echo {1..3}; sh x
sh -c 'nothing; cd x; echo $((1 / 0)); echo dead'; echo $?; sh -c 'echo ${x?}'; echo $?; sh -c 'set -u; echo $y'; sh -c 'readonly a=1; a=2'
sh -c 'if true'; sh -c fi; sh -c 'echo "'; echo $?
awk 1 x; sh -ec 'x=$(false; echo sub); echo "[$x]"'; echo $?
