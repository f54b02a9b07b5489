mkdir here; cd here; mkdir a; mkdir a; mkdir b/c; mkdir -p b/c/d; touch a/1 a/.2 b/c/3 top; touch x/y; ls; ls -a a; ls top a b; ls -d a; ls nothing; echo $?; ls -R b; ls -p
echo hi > f; cp f a; cp f g; cp a z; cp -r a z; cp -r a z; cp nothing q; cp f f; cp f nowhere/f; mv g b/h; mv b m; mv nothing q; find . -type f | sort
rm a; rm nothing; rm -f nothing; echo $?; rmdir a; rm -r a z; rmdir m/c/d; find m -maxdepth 1 -name 'h*'; grep -r hi | sort; grep -rl hi m
cd m/c; basename "$PWD"; cd ..; ls; cd - > /dev/null; cat ../h; cd ../..; cd f; cat m; cat f/x; echo > m
test -x f; echo $?; chmod u+x f; test -x f; echo $?; chmod 644 f; ls -l f | cut -c1-10; chmod +x nothing; test -s f -a ! -s top -a -d m; echo $?
basename /a/b.txt .txt; basename a/; dirname /a/b/; dirname a; dirname /a; t=$(mktemp); echo ${#t}; rm $t; cp /dev/null f; wc -c f
