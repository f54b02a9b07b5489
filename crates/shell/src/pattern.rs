//! Globs and POSIX regular expressions, both rewritten for one matcher that runs in linear time.

use regex_lite::{Regex, RegexBuilder};

/// Bounds the matcher's work for each character of text.
const COMPILED_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Fixed,
    Basic,
    Extended,
    Perl,
}

pub fn compile(source: &str) -> Result<Regex, String> {
    let mut builder = RegexBuilder::new(source);
    let built = builder.dot_matches_new_line(true).size_limit(COMPILED_BYTES).build();
    built.map_err(|error| format!("invalid or unsupported regular expression: {error}"))
}

pub fn regex(pattern: &str, syntax: Syntax) -> Result<Regex, String> {
    compile(&translate(pattern, syntax))
}

/// A pattern in the matcher's own syntax.
pub fn translate(pattern: &str, syntax: Syntax) -> String {
    match syntax {
        Syntax::Fixed => return regex_lite::escape(pattern),
        Syntax::Perl => return pattern.into(),
        Syntax::Basic | Syntax::Extended => {}
    }
    let basic = syntax == Syntax::Basic;
    let mut source = String::new();
    let mut rest = pattern.chars();
    let mut at_start = true;
    while let Some(first) = rest.next() {
        let escaped = if first == '\\' { rest.next() } else { None };
        let (c, after) = (escaped.unwrap_or(first), rest.as_str());
        let is_operator = match c {
            '(' | ')' | '|' => basic == escaped.is_some(),
            '+' | '?' => basic == escaped.is_some() && !at_start,
            '{' => basic == escaped.is_some() && !at_start && after.starts_with(|c: char| c.is_ascii_digit()),
            '}' => true,
            _ if escaped.is_some() => false,
            '*' => !at_start,
            '^' => !basic || at_start,
            '$' => !basic || after.is_empty() || after.starts_with("\\)") || after.starts_with("\\|"),
            _ => c == '.' || c == '[',
        };
        at_start = is_operator && "(|^".contains(c);
        if is_operator && c == '[' {
            let (class, after) = bracket(after, Escapes::Controls).unwrap_or(("[".into(), after));
            source.push_str(&class);
            rest = after.chars();
        } else if is_operator {
            source.push(c);
        } else if escaped.is_some() && "wWsSbBnrt<>123456789".contains(c) {
            source.extend(['\\', c]);
        } else {
            push_literal(&mut source, c);
        }
    }
    source
}

fn push_literal(source: &mut String, c: char) {
    source.push_str(&regex_lite::escape(c.encode_utf8(&mut [0; 4])));
}

/// What a backslash does inside brackets.
#[derive(Clone, Copy, PartialEq)]
enum Escapes {
    /// Only `\n`, `\r` and `\t` are escapes.
    Controls,
    /// It quotes any character.
    Glob,
}

/// The class that starts `text`, after its `[`, and the text that is left.
fn bracket(text: &str, escapes: Escapes) -> Option<(String, &str)> {
    let negated = text.strip_prefix(|c| c == '^' || (c == '!' && escapes == Escapes::Glob));
    let mut class = String::from(if negated.is_some() { "[^" } else { "[" });
    let opening = class.len();
    let mut rest = negated.unwrap_or(text).chars();
    while class.len() < 1024 {
        match (rest.next()?, rest.as_str()) {
            (']', after) if class.len() > opening => return Some((class + "]", after)),
            ('[', after) if after.starts_with(':') => {
                let (name, after) = after.split_once(":]")?;
                class.push_str(&format!("[{name}:]"));
                rest = after.chars();
            }
            ('-', after) if class.len() > opening && !after.starts_with(']') => class.push('-'),
            ('\\', _) if escapes == Escapes::Glob => push_literal(&mut class, rest.next()?),
            ('\\', after) if after.starts_with(['n', 'r', 't']) => class.push('\\'),
            (c, _) => push_literal(&mut class, c),
        }
    }
    None
}

/// A glob in the matcher's syntax, unanchored. `star` is `.*` for the longest match and `.*?` for the shortest.
pub fn translate_glob(glob: &str, star: &str) -> String {
    let mut source = String::new();
    let mut rest = glob.chars();
    while let Some(c) = rest.next() {
        match c {
            '*' => source.push_str(star),
            '?' => source.push('.'),
            '\\' => push_literal(&mut source, rest.next().unwrap_or(c)),
            '[' if let Some((class, after)) = bracket(rest.as_str(), Escapes::Glob) => {
                source.push_str(&class);
                rest = after.chars();
            }
            _ => push_literal(&mut source, c),
        }
    }
    source
}

/// A matcher for texts that the glob covers whole.
pub fn glob(glob: &str) -> Result<Regex, String> {
    compile(&format!("^{}$", translate_glob(glob, ".*")))
}

pub fn glob_matches(pattern: &str, text: &str) -> bool {
    if !pattern.contains(['*', '?', '[', '\\']) {
        return pattern == text;
    }
    glob(pattern).is_ok_and(|regex| regex.is_match(text))
}

/// Whether the text has a wildcard. A lone `[`, the commonest command name, has none.
pub fn has_wildcard(text: &str) -> bool {
    text.contains(['*', '?']) || (text.contains('[') && text.contains(']'))
}

/// Text in a form that a glob or an extended regular expression takes literally.
pub fn escape(text: &str) -> String {
    regex_lite::escape(text)
}
