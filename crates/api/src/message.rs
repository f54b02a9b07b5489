//! Things to tell the reader, as data. The `wording` crate puts them into a language.

use crate::{Key, Text, Value};

/// One message: the id of its wording under `content/LANG/text/`, and what fills that wording's `{blanks}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub facts: Vec<(&'static str, Value)>,
}

/// What a message can hold.
pub trait Fact {
    fn to_fact(&self) -> Value;
}

macro_rules! plain_facts {
    ($($type:ty),*) => {$(
        impl Fact for $type {
            fn to_fact(&self) -> Value {
                self.to_owned().into()
            }
        }
    )*};
}

plain_facts!(bool, i64, usize, f64, &'static str, String, Text, Value);

impl Fact for Key {
    fn to_fact(&self) -> Value {
        self.name.to_fact()
    }
}

impl<T: Fact> Fact for Vec<T> {
    fn to_fact(&self) -> Value {
        self.iter().map(Fact::to_fact).collect()
    }
}

/// Declares an enum of messages. Variant `Surge` of group `"deployment"` has the id `deployment.Surge`, and its
/// fields are its facts. `CATALOGUE` lists both, so that a test can hold every language to them.
#[macro_export]
macro_rules! messages {
    (
        $(#[$doc:meta])*
        $visibility:vis enum $name:ident in $group:literal {
            $($(#[$variant_doc:meta])* $variant:ident $({ $($field:ident : $type:ty),* $(,)? })?),* $(,)?
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $name {
            $($(#[$variant_doc])* $variant $({ $($field: $type),* })?),*
        }

        impl $name {
            pub const CATALOGUE: &[(&str, &[&str])] =
                &[$((concat!($group, ".", stringify!($variant)), &[$($(stringify!($field)),*)?])),*];

            pub fn message(&self) -> $crate::Message {
                match *self {$(
                    Self::$variant $({ $(ref $field),* })? => $crate::Message {
                        id: concat!($group, ".", stringify!($variant)),
                        facts: vec![$($((stringify!($field), $crate::Fact::to_fact($field))),*)?],
                    },
                )*}
            }
        }
    };
}
