use api::value;

use super::JsonPath;

fn run(template: &str) -> String {
    let pods = value!({"items": [
        {"name": "a", "size": 1, "labels": {"app.io/name": "x"}, "ports": [80, 81, 82]},
        {"name": "b", "size": 2, "ready": true, "ports": [90]},
    ]});
    JsonPath::parse(template).and_then(|path| path.render(&pods)).unwrap_or_else(|error| format!("error: {error}"))
}

#[test]
fn paths_find_fields_slices_unions_and_descendants() {
    assert_eq!(run("{.items[*].name}"), "a b");
    assert_eq!(run("{.items[-1].name} {.items[0].ports[::2]} {.items[0].ports[-2:]}"), "b 80 82 81 82");
    assert_eq!(run("{.items[*]['name', 'size']}"), "a b 1 2");
    assert_eq!(run("{..size}{.absent}"), "1 2");
    assert_eq!(run(r"{.items[0].labels.app\.io/name} {.items[0].labels}"), r#"x {"app.io/name":"x"}"#);
}

#[test]
fn filters_compare_or_ask_for_presence() {
    assert_eq!(run(r#"{.items[?(@.name=="b")].size} {.items[?(@.size<2)].name} {.items[?(@.ready)].name}"#), "2 a b");
    assert_eq!(run(r#"{.items[?(@.size=="1")]}"#), "error: incompatible types for comparison");
}

#[test]
fn ranges_nest() {
    assert_eq!(run(r#"{range .items[*]}{.name}:{range .ports[*]} {@}{end}{"\n"}{end}."#), "a: 80 81 82\nb: 90\n.");
}

#[test]
fn mistakes_get_kubectls_errors() {
    assert_eq!(run("{.items"), "error: unclosed action");
    assert_eq!(run("{.items[2]}"), "error: array index out of bounds: index 2, length 2");
    assert_eq!(run("{.items[名]}"), "error: invalid array index 名");
    assert_eq!(run("{“a”}"), "error: unrecognized character in action: U+201C '“'");
    assert_eq!(run("{end}"), "error: not in range, nothing to end");
}

#[test]
fn no_cut_of_a_template_panics() {
    let template = r#"{range .items[?(@.名=='a\')')]}{..x['a',-1:9223372036854775807]}{"\u4e2d"}{-1.5}{end}"#;
    for (at, _) in template.char_indices() {
        assert_ne!(run(&template[..at]) + &run(&format!("{{{}", &template[at..])), "");
    }
}
