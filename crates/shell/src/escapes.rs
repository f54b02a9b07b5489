//! Backslash escapes such as `\n`, and quoting that the shell can read back.

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// `echo -e` and `%b`: octal is `\0nnn`, and `\c` ends the output.
    Echo,
    /// `$'…'` and formats: octal is `\nnn`, and quotes can be escaped.
    Quote,
}

pub struct Expanded {
    pub bytes: Vec<u8>,
    /// Whether `\c` cut it short.
    pub stopped: bool,
}

pub fn expand(text: &str, dialect: Dialect) -> Expanded {
    let mut bytes = Vec::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('\\') {
        bytes.extend(before.bytes());
        if dialect == Dialect::Echo && after.starts_with('c') {
            return Expanded { bytes, stopped: true };
        }
        rest = escape(after, dialect, &mut bytes).unwrap_or_else(|| {
            bytes.push(b'\\');
            after
        });
    }
    bytes.extend(rest.bytes());
    Expanded { bytes, stopped: false }
}

pub fn expand_text(text: &str) -> String {
    String::from_utf8_lossy(&expand(text, Dialect::Quote).bytes).into()
}

/// Writes the escape that starts `text`, after its backslash, and gives the text that is left.
fn escape<'a>(text: &'a str, dialect: Dialect, bytes: &mut Vec<u8>) -> Option<&'a str> {
    let (letter, after) = (*text.as_bytes().first()?, text.get(1..)?);
    let (code, rest) = match letter {
        b'0' if dialect == Dialect::Echo => number(after, 8, 3).unwrap_or((0, after)),
        b'0'..=b'7' if dialect == Dialect::Quote => number(text, 8, 3)?,
        b'"' | b'\'' if dialect == Dialect::Quote => (letter.into(), after),
        b'x' => number(after, 16, 2)?,
        b'u' | b'U' => {
            let (code, rest) = number(after, 16, if letter == b'u' { 4 } else { 8 })?;
            bytes.extend(char::from_u32(code)?.to_string().bytes());
            return Some(rest);
        }
        _ => (b"\n\t\r\\\x07\x08\x1b\x0c\x0b"[b"ntr\\abefv".iter().position(|&known| known == letter)?].into(), after),
    };
    bytes.push(code as u8);
    Some(rest)
}

fn number(text: &str, radix: u32, most: usize) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.chars().take(most).take_while(|c| c.is_digit(radix)).count());
    Some((u32::from_str_radix(digits, radix).ok()?, rest))
}

pub fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "_-+=./:,@%".contains(c)
}

pub fn single_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// The text as one word, in quotes only if it needs them.
pub fn quoted(text: &str) -> String {
    if !text.is_empty() && text.chars().all(is_plain) { text.into() } else { single_quoted(text) }
}

pub fn command_line(argv: &[String]) -> String {
    argv.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}
