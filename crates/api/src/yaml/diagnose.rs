//! The likely cause of a syntax error. A parser often stops a line or two after the mistake, and names a symptom.

use libyaml_safer::Mark;

use crate::{Cause, Position};

/// A cause, and how many characters into a text it is.
type Finding = (usize, Cause);

/// `mark` is where the parser stopped, and `context` where the thing that it was reading began.
pub fn in_yaml(text: &str, problem: &str, mark: Mark, context: Mark) -> (Position, Cause) {
    let lines: Vec<&str> = text.lines().collect();
    let at = |line: usize, (column, cause): Finding| (Position { line: line + 1, column: column + 1 }, cause);
    let at_mark = |mark: Mark, cause| at(mark.line as usize, (mark.column as usize, cause));
    let is_bracket = problem.starts_with("did not find expected ','");
    let mark = match problem {
        "found unexpected end of stream" | "found unexpected document indicator" => {
            return at_mark(context, Cause::UnclosedQuote);
        }
        "found unknown escape character" | "did not find expected hexdecimal number" => {
            return at_mark(mark, Cause::Backslash);
        }
        "could not find expected ':'" => context,
        _ if is_bracket => context,
        _ => mark,
    };
    let line = (mark.line as usize).min(lines.len().saturating_sub(1));
    let above = (0..line).rev().find(|line| !matches!(lines[*line].trim_ascii().chars().next(), None | Some('#')));
    let suspects = || [Some(line), above].into_iter().flatten().filter_map(|line| Some((line, *lines.get(line)?)));
    let in_suspects =
        |look: fn(&str) -> Option<Finding>| suspects().find_map(|(line, text)| Some(at(line, look(text)?)));
    let here = lines.get(line).copied().unwrap_or_default();
    let first_line = || Some(at(0, not_yaml(lines.first()?)?));
    in_suspects(foreign_character).or_else(|| in_suspects(not_yaml)).or_else(first_line).unwrap_or_else(
        || match problem {
            _ if is_bracket => in_list(here)
                .or_else(|| odd_quote(here))
                .map_or(at_mark(mark, Cause::UnclosedBracket), |found| at(line, found)),
            "could not find expected ':'" => {
                at(line, broken_key(here).unwrap_or((mark.column as usize, Cause::Indentation)))
            }
            "mapping values are not allowed in this context"
                if here.matches(": ").count() + usize::from(here.ends_with(':')) > 1 =>
            {
                at_mark(mark, Cause::ColonInValue)
            }
            "mapping values are not allowed in this context"
            | "did not find expected key"
            | "did not find expected '-' indicator" => {
                let open_quote = || {
                    in_suspects(open_quote)
                        .or_else(|| open_quote_above(&lines[..line]).map(|(line, found)| at(line, found)))
                };
                in_suspects(broken_key).or_else(open_quote).unwrap_or_else(|| at(line, misplaced(here, mark)))
            }
            _ => at(line, special_character(here).unwrap_or((mark.column as usize, Cause::Syntax))),
        },
    )
}

pub fn in_json(text: &str, offset: usize) -> Cause {
    match text.get(offset..).unwrap_or_default() {
        rest if rest.starts_with("//") => Cause::SlashComment,
        rest => rest.chars().next().and_then(imitation).unwrap_or(Cause::Json),
    }
}

/// A character of a plain scalar that was meant as punctuation. Chinese prose is left alone: `注意：你好` is text,
/// but `name：web` is a field.
pub fn lookalike(text: &str) -> Option<Finding> {
    let (column, found) = text.chars().enumerate().find(|(_, c)| !c.is_ascii())?;
    let is_meant = match found {
        '“' | '”' | '‘' | '’' | '－' | '＃' | '［' | '｛' => column == 0,
        '：' => column > 0 && !text[..column].contains(' '),
        _ => found.is_whitespace(),
    };
    Some((column, imitation(found).filter(|_| is_meant)?))
}

/// A full-width comma where brackets want a plain one.
pub fn in_list(text: &str) -> Option<Finding> {
    text.chars()
        .enumerate()
        .filter(|(_, c)| matches!(c, '，' | '］' | '｝'))
        .find_map(|(at, c)| Some((at, imitation(c)?)))
}

fn imitation(found: char) -> Option<Cause> {
    match found {
        '“' | '”' | '‘' | '’' => Some(Cause::CurlyQuotes),
        '\u{3000}' => Some(Cause::FullWidthSpace),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => Some(Cause::NoBreakSpace),
        '！'..='～' => {
            let wanted = char::from_u32(found as u32 - '！' as u32 + '!' as u32)?;
            Some(Cause::FullWidth { found: found.to_string(), wanted: wanted.to_string() })
        }
        _ => None,
    }
}

/// A line without its indentation and its list dashes, and the column where that starts.
fn content(line: &str) -> (usize, &str) {
    let rest = line.trim_start_matches(' ').trim_start_matches("- ").trim_start_matches(' ');
    (line.len() - rest.len(), rest)
}

fn foreign_character(line: &str) -> Option<Finding> {
    let (start, rest) = content(line);
    if rest.starts_with('\t') || rest.starts_with("-\t") {
        return Some((line.find('\t')?, Cause::Tab));
    }
    let key = rest.split(": ").next()?;
    lookalike(key).map(|(column, cause)| (start + column, cause))
}

fn not_yaml(line: &str) -> Option<Finding> {
    if ["$ ", "kubectl ", "cat ", "```"].iter().any(|start| line.starts_with(start)) || line.trim_end() == "EOF" {
        return Some((0, Cause::NotYaml));
    }
    if line.trim_start().starts_with("//") {
        return Some((content(line).0, Cause::SlashComment));
    }
    line.split_once("{{").map(|(before, _)| (before.chars().count(), Cause::Template))
}

fn broken_key(line: &str) -> Option<Finding> {
    let (start, rest) = content(line);
    let rest = rest.split(" #").next()?.trim_end();
    let word = rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_./".contains(c)).next()?;
    if word.starts_with('-') && word.len() > 1 && !word.starts_with("--") {
        return Some((start, Cause::MissingSpace { after: "-".into() }));
    }
    if word.is_empty()
        || word.starts_with('-')
        || rest.contains(": ")
        || rest.ends_with(':')
        || line[..start].contains('-')
    {
        return None;
    }
    let is_cramped = rest[word.len()..].starts_with(':');
    let cause = if is_cramped {
        Cause::MissingSpace { after: format!("{word}:") }
    } else {
        Cause::MissingColon { key: word.into() }
    };
    Some((start + word.len(), cause))
}

/// The value on a line, and the column where it starts.
fn value(line: &str) -> (usize, &str) {
    let rest = content(line).1;
    let value = rest.split_once(": ").map_or(rest, |(_, value)| value).trim_start();
    (line[..line.len() - value.len()].chars().count(), value)
}

fn open_quote(line: &str) -> Option<Finding> {
    let (column, value) = value(line);
    let quote = value.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    (value.matches(quote).count() == 1).then_some((column, Cause::UnclosedQuote))
}

/// Among a list's items, the quote that is left open is probably the first.
fn odd_quote(line: &str) -> Option<Finding> {
    let column = line.chars().position(|c| c == '"')?;
    (line.matches('"').count() % 2 == 1).then_some((column, Cause::UnclosedQuote))
}

fn open_quote_above(lines: &[&str]) -> Option<(usize, Finding)> {
    lines.iter().enumerate().rev().find_map(|(line, text)| Some((line, open_quote(text)?)))
}

fn misplaced(line: &str, mark: Mark) -> Finding {
    match value(line) {
        (column, value) if mark.column as usize > column && value.starts_with(['"', '\'']) => {
            (mark.column as usize, Cause::QuoteInQuotes)
        }
        _ => (line.len() - line.trim_start_matches(' ').len(), Cause::Indentation),
    }
}

fn special_character(line: &str) -> Option<Finding> {
    let (column, value) = value(line);
    let character = value.chars().next().filter(|c| "@`%*&!|>-?,]}".contains(*c))?;
    Some((column, Cause::SpecialCharacter { character: character.to_string() }))
}
