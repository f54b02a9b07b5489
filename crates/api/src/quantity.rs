//! Quantities of a resource, such as `500m` and `1Gi`.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use crate::Value;

const UNIT: i128 = 1_000_000_000;
const MILLI: i128 = 1_000_000;

/// From 10^-9 to 10^18, in steps of a thousand.
const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

const MALFORMED: &str = "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";
const BAD_SUFFIX: &str = "unable to parse quantity's suffix";

/// A quantity is printed in the notation that it was written in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Notation {
    #[default]
    Decimal,
    Binary,
    Exponent,
}

/// Exact to a billionth. Unlike Kubernetes' own, it stops growing near 10^29.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quantity {
    nanos: i128,
    notation: Notation,
}

impl Quantity {
    /// The error is Kubernetes' message.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let (whole, rest) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
        let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let exponent = suffix.trim_start_matches(|c| "eEinumkKMGTP".contains(c));
        if text.is_empty() || !split_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent)).1.is_empty() {
            return Err(MALFORMED);
        }
        let (notation, power) = read_suffix(suffix).ok_or(BAD_SUFFIX)?;
        let fraction = fraction.get(..18).unwrap_or(fraction);
        let digits = whole.bytes().chain(fraction.bytes());
        let digits = digits.fold(0i128, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()));
        let tens = 9 - fraction.len() as i32;
        let nanos = match notation {
            Notation::Binary => shift(digits.saturating_mul(1 << power), tens).min(i128::from(i64::MAX) * UNIT),
            _ => shift(digits, tens.saturating_add(power)),
        };
        Ok(Self { nanos: if text.starts_with('-') { -nanos } else { nanos }, notation })
    }

    /// The quantity in a field of a stored object. An absent one is zero.
    pub fn read(field: &Value) -> Self {
        match field {
            Value::Int(number) => Self::from_whole(*number),
            Value::Str(text) => Self::parse(text).unwrap_or_default(),
            _ => Self::default(),
        }
    }

    pub fn from_whole(number: i64) -> Self {
        Self { nanos: i128::from(number) * UNIT, notation: Notation::Decimal }
    }

    pub fn from_milli(thousandths: i64) -> Self {
        Self { nanos: i128::from(thousandths) * MILLI, notation: Notation::Decimal }
    }

    /// A number that prints with `Ki`, `Mi` and so on.
    pub fn from_bytes(bytes: i64) -> Self {
        Self { notation: Notation::Binary, ..Self::from_whole(bytes) }
    }

    /// Rounded up: `1500m` is 2.
    pub fn whole(self) -> i64 {
        saturate(divide_outwards(self.nanos, UNIT))
    }

    /// In thousandths, rounded up.
    pub fn milli(self) -> i64 {
        saturate(divide_outwards(self.nanos, MILLI))
    }

    /// A resource is kept to thousandths: `0.0001` becomes `1m`.
    pub fn rounded_to_milli(self) -> Self {
        Self { nanos: divide_outwards(self.nanos, MILLI).saturating_mul(MILLI), ..self }
    }

    pub fn is_zero(self) -> bool {
        self.nanos == 0
    }

    pub fn is_negative(self) -> bool {
        self.nanos < 0
    }

    pub fn is_whole(self) -> bool {
        self.nanos % UNIT == 0
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The notation, and the power of its base: two for binary, otherwise ten.
fn read_suffix(suffix: &str) -> Option<(Notation, i32)> {
    let position = |suffixes: &[&str]| suffixes.iter().position(|known| *known == suffix).map(|at| at as i32);
    (position(&DECIMAL_SUFFIXES).map(|at| (Notation::Decimal, 3 * at - 9)))
        .or_else(|| position(&BINARY_SUFFIXES).map(|at| (Notation::Binary, 10 * at)))
        .or_else(|| Some((Notation::Exponent, suffix.strip_prefix(['e', 'E'])?.parse().ok()?)))
}

/// `number` × 10^`tens`, rounded up.
fn shift(number: i128, tens: i32) -> i128 {
    let factor = 10i128.pow(tens.unsigned_abs().min(38));
    if tens < 0 { divide_outwards(number, factor) } else { number.saturating_mul(factor) }
}

fn divide_outwards(number: i128, divisor: i128) -> i128 {
    number / divisor + (number % divisor).signum()
}

fn saturate(number: i128) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// Divides by `base` while that is exact, at most `most` times. Gives what is left and how often.
fn factor_out(mut number: i128, base: i128, most: usize) -> (i128, usize) {
    let mut times = 0;
    while times < most && number % base == 0 {
        (number, times) = (number / base, times + 1);
    }
    (number, times)
}

/// The canonical form has no fraction and the largest suffix that allows: `0.5` is `500m`, `1.5Gi` is `1536Mi`.
impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_zero() {
            return f.write_str("0");
        }
        if self.notation == Notation::Binary && self.is_whole() && (self.nanos / UNIT).abs() >= 1024 {
            let (number, times) = factor_out(self.nanos / UNIT, 1024, BINARY_SUFFIXES.len() - 1);
            return write!(f, "{number}{}", BINARY_SUFFIXES[times]);
        }
        match factor_out(self.nanos, 1000, DECIMAL_SUFFIXES.len() - 1) {
            (number, times) if self.notation == Notation::Exponent && times != 3 => {
                write!(f, "{number}e{}", 3 * times as i32 - 9)
            }
            (number, times) => write!(f, "{number}{}", DECIMAL_SUFFIXES[times]),
        }
    }
}

impl From<Quantity> for Value {
    fn from(quantity: Quantity) -> Self {
        quantity.to_string().into()
    }
}

/// A sum keeps the notation of its first term that is not zero.
impl Add for Quantity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let notation = if self.is_zero() { other.notation } else { self.notation };
        Self { nanos: self.nanos.saturating_add(other.nanos), notation }
    }
}

impl Sub for Quantity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { nanos: self.nanos.saturating_sub(other.nanos), ..self.add(other) }
    }
}

impl AddAssign for Quantity {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Quantity {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.nanos == other.nanos
    }
}

impl Eq for Quantity {}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.nanos.cmp(&other.nanos)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn canonical(texts: &str) -> String {
        let one = |text| Quantity::parse(text).map_or_else(str::to_owned, |quantity| quantity.to_string());
        texts.split(' ').map(one).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_quantity_prints_without_a_fraction_in_its_own_notation() {
        assert_eq!(canonical("0.5 1000m 1.5 .1 2000 -0.25 0Gi"), "500m 1 1500m 100m 2k -250m 0");
        assert_eq!(canonical("1.5Gi 1024Mi 0.5Ki 0.1Gi 1000M"), "1536Mi 1Gi 512 107374182400m 1G");
        assert_eq!(canonical("129e6 1e2 12e4 1e-10"), "129e6 100 120e3 1e-9");
    }

    #[test]
    fn a_wrong_suffix_is_told_from_a_wrong_form() {
        for text in ["128MB", "banana", "1.2.3", "一", ""] {
            assert_eq!(canonical(text), MALFORMED);
        }
        for text in ["128mi", "1K", "1e99999999999"] {
            assert_eq!(canonical(text), BAD_SUFFIX);
        }
    }

    #[test]
    fn huge_amounts_saturate() {
        let huge = Quantity::parse("9e999").unwrap();
        assert_eq!(((huge + huge).whole(), huge.rounded_to_milli().milli()), (i64::MAX, i64::MAX));
    }
}
