# Mistakes in YAML and JSON are reported in the words, and on the lines, of kubectl's parser.
$ cat > pod.yaml <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata:
>   name: web
>   labels:
>     app: web
> spec:
>   containers:
>   - name: web
>     image: nginx:1.25
>     args: ["-g", "daemon off;"]
>     ports:
>     - containerPort: 80
>     env:
>     - name: MODE
>       value: "fast"
> EOF
$ try() { sed "$1" pod.yaml | kubectl apply --dry-run=server -f -; }
$ try 's/^    image/\timage/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 10: found a tab character that violates indentation
[1]
$ try 's/^  name: web/\tname: web/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 4: found character that cannot start any token
[1]
$ try 's/^    image/   image/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 9: did not find expected key
[1]
$ try 's/^    image/     image/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 10: mapping values are not allowed in this context
[1]
$ try 's/^    image/  image/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 11: mapping values are not allowed in this context
[1]
$ try 's/^spec/ spec/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 6: did not find expected key
[1]
$ try 's/image: /image:/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 11: could not find expected ':'
[1]
$ try 's/image: /image /'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 11: could not find expected ':'
[1]
$ try 's/name: web/name:web/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 5: mapping values are not allowed in this context
[1]
$ try 's/app: web/app:web/'
error: unable to decode "STDIN": json: cannot unmarshal string into Go struct field ObjectMeta.metadata.labels of type map[string]string
[1]
$ try 's/- name: web/-name: web/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 10: mapping values are not allowed in this context
[1]
$ try 's/- containerPort/-containerPort/'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: strict decoding error: unknown field "spec.containers[0].-containerPort"
[1]
$ try 's/"fast"/"fast/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 17: found unexpected end of stream
[1]
$ try 's/"-g"/"-g/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 10: did not find expected ',' or ']'
[1]
$ try 's/;"]/;"/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 11: did not find expected ',' or ']'
[1]
$ try 's/"-g",/"-g"/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 10: did not find expected ',' or ']'
[1]
$ try 's/image: /image：/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 11: could not find expected ':'
[1]
$ try 's/^kind: /kind：/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 3: could not find expected ':'
[1]
$ try 's/app: /app：/'
error: unable to decode "STDIN": json: cannot unmarshal string into Go struct field ObjectMeta.metadata.labels of type map[string]string
[1]
$ try 's/^    image/　　image/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 11: mapping values are not allowed in this context
[1]
$ try 's/^  labels/　labels/'
Error from server (BadRequest): error when creating "STDIN": Pod in version "v1" cannot be handled as a Pod: strict decoding error: unknown field "\u3000labels"
[1]
$ try 's/"fast"/a: b/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 16: mapping values are not allowed in this context
[1]
$ try 's/"fast"/{{ .Values.mode }}/'
error: error parsing STDIN: error converting YAML to JSON: yaml: invalid map key: map[interface {}]interface {}{".Values.mode":interface {}(nil)}
[1]
$ try 's/"fast"/*.go/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 16: did not find expected alphabetic or numeric character
[1]
$ try 's/"fast"/*all/'
error: error parsing STDIN: error converting YAML to JSON: yaml: unknown anchor 'all' referenced
[1]
$ try 's/"fast"/@home/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 16: found character that cannot start any token
[1]
$ try 's/"fast"/"C:\\data"/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 16: found unknown escape character
[1]
$ try 's/"fast"/"say "hi""/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 15: did not find expected key
[1]
$ try 's/"-g"/http:x?y/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 10: did not find expected ',' or ']'
[1]
$ try 's/^spec:/--- spec:/'
error: error parsing STDIN: invalid Yaml document separator: spec:
[1]
$ try 's/^apiVersion/$ cat pod.yaml\napiVersion/'
error: error parsing STDIN: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context
[1]
$ sed 's/"fast"/“fast”/' pod.yaml | kubectl create --dry-run=client -f - -o jsonpath='{..value}'
“fast”
$ { cat pod.yaml; echo ---; echo 'kind: Pod'; echo ' name: a: b'; echo ---; cat pod.yaml; } | kubectl apply --dry-run=server -f -
pod/web created (server dry run)
error: error parsing STDIN: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context
[1]
$ { cat pod.yaml; sed 's/web/second/' pod.yaml; } | kubectl apply --dry-run=server -f -
pod/second created (server dry run)
$ echo 'just text' | kubectl apply -f -
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[1]
$ echo '- a' | kubectl apply -f -
error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
[1]
$ echo '{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "comma"},}' | kubectl apply --dry-run=server -f -
namespace/comma created (server dry run)
$ echo '{"apiVersion": "v1" "kind": "Namespace"}' | kubectl apply -f -
error: error parsing STDIN: json: offset 21: invalid character '"' after object key:value pair
[1]
$ echo '{"apiVersion": "v1", "kind": "Namespace"' | kubectl apply -f -
error: error parsing STDIN: unexpected EOF
[1]
