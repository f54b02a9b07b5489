# A manifest means the same with CRLF, a byte order mark, UTF-16 or trailing spaces, and prints back in one form.
$ show() { kubectl create --dry-run=server -f - -o jsonpath='{.metadata.name} {.data}{"\n"}'; }
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  text: |\n    one\n    你好\n' | show
a {"text":"one\n你好\n"}
$ printf 'apiVersion: v1\r\nkind: ConfigMap\r\nmetadata:\r\n  name: a\r\ndata:\r\n  text: |\r\n    one\r\n    你好\r\n' | show
a {"text":"one\n你好\n"}
$ printf '\357\273\277apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  text: |\n    one\n    你好\n' | show
a {"text":"one\n你好\n"}
$ printf 'apiVersion: v1  \nkind: ConfigMap  \nmetadata:  \n  name: a  \ndata:  \n  text: |  \n    one  \n    你好  \n' | show
a {"text":"one  \n你好  \n"}
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  text: |\n    one\n    你好' | show
a {"text":"one\n你好\n"}
$ printf 'apiVersion: v1\rkind: ConfigMap\rmetadata:\r  name: a\rdata:\r  text: |\r    one\r    你好\r' | show
a {"text":"one\n你好\n"}
$ printf '\357\273\277---\r\n# only a comment\r\n--- # next\r\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  text: |\n    one\n    你好\n...\r\n---  \r\n\r\n' | show
a {"text":"one\n你好\n"}
$ printf '\377\376a\000p\000i\000V\000e\000r\000s\000i\000o\000n\000\072\000\040\000v\000\061\000\015\000\012\000k\000i\000n\000d\000\072\000\040\000C\000o\000n\000f\000i\000g\000M\000a\000p\000\015\000\012\000m\000e\000t\000a\000d\000a\000t\000a\000\072\000\040\000\173\000n\000a\000m\000e\000\072\000\040\000w\000i\000d\000e\000\175\000\015\000\012\000d\000a\000t\000a\000\072\000\040\000\173\000a\000\072\000\040\000\175Y\175\000\015\000\012\000' | show
wide {"a":"好"}
$ printf '\376\377\000a\000p\000i\000V\000e\000r\000s\000i\000o\000n\000\072\000\040\000v\000\061\000\015\000\012\000k\000i\000n\000d\000\072\000\040\000C\000o\000n\000f\000i\000g\000M\000a\000p\000\015\000\012\000m\000e\000t\000a\000d\000a\000t\000a\000\072\000\040\000\173\000n\000a\000m\000e\000\072\000\040\000w\000i\000d\000e\000\175\000\015\000\012\000d\000a\000t\000a\000\072\000\040\000\173\000a\000\072\000\040Y\175\000\175\000\015\000\012' | show
wide {"a":"好"}
$ printf 'a\000p\000i\000V\000e\000r\000s\000i\000o\000n\000\072\000\040\000v\000\061\000\015\000\012\000k\000i\000n\000d\000\072\000\040\000C\000o\000n\000f\000i\000g\000M\000a\000p\000\015\000\012\000m\000e\000t\000a\000d\000a\000t\000a\000\072\000\040\000\173\000n\000a\000m\000e\000\072\000\040\000w\000i\000d\000e\000\175\000\015\000\012\000d\000a\000t\000a\000\072\000\040\000\173\000a\000\072\000\040\000\175Y\175\000\015\000\012\000' | show
error: error parsing STDIN: error converting YAML to JSON: yaml: control characters are not allowed
[1]
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: gbk}\ndata: {a: \304\343\272\303}\n' | show
gbk {"a":"���"}
$ printf '\357\273\277{\r\n\t"apiVersion": "v1", "kind": "ConfigMap",\r\n\t"metadata": {"name": "one"}}\r\n{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "two"}}' | show
one 
two 
$ cat > odd.yaml <<'EOF'
> apiVersion: v1
> kind: ConfigMap
> metadata:
>   name: odd
>   labels: &labels {app: one, app: two, 8080: port, yes: key}
>   annotations: {app: mine, <<: *labels}
> data:
>   file10: "1.10"
>   file9: "no"
>   _first: ""
>   Upper: "a: b"
>   clock: "1:30"
>   date: 2026-01-05
>   emoji: 好😀
>   folded: >
>     a long line that kubectl has to fold again when it prints it, because it goes
>     on well past the eightieth column
>   html: <a href="x">&</a>
>   long: a long line that kubectl has to fold again when it prints it, because it goes on well past the eightieth column
>   script: "  indented\nlast\n\n"
>   tab: "a\tb"
> EOF
$ kubectl create --dry-run=client -f odd.yaml -o yaml
apiVersion: v1
data:
  _first: ""
  Upper: 'a: b'
  clock: "1:30"
  date: "2026-01-05"
  emoji: "好\U0001F600"
  file9: "no"
  file10: "1.10"
  folded: |
    a long line that kubectl has to fold again when it prints it, because it goes on well past the eightieth column
  html: <a href="x">&</a>
  long: a long line that kubectl has to fold again when it prints it, because it goes
    on well past the eightieth column
  script: |2+
      indented
    last

  tab: "a\tb"
kind: ConfigMap
metadata:
  annotations:
    "8080": port
    app: two
    "true": key
  labels:
    "8080": port
    app: two
    "true": key
  name: odd
  namespace: default
$ kubectl create --dry-run=client -f odd.yaml -o json
{
    "apiVersion": "v1",
    "data": {
        "Upper": "a: b",
        "_first": "",
        "clock": "1:30",
        "date": "2026-01-05",
        "emoji": "好😀",
        "file10": "1.10",
        "file9": "no",
        "folded": "a long line that kubectl has to fold again when it prints it, because it goes on well past the eightieth column\n",
        "html": "\u003ca href=\"x\"\u003e\u0026\u003c/a\u003e",
        "long": "a long line that kubectl has to fold again when it prints it, because it goes on well past the eightieth column",
        "script": "  indented\nlast\n\n",
        "tab": "a\tb"
    },
    "kind": "ConfigMap",
    "metadata": {
        "annotations": {
            "8080": "port",
            "app": "two",
            "true": "key"
        },
        "labels": {
            "8080": "port",
            "app": "two",
            "true": "key"
        },
        "name": "odd",
        "namespace": "default"
    }
}
