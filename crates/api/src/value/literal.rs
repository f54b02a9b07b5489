//! JSON written in Rust source.

use super::{Text, Value};

/// Builds a [`Value`] from JSON syntax with Rust expressions in it. A field whose expression gives null
/// (`None`, or an absent field of another value) is left out; a written `null` stays.
#[macro_export]
macro_rules! value {
    (@key $key:literal) => { $crate::text!($key) };
    (@key $key:tt) => { $crate::Text::from($key) };
    (@entries $entries:ident) => {};
    (@entries $entries:ident $key:tt : null $(, $($rest:tt)*)?) => {
        $entries.push(($crate::value!(@key $key), $crate::Value::Null));
        $($crate::value!(@entries $entries $($rest)*);)?
    };
    (@entries $entries:ident $key:tt : { $($inner:tt)* } $(, $($rest:tt)*)?) => {
        $crate::value!(@entries $entries $key : $crate::value!({ $($inner)* }) $(, $($rest)*)?);
    };
    (@entries $entries:ident $key:tt : [ $($inner:tt)* ] $(, $($rest:tt)*)?) => {
        $crate::value!(@entries $entries $key : $crate::value!([ $($inner)* ]) $(, $($rest)*)?);
    };
    (@entries $entries:ident $key:tt : $value:expr $(, $($rest:tt)*)?) => {
        $crate::Value::from($value).add_to(&mut $entries, $crate::value!(@key $key));
        $($crate::value!(@entries $entries $($rest)*);)?
    };
    (@items [$($done:expr,)*]) => { $crate::Value::from(::std::vec![$($done),*] as Vec<$crate::Value>) };
    (@items [$($done:expr,)*] { $($inner:tt)* } $(, $($rest:tt)*)?) => {
        $crate::value!(@items [$($done,)* $crate::value!({ $($inner)* }),] $($($rest)*)?)
    };
    (@items [$($done:expr,)*] [ $($inner:tt)* ] $(, $($rest:tt)*)?) => {
        $crate::value!(@items [$($done,)* $crate::value!([ $($inner)* ]),] $($($rest)*)?)
    };
    (@items [$($done:expr,)*] $item:expr $(, $($rest:tt)*)?) => {
        $crate::value!(@items [$($done,)* $crate::Value::from($item),] $($($rest)*)?)
    };
    (@count $($token:tt)*) => { const { 0 $(+ $crate::value!(@colon $token))* } };
    (@colon :) => { 1 };
    (@colon $other:tt) => { 0 };
    ({}) => { $crate::Value::map() };
    ({ $($inner:tt)+ }) => {{
        let mut entries = $crate::Value::no_entries($crate::value!(@count $($inner)+));
        $crate::value!(@entries entries $($inner)+);
        $crate::Value::from_entries(entries)
    }};
    ([ $($inner:tt)* ]) => { $crate::value!(@items [] $($inner)*) };
}

// The macro's steps are functions, so that each literal costs a few calls in the binary.
impl Value {
    #[doc(hidden)]
    pub fn no_entries(room: usize) -> Vec<(Text, Value)> {
        Vec::with_capacity(room)
    }

    #[doc(hidden)]
    #[inline(never)]
    pub fn add_to(self, entries: &mut Vec<(Text, Value)>, key: Text) {
        if self.is_set() {
            entries.push((key, self));
        }
    }
}
