//! go-yaml's choices as it writes: how to quote a string, and in which order keys go.

use super::scalar;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    SingleQuoted,
    DoubleQuoted,
    Literal,
}

impl Style {
    pub fn of(text: &str) -> Self {
        if !text.chars().all(|c| c == '\n' || is_printable(c)) {
            Self::DoubleQuoted
        } else if text.contains('\n') {
            // A block would hide a space at the end of a line.
            if text.ends_with(' ') || text.contains(" \n") { Self::DoubleQuoted } else { Self::Literal }
        } else if scalar::typed(text).is_some() || is_timestamp(text) || is_sexagesimal(text) {
            Self::DoubleQuoted
        } else if reads_as_syntax(text) {
            Self::SingleQuoted
        } else {
            Self::Plain
        }
    }
}

/// Tabs and emoji are not. go-yaml lets the Unicode line separators through and then garbles them; here they are escaped.
pub fn is_printable(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{a0}'..='\u{fffd}') && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}')
}

fn reads_as_syntax(text: &str) -> bool {
    text.starts_with(|c| " #,[]{}&*!|>'\"%@`".contains(c))
        || ["- ", "? ", "---", "..."].iter().any(|start| text.starts_with(start))
        || matches!(text, "-" | "?")
        || text.ends_with([' ', ':'])
        || text.contains(": ")
        || text.contains(" #")
}

/// The three numbers of `2026-1-5` or `9:00:00`.
fn triple(text: &str, separator: char) -> Option<[i16; 3]> {
    let is_number = |at: usize, part: &str| (at == 0 || part.len() <= 2) && !part.starts_with(['+', '-']);
    let mut parts =
        text.split(separator).enumerate().map(|(at, part)| part.parse().ok().filter(|_| is_number(at, part)));
    Some([parts.next()??, parts.next()??, parts.next()??]).filter(|_| parts.next().is_none())
}

fn is_timestamp(text: &str) -> bool {
    if text.as_bytes().get(4) != Some(&b'-') {
        return false;
    }
    let (date, time) = text.split_at(text.find(['T', 't', ' ']).unwrap_or(text.len()));
    let is_date = |[year, month, day]: [i16; 3]| {
        month <= 12 && day <= 31 && jiff::civil::Date::new(year, month as i8, day as i8).is_ok()
    };
    triple(date, '-').is_some_and(is_date) && (time.is_empty() || is_time_of_day(time))
}

/// `T09:00:00Z` has a zone, and ` 09:00:00` has none.
fn is_time_of_day(text: &str) -> bool {
    let (clock, zone) = text.split_at(text.find(['Z', '+', '-']).unwrap_or(text.len()));
    let (clock, fraction) = clock[1..].split_once('.').unwrap_or((&clock[1..], "0"));
    let zone_fits = if text.starts_with(' ') {
        zone.is_empty()
    } else {
        zone == "Z" || matches!(zone.as_bytes(), [b'+' | b'-', _, _, b':', _, _])
    };
    zone_fits
        && fraction.bytes().all(|digit| digit.is_ascii_digit())
        && triple(clock, ':').is_some_and(|[hour, minute, second]| hour < 24 && minute < 60 && second < 60)
}

/// `1:30`, which other readers of YAML 1.1 take as 90.
fn is_sexagesimal(text: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|c| c.is_ascii_digit() || c == b'_');
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    unsigned.starts_with(|c: char| c.is_ascii_digit()) && {
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let is_sixtieth = |part: &str| matches!(part.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'5', b'0'..=b'9']);
        is_digits(fraction)
            && whole.split_once(':').is_some_and(|(first, rest)| is_digits(first) && rest.split(':').all(is_sixtieth))
    }
}

/// Numbers go by value (`a9` before `a10`), and anything else goes before a letter.
pub fn goes_before(a: &str, b: &str) -> bool {
    let Some(((at, x), y)) = a.char_indices().zip(b.chars()).find(|((_, x), y)| x != y) else {
        return a.len() < b.len();
    };
    match (x.is_alphabetic(), y.is_alphabetic()) {
        (true, true) => x < y,
        (false, false) => {
            let mut shared_digits = a[..at].bytes().rev().take_while(u8::is_ascii_digit);
            let lead = u64::from((x == '0' || y == '0') && shared_digits.any(|digit| digit != b'0'));
            let number = |text: &str| {
                let digits = text[at..].bytes().take_while(u8::is_ascii_digit);
                digits.fold((lead, 0), |(sum, count), digit| {
                    (sum.wrapping_mul(10).wrapping_add((digit - b'0').into()), count + 1)
                })
            };
            (number(a), x) < (number(b), y)
        }
        (_, second_is_letter) => second_is_letter,
    }
}
