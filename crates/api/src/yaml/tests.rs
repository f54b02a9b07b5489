use fastrand::Rng;

use super::*;
use crate::Text;

fn hint(position: Position, cause: &Cause) -> String {
    format!("{}:{} {cause:?}", position.line, position.column)
}

/// Each document as JSON with its oddities, or the hint for the error.
fn read(text: &str) -> String {
    let describe = |loaded: Result<Document, LoadError>| match loaded {
        Ok(Document { value, oddities, .. }) => {
            oddities.iter().fold(to_json(&value), |text, (at, cause)| format!("{text} {}", hint(*at, cause)))
        }
        Err(error) => hint(error.position, &error.cause),
    };
    load(text.as_bytes()).into_iter().map(describe).collect::<Vec<_>>().join("; ")
}

#[test]
fn unquoted_words_mean_what_they_do_in_yaml_1_1() {
    assert_eq!(
        read("[no, On, ~, 010, 08, 0x1F, 1_000, 1e3, 1.10, -.5]"),
        "[false,true,null,8,8,31,1000,1000,1.1,-0.5]"
    );
    assert_eq!(
        read("[1.2.3, 1:30, 2026-01-05, 1e999, -inf, !!str 1]"),
        r#"["1.2.3","1:30","2026-01-05","1e999","-inf","1"]"#
    );
}

#[test]
fn punctuation_that_libyaml_reads_differently_means_what_it_does_to_kubectl() {
    assert_eq!(read(r#"[a:, hi!, "\'", "\\'", '\']"#), r#"["a:","hi!","'","\\'","\\"]"#);
    assert_eq!(read(r#"a: "\/""#), "1:4 Backslash");
}

#[test]
fn a_syntax_error_points_at_its_cause() {
    for (text, expected) in [
        ("a:\n\tb: 1", "2:1 Tab"),
        ("a:\n  b: 1\n c: 2", "3:2 Indentation"),
        ("a:\n  b: 1\n   c: 2", "3:4 Indentation"),
        ("a:\n  b:1\n  c: 2", r#"2:4 MissingSpace { after: "b:" }"#),
        ("a: 1\nb 2\nc: 3", r#"2:2 MissingColon { key: "b" }"#),
        ("a:\n-b: 1\n  c: 2", r#"2:1 MissingSpace { after: "-" }"#),
        ("a: 1\nb：2\nc: 3", r#"2:2 FullWidth { found: "：", wanted: ":" }"#),
        ("a:\n  b: 1\n\u{3000}c: 2\n  d: 3", "3:1 FullWidthSpace"),
        ("a: \"x\nb: 1", "1:4 UnclosedQuote"),
        ("a: \"x\nb: 1\nc: \"y\"", "1:4 UnclosedQuote"),
        ("a: \"say \"hi\"\"", "1:10 QuoteInQuotes"),
        ("a: [1, 2\nb: 1", "1:4 UnclosedBracket"),
        ("a: [\"x\"，\"y\"]", r#"1:8 FullWidth { found: "，", wanted: "," }"#),
        ("a: echo b: c", "1:10 ColonInValue"),
        ("a: {{ .Values.a }}", "1:5 Template"),
        ("a: \"C:\\data\"", "1:7 Backslash"),
        ("a: @b", r#"1:4 SpecialCharacter { character: "@" }"#),
        ("$ cat a.yaml\na: 1", "1:1 NotYaml"),
        ("{\"a\": 1,\n \"b\": 2 \"c\": 3}", "2:9 Json"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_hint_counts_lines_from_the_top_of_the_file_and_kubectl_from_the_top_of_the_document() {
    let error = load(b"a: 1\r\n---\r\nb: 1\r\n\tc: 2\r\n").pop().unwrap().unwrap_err();
    assert!(error.message.contains("yaml: line 2: "), "{}", error.message);
    assert_eq!(error.position.line, 4);
}

#[test]
fn what_parses_by_accident_is_remarked_on_and_chinese_prose_is_not() {
    assert_eq!(read("a: “b”"), r#"{"a":"“b”"} 1:4 CurlyQuotes"#);
    assert_eq!(read("a:\n\u{a0}b: 1"), "{\"a\":null,\"\u{a0}b\":1} 2:1 NoBreakSpace");
    assert_eq!(read("a: 1\na: 2"), r#"{"a":2} 2:1 DuplicateKey { key: "a" }"#);
    assert_eq!(read("a: 注意：这是“正文”，没问题"), r#"{"a":"注意：这是“正文”，没问题"}"#);
}

#[test]
fn a_path_finds_its_field_or_the_nearest_ancestor() {
    let document = parse("spec:\n  items:\n  - name: a\n  - name: b\n    image: c\n  a.io/b: 1\n  a: 2").unwrap();
    let lines = ["spec.items[1].image", "spec.items[1].absent", "spec[a.io/b]", "spec.a", "status"];
    assert_eq!(lines.map(|path| document.position(path).line), [5, 4, 6, 7, 1]);
    let json = load(b"{}\n{\n\t\"a\": {\n\t\t\"b\": 1}}").pop().unwrap().unwrap();
    assert_eq!(json.position("a.b"), Position { line: 4, column: 3 });
}

#[test]
fn input_past_a_limit_is_refused() {
    let doubling: String = (1..60).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    let deepening: String = (1..200).map(|n| format!("a{n}: &a{n} [*a{}]\n", n - 1)).collect();
    assert!(read(&format!("a0: &a0 x\n{doubling}")).ends_with("TooManyAliases"));
    assert!(read(&format!("a0: &a0 x\n{deepening}")).contains("TooDeep"));
    assert!(read(&"[".repeat(100_000)).contains("TooDeep"));
    assert!(read(&"- ".repeat(100_000)).contains("TooDeep"));
    assert!(read(&"#".repeat(MAX_BYTES + 1)).contains("TooLarge"));
}

fn random_text(rng: &mut Rng, most: usize) -> String {
    const PIECES: &str = "a|word |a long run of words |  | |\n|\n  |\r|\t|:|: |- |#|\"|'|\\|0|1|.|e|_|no|~|?|!|,|[|]|{|}|&a|*a|>|%|---|好|：|😀|\u{85}|\u{feff}";
    let pieces: Vec<_> = PIECES.split('|').chain(["|"]).collect();
    (0..rng.usize(..=most)).filter_map(|_| rng.choice(&pieces).copied()).collect()
}

fn random_value(rng: &mut Rng, depth: usize) -> Value {
    match rng.u8(..if depth == 0 { 6 } else { 9 }) {
        0 => [Value::Null, true.into(), rng.i64(..).into(), 0.25e-7.into()][rng.usize(..4)].clone(),
        1..=3 => random_text(rng, 3).into(),
        4 | 5 => random_text(rng, 60).into(),
        6 => (0..rng.u8(..4)).map(|_| random_value(rng, depth - 1)).collect(),
        _ => (0..rng.u8(..4))
            .map(|n| (Text::from(random_text(rng, 2 + 30 * n as usize)), random_value(rng, depth - 1)))
            .collect(),
    }
}

#[test]
fn what_is_printed_reads_back_the_same() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let value = crate::value!({"data": [random_value(&mut rng, 3)]});
        for text in [to_yaml(&value), to_json(&value), to_indented_json(&value)] {
            let loaded = load(text.as_bytes()).pop().unwrap();
            assert_eq!(loaded.map(|document| document.value), Ok(value.clone()), "{text}");
        }
    }
}

#[test]
fn any_text_gives_a_value_or_an_error_inside_it() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let text = random_text(&mut rng, 12);
        let last_line = text.matches(['\n', '\r', '\u{85}']).count() + 2;
        for error in load(text.as_bytes()).into_iter().chain([parse(&text)]).filter_map(Result::err) {
            assert!(error.position.line <= last_line, "{text:?}");
        }
    }
}
