printf 'NAME    READY  AGE\nweb-1   1/1    10\nweb-10  0/1    9\ndb-2    1/1    100\n' > pods
awk '{print $1}' pods; awk 'NR > 1 {print $1, $NF, $(NF-1) "!" NF}' pods; awk '/^db/' pods; awk 'NR == 2, /web-10/ {print NR}' pods
awk 'NR>1 && $3 > 9 {sum += $3; n++} END {print sum, sum / n, sum / 3, NR; printf "%-5s|%5.1f|%d|%c%c\n", "a", sum, "7x", 65, "yz"}' pods
awk '$2 != "1/1" && $1 !~ /NAME/ {print "not ready:", $1}' pods; awk '{c[$2]++} END {for (k in c) print k, c[k]}' pods | sort; awk '!seen[$2]++' pods
awk -F'[-/ ]+' 'NR > 1 {print $2 + $3}' pods; echo a:b:c | awk -F: -v OFS=- -v n=2 '{$n = "X"; print; NF = 2; print $0, length}'; printf 'a b\tc\n' | awk -F'\t' '{print $2}'
awk 'BEGIN {for (i = 1; i <= 5; i++) { if (i == 2) continue; else if (i > 4) break; s = s i }; while (j < 2) j++; print s, j, 2^10, -7 % 3, 1e3, int(3.9), (1 < 2 ? "y" : "n"), !x, -2^2}'
echo 'web-5d8f v1.2.3' | awk '{n = split($2, p, "."); print n, p[3], substr($1, 1, 3), index($1, "-"), toupper($1), length($2); gsub(/[0-9]/, "<&>", $2); sub("web", "api"); print; print match($0, /-./), RLENGTH, sprintf("%03d", 7)}'
awk 'FNR == 1 {next} {print FILENAME, NR; exit 3} END {print "end"}' pods; echo $?; echo '10 9' | awk '{print ($1 > $2), ($1 "" > $2 ""), $3 == "", $3 == 0}'
awk 'BEGIN {a[1]; a["x"] = 1; delete a[1]; print ("x" in a), (1 in a), length(a); print(1, 2); print (1)(2); ORS = ";"; print 0.1 + 0.2}'; echo
echo 'a b c' | awk '{ for (i = NF; i > 0; i--) printf("%s%s", $i, i > 1 ? " " : "\n") }  # backwards'; awk 1 nothing; echo $?
printf 'a\nb\na\n' | awk '{seen[$1]} END {print length(seen), ("c" in seen), length(seen); if (seen["c"] == 0) print ("c" in seen)}'
