//! The strings inside objects.

use std::borrow::{Borrow, Cow};
use std::cell::Cell;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use arcstr::ArcStr;
use serde::{Deserialize, Serialize};

/// A string that is one pointer wide, and cheap to clone and to compare.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Text(#[doc(hidden)] pub ArcStr);

/// A literal as a [`Text`], with no allocation.
#[macro_export]
macro_rules! text {
    ($literal:expr) => {
        $crate::Text($crate::arcstr::literal!($literal))
    };
}

impl Text {
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

// Wasm has no instruction to compare memory, and the standard library's loop takes a byte at a time. That was a fifth
// of a rollout, so these two take a word.

#[inline]
pub(crate) fn same(a: &str, b: &str) -> bool {
    a.len() == b.len() && same_bytes(a.as_bytes(), b.as_bytes())
}

/// Of one length. The last word may overlap the one before it.
fn same_bytes(mut a: &[u8], mut b: &[u8]) -> bool {
    let (Some(a_end), Some(b_end)) = (a.last_chunk::<4>(), b.last_chunk::<4>()) else { return a == b };
    if u32::from_le_bytes(*a_end) != u32::from_le_bytes(*b_end) {
        return false;
    }
    while let (Some((a_word, a_rest)), Some((b_word, b_rest))) = (a.split_first_chunk(), b.split_first_chunk()) {
        if u32::from_le_bytes(*a_word) != u32::from_le_bytes(*b_word) {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    true
}

pub(crate) fn compare(a: &str, b: &str) -> Ordering {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let (Some((a_word, a_rest)), Some((b_word, b_rest))) = (a.split_first_chunk(), b.split_first_chunk()) {
        let differing = u32::from_le_bytes(*a_word) ^ u32::from_le_bytes(*b_word);
        if differing != 0 {
            let at = differing.trailing_zeros() as usize / 8;
            return a_word[at].cmp(&b_word[at]);
        }
        (a, b) = (a_rest, b_rest);
    }
    a.cmp(b)
}

impl PartialEq for Text {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        ArcStr::ptr_eq(&self.0, &other.0) || same(self, other)
    }
}

impl Eq for Text {}

impl Ord for Text {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        if ArcStr::ptr_eq(&self.0, &other.0) { Ordering::Equal } else { compare(self, other) }
    }
}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.as_str().hash(hasher);
    }
}

macro_rules! like_a_string {
    ($($type:ty),*) => {$(
        impl PartialEq<$type> for Text {
            fn eq(&self, other: &$type) -> bool {
                same(self, other)
            }
        }

        impl PartialEq<Text> for $type {
            fn eq(&self, other: &Text) -> bool {
                same(self, other)
            }
        }
    )*};
}

like_a_string!(str, &str, String, &Text);

macro_rules! copied_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Text {
            fn from(text: $type) -> Self {
                Self(ArcStr::from(&*text))
            }
        }
    )*};
}

copied_from!(String, Box<str>, Cow<'_, str>);

/// The same literals become texts again and again, so the last one made from each address is kept to share.
impl From<&str> for Text {
    #[inline(never)]
    fn from(text: &str) -> Self {
        const LONGEST_KEPT: usize = 40;
        thread_local!(static KEPT: [Cell<ArcStr>; 509] = const { [const { Cell::new(ArcStr::new()) }; 509] });
        if text.len() > LONGEST_KEPT {
            return Self(text.into());
        }
        KEPT.with(|kept| {
            let slot = &kept[text.as_ptr().addr() % kept.len()];
            let made = Some(slot.take()).filter(|made| same(made, text)).unwrap_or_else(|| text.into());
            slot.set(made.clone());
            Self(made)
        })
    }
}

impl From<&String> for Text {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.as_str().into()
    }
}

impl<T> FromIterator<T> for Text
where
    String: FromIterator<T>,
{
    fn from_iter<I: IntoIterator<Item = T>>(pieces: I) -> Self {
        String::from_iter(pieces).into()
    }
}

impl Deref for Text {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Text {
    fn borrow(&self) -> &str {
        self
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        self
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_compare_as_strings_do() {
        let mut dice = fastrand::Rng::with_seed(1);
        let mut word = || (0..dice.usize(..24)).map(|_| if dice.u8(..12) == 0 { 'é' } else { 'a' }).collect::<String>();
        for _ in 0..20_000 {
            let (a, b) = (word(), word());
            assert_eq!((compare(&a, &b), same(&a, &b)), (a.cmp(&b), a == b), "{a} {b}");
        }
    }
}
