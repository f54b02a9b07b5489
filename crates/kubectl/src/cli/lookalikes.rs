//! Characters that a blog or an input method puts in the place of a command's punctuation.

use api::{Cause, Hint};

/// A hint about the first such character, for a command that has failed.
pub fn find_lookalike(argv: &[String]) -> Option<Hint> {
    argv.iter().find_map(|word| {
        let (found, wanted) = word.chars().find_map(|found| Some((found, meant(found)?)))?;
        let cause = Cause::Lookalike { word: word.clone(), found: found.into(), wanted: wanted.into() };
        Some(Hint { cause, at: None })
    })
}

fn meant(found: char) -> Option<char> {
    // The full-width forms lie in the same order as ASCII.
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match found {
        '‐'..='―' | '−' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '。' => Some('.'),
        '\u{a0}' | '\u{3000}' => Some(' '),
        '！'..='～' => char::from_u32(found as u32 - FULL_WIDTH_OFFSET),
        _ => None,
    }
}
