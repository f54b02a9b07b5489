//! C's `printf` formats, for `printf`, `seq` and awk.

use crate::escapes::{self, Dialect, Expanded};
use crate::limits;

/// The widest field and the longest precision.
const WIDTH: usize = 10_000;

/// The values that a format consumes, each read as the format needs it.
pub trait Arguments {
    fn text(&mut self) -> String;
    fn integer(&mut self) -> i64;
    fn float(&mut self) -> f64;

    fn character(&mut self) -> String {
        self.text().chars().take(1).collect()
    }
}

struct Directive<'a> {
    flags: &'a [u8],
    width: i64,
    precision: Option<usize>,
}

/// Says whether a `\c` in the argument of a `%b` has ended the output.
pub fn render(mut format: &[u8], arguments: &mut dyn Arguments, out: &mut Vec<u8>) -> Result<bool, String> {
    loop {
        out.extend(take_while(&mut format, |byte| byte != b'%'));
        let Some(after) = format.strip_prefix(b"%") else { return Ok(false) };
        format = after;
        let flags = take_while(&mut format, |byte| b"-+ #0'".contains(&byte));
        let width = size(&mut format, arguments)?;
        let dotted = !take_while(&mut format, |byte| byte == b'.').is_empty();
        let precision = if dotted { usize::try_from(size(&mut format, arguments)?).ok() } else { None };
        take_while(&mut format, |byte| byte == b'l');
        let conversion = *format.split_off_first().ok_or("`%': missing format character")?;
        let stopped = Directive { flags, width, precision }.write(conversion, arguments, out)?;
        if out.len() > limits::VALUE_BYTES {
            return Err(limits::too_large("the result", limits::VALUE_BYTES));
        }
        if stopped {
            return Ok(true);
        }
    }
}

fn take_while<'a>(text: &mut &'a [u8], wanted: fn(u8) -> bool) -> &'a [u8] {
    let (taken, rest) = text.split_at(text.iter().take_while(|&&byte| wanted(byte)).count());
    *text = rest;
    taken
}

fn size(format: &mut &[u8], arguments: &mut dyn Arguments) -> Result<i64, String> {
    let digits = take_while(format, |byte| byte.is_ascii_digit() || byte == b'*');
    let add = |sum: i64, digit: &u8| sum.saturating_mul(10).saturating_add(i64::from(digit & 15));
    let size = if digits == b"*" { arguments.integer() } else { digits.iter().fold(0, add) };
    if size.unsigned_abs() > WIDTH as u64 {
        return Err(format!("a field is wider than the simulator's limit of {WIDTH}"));
    }
    Ok(size)
}

impl Directive<'_> {
    fn write(&self, conversion: u8, arguments: &mut dyn Arguments, out: &mut Vec<u8>) -> Result<bool, String> {
        let mut stopped = false;
        let mut text = match conversion {
            b'%' => vec![b'%'],
            b's' => arguments.text().into(),
            b'b' => {
                let Expanded { bytes, stopped: is_cut } = escapes::expand(&arguments.text(), Dialect::Echo);
                stopped = is_cut;
                bytes
            }
            b'q' => backslashed(&arguments.text()).into(),
            b'c' => arguments.character().into(),
            _ => self.number(conversion, arguments)?.into(),
        };
        if b"sb".contains(&conversion) {
            text.truncate(self.precision.unwrap_or(usize::MAX));
        }
        let padding = vec![b' '; (self.width.unsigned_abs() as usize).saturating_sub(text.len())];
        out.extend(if self.is_left_aligned() { [text, padding] } else { [padding, text] }.concat());
        Ok(stopped)
    }

    fn is_left_aligned(&self) -> bool {
        self.flags.contains(&b'-') || self.width < 0
    }

    fn number(&self, conversion: u8, arguments: &mut dyn Arguments) -> Result<String, String> {
        let (precision, least) = (self.precision.unwrap_or(6), self.precision.unwrap_or(0));
        let (kind, is_alternative) = (conversion.to_ascii_lowercase(), self.flags.contains(&b'#'));
        let mut text = match kind {
            b'd' | b'i' => {
                let value = arguments.integer();
                format!("{value:0least$}", least = least + usize::from(value < 0))
            }
            b'u' => format!("{:0least$}", arguments.integer() as u64),
            b'x' => format!("{:0least$x}", arguments.integer()),
            b'o' => format!("{:0least$o}", arguments.integer()),
            b'f' => format!("{:.precision$}", arguments.float()),
            b'e' => scientific(arguments.float(), precision),
            b'g' if is_alternative => significant_digits(arguments.float(), precision),
            b'g' => general(arguments.float(), precision),
            _ => return Err(format!("`{}': invalid format character", char::from(conversion))),
        };
        let mut base = "";
        match kind {
            _ if !is_alternative => {}
            b'x' if text.contains(|c| c != '0') => base = if conversion == b'X' { "0X" } else { "0x" },
            b'o' if !text.starts_with('0') => base = "0",
            b'e' | b'f' | b'g' if !text.contains('.') && text.trim_start_matches('-').starts_with(char::is_numeric) => {
                text.insert(text.find('e').unwrap_or(text.len()), '.');
            }
            _ => {}
        }
        let text = if conversion.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text };
        let plus = ["+", " "].into_iter().find(|sign| self.flags.contains(&sign.as_bytes()[0])).unwrap_or("");
        let (sign, digits) = text.strip_prefix('-').map_or((plus, text.as_str()), |digits| ("-", digits));
        let zeros = self.flags.contains(&b'0') && !self.is_left_aligned();
        let width = if zeros { (self.width as usize).saturating_sub(sign.len() + base.len()) } else { 0 };
        Ok(format!("{sign}{base}{digits:0>width$}"))
    }
}

fn backslashed(text: &str) -> String {
    if text.is_empty() || text.contains(char::is_control) {
        return escapes::single_quoted(text);
    }
    text.chars().flat_map(|c| (!escapes::is_plain(c)).then_some('\\').into_iter().chain([c])).collect()
}

/// The digits of `value` in scientific notation, and its power of ten.
fn mantissa(value: f64, precision: usize) -> (String, i32) {
    let text = format!("{value:.precision$e}");
    let (digits, power) = text.split_once('e').unwrap_or((&text, ""));
    (digits.into(), power.parse().unwrap_or(0))
}

fn scientific(value: f64, precision: usize) -> String {
    let (digits, power) = mantissa(value, precision);
    format!("{digits}e{power:+03}")
}

/// `%#g`: this many significant digits.
fn significant_digits(value: f64, significant: usize) -> String {
    let precision = significant.saturating_sub(1);
    match mantissa(value, precision).1 {
        power if (-4..=precision as i32).contains(&power) => format!("{value:.*}", (precision as i32 - power) as usize),
        _ => scientific(value, precision),
    }
}

/// `%g`: the same, without trailing zeros.
pub fn general(value: f64, significant: usize) -> String {
    let text = significant_digits(value, significant);
    let (digits, power) = text.split_at(text.find('e').unwrap_or(text.len()));
    [if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }, power].concat()
}

/// The number at the start of a text, as `sort -g` and awk read it, and what follows it.
pub fn leading_number(text: &str) -> (f64, &str) {
    let text = text.trim_start();
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text.starts_with(['-', '+']).into());
    let end = if text[whole..].starts_with('.') { digits(whole + 1) } else { whole };
    let signed = text[end..].strip_prefix(['e', 'E']).map(|power| end + 1 + usize::from(power.starts_with(['-', '+'])));
    let end = signed.filter(|&from| digits(from) > from).map_or(end, digits);
    text[..end].parse().map_or((0.0, text), |number| (number, &text[end..]))
}
