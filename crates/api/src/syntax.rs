//! The forms that names, label keys and the like must have. Each rule gives Kubernetes' complaints about a text.

/// A rule allocates nothing for a text that obeys it.
pub type Rule = fn(&str) -> Vec<String>;

const LABEL_PATTERN: &str = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const SUBDOMAIN_PATTERN: &str = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*";
const NAME_PATTERN: &str = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";
const ENDS: &str = "and must start and end with an alphanumeric character";

/// The odd spacing between the examples is Kubernetes' own.
fn explain(rule: &str, examples: &[&str], pattern: &str) -> String {
    let examples: Vec<_> = examples.iter().map(|example| format!("'{example}', ")).collect();
    format!("{rule} (e.g. {}regex used for validation is '{pattern}')", examples.join(" or "))
}

fn too_long(text: &str, most: usize) -> Vec<String> {
    if text.len() > most { vec![format!("must be no more than {most} characters")] } else { Vec::new() }
}

fn has_only_label_characters(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-')
}

fn is_lowercase_word(text: &str) -> bool {
    has_only_label_characters(text) && !text.starts_with('-') && !text.ends_with('-')
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.')
}

fn is_name(text: &str) -> bool {
    let ends = [text.bytes().next(), text.bytes().next_back()];
    ends.iter().all(|end| end.is_some_and(|byte| byte.is_ascii_alphanumeric())) && text.bytes().all(is_name_byte)
}

/// `my-name`
pub fn dns_label(text: &str) -> Vec<String> {
    let mut faults = too_long(text, 63);
    if is_lowercase_word(text) {
        return faults;
    }
    faults.push(if text.split('.').all(is_lowercase_word) {
        "must not contain dots".into()
    } else {
        let rule =
            format!("a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', {ENDS}");
        explain(&rule, &["my-name", "123-abc"], LABEL_PATTERN)
    });
    faults
}

/// `example.com`
pub fn dns_subdomain(text: &str) -> Vec<String> {
    let mut faults = too_long(text, 253);
    if !text.split('.').all(is_lowercase_word) {
        let rule = "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.'";
        faults.push(explain(&format!("{rule}, {ENDS}"), &["example.com"], SUBDOMAIN_PATTERN));
    }
    faults
}

/// A subdomain that may hold underscores and end in a dot, or a dot alone.
pub fn search_domain(text: &str) -> Vec<String> {
    let word = |word: &str| is_lowercase_word(&word.strip_prefix('_').unwrap_or(word).replace('_', "-"));
    if text.split_terminator('.').all(word) || text == "." {
        return Vec::new();
    }
    let rule = "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '_', '-' or '.'";
    let pattern = r"_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?(\._?[a-z0-9]([-_a-z0-9]*[a-z0-9])?)*";
    vec![explain(&format!("{rule}, {ENDS}"), &["example.com"], pattern)]
}

/// `net.core.somaxconn`
pub fn sysctl(text: &str) -> Vec<String> {
    if text.len() <= 253 && text.split(['.', '/']).all(|word| is_lowercase_word(&word.replace('_', "-"))) {
        return Vec::new();
    }
    let word = "[a-z0-9]([-_a-z0-9]*[a-z0-9])?";
    vec![format!(r"must have at most 253 characters and match regex ^({word}[\./])*{word}$")]
}

/// A DNS label that starts with a letter.
pub fn service_name(text: &str) -> Vec<String> {
    let mut faults = too_long(text, 63);
    if !is_lowercase_word(text) || text.starts_with(|c: char| c.is_ascii_digit()) {
        let rule = "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an \
                    alphabetic character, and end with an alphanumeric character";
        faults.push(explain(rule, &["my-name", "abc-123"], "[a-z]([-a-z0-9]*[a-z0-9])?"));
    }
    faults
}

/// `app` or `example.com/tier`: the key of a label, an annotation or a taint.
pub fn qualified_name(text: &str) -> Vec<String> {
    let form = || {
        let rule = format!("must consist of alphanumeric characters, '-', '_' or '.', {ENDS}");
        explain(&rule, &["MyName", "my.name", "123-abc"], NAME_PATTERN)
    };
    let (mut faults, name) = match text.split_once('/') {
        None => (Vec::new(), text),
        Some((_, name)) if name.contains('/') => {
            let prefix = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
            return vec![format!("a qualified name {} {prefix}", form())];
        }
        Some(("", name)) => (vec!["prefix part must be non-empty".into()], name),
        Some((prefix, name)) => (dns_subdomain(prefix).iter().map(|it| format!("prefix part {it}")).collect(), name),
    };
    match name.len() {
        0 => faults.push("name part must be non-empty".into()),
        64.. => faults.push("name part must be no more than 63 characters".into()),
        _ => {}
    }
    if !is_name(name) {
        faults.push(format!("name part {}", form()));
    }
    faults
}

pub fn label_value(text: &str) -> Vec<String> {
    let mut faults = too_long(text, 63);
    if !text.is_empty() && !is_name(text) {
        let rule = "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.'";
        let examples = ["MyValue", "my_value", "12345"];
        faults.push(explain(&format!("{rule}, {ENDS}"), &examples, &format!("({NAME_PATTERN})?")));
    }
    faults
}

/// A key of a ConfigMap or a Secret, which may become a file's name.
pub fn config_key(text: &str) -> Vec<String> {
    let mut faults = too_long(text, 253);
    if text.is_empty() || !text.bytes().all(is_name_byte) {
        let rule = "a valid config key must consist of alphanumeric characters, '-', '_' or '.'";
        faults.push(explain(rule, &["key.name", "KEY_NAME", "key-name"], "[-._a-zA-Z0-9]+"));
    }
    match text {
        "." | ".." => faults.push(format!("must not be '{text}'")),
        _ if text.starts_with("..") => faults.push("must not start with '..'".into()),
        _ => {}
    }
    faults
}

pub fn port_name(text: &str) -> Vec<String> {
    let rules = [
        (has_only_label_characters(text), "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)"),
        (text.bytes().any(|byte| byte.is_ascii_lowercase()), "must contain at least one letter (a-z)"),
        (!text.contains("--"), "must not contain consecutive hyphens"),
        (!text.starts_with('-') && !text.ends_with('-'), "must not begin or end with a hyphen"),
    ];
    let mut faults = too_long(text, 15);
    faults.extend(rules.iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault.to_string()));
    faults
}

pub fn env_name(text: &str) -> Vec<String> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'=') {
        return Vec::new();
    }
    vec!["a valid environment variable name must consist only of printable ASCII characters other than '='".into()]
}

pub fn header_name(text: &str) -> Vec<String> {
    if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return Vec::new();
    }
    let rule = "a valid HTTP header must consist of alphanumeric characters or '-'";
    vec![explain(rule, &["X-Header-Name"], "[-A-Za-z0-9]+")]
}

/// `25%`
pub fn percent(text: &str) -> Vec<String> {
    if text.strip_suffix('%').is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit())) {
        return Vec::new();
    }
    vec![explain(
        "a valid percent string must be a numeric string followed by an ending '%'",
        &["1%", "93%"],
        "[0-9]+%",
    )]
}

/// What can stand between two slashes of a URL.
pub fn path_segment(text: &str) -> Vec<String> {
    if matches!(text, "." | "..") {
        return vec![format!("may not be '{text}'")];
    }
    ['/', '%'].iter().filter(|c| text.contains(**c)).map(|c| format!("may not contain '{c}'")).collect()
}
