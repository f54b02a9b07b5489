//! Everything that a real cluster leaves to chance: name suffixes, UIDs and jitter.
//!
//! Each draw comes from the seed and from what it is for, never from a shared stream. So a Pod keeps its name when a
//! fix to some controller changes what else is drawn before it.

use std::hash::Hasher;

use api::{Key, Text, Value};
use fastrand::Rng;
use fnv::FnvHasher;

use crate::Sorted;

/// Kubernetes leaves out vowels and look-alike digits, so that no name spells a word.
const ALPHABET: &[u8] = b"bcdfghjklmnpqrstvwxz2456789";

/// A generated name is at most 63 characters, 5 of them the suffix.
const LONGEST_PREFIX: usize = 58;

#[derive(Clone)]
pub(crate) struct Names {
    seed: u64,
    /// How many names each prefix has had.
    generated: Sorted<Text, u64>,
    uids: u64,
}

impl Names {
    pub fn new(seed: u64) -> Self {
        Self { seed, generated: Sorted::default(), uids: 0 }
    }

    /// Chance that is the same whenever it is asked for the same `purpose`. Draw no `usize`: wasm's is shorter.
    pub fn dice(&self, purpose: &[&str]) -> Rng {
        dice(self.seed, purpose)
    }

    /// `prefix` and five random characters.
    pub fn generate(&mut self, prefix: &str) -> Text {
        let prefix = &prefix[..prefix.floor_char_boundary(LONGEST_PREFIX)];
        let count = self.generated.get(prefix).map_or(0, |count| count + 1);
        self.generated.insert(prefix.into(), count);
        format!("{prefix}{}", self.suffix(&[prefix, &count.to_string()])).into()
    }

    /// Lets the count of a prefix go, once its owner has, so that a long run does not grow.
    pub fn forget(&mut self, prefix: &str) {
        self.generated.remove(prefix);
    }

    /// Five random characters.
    pub fn suffix(&self, purpose: &[&str]) -> String {
        let mut dice = self.dice(purpose);
        (0..5).map(|_| char::from(ALPHABET[usize::from(dice.u8(..ALPHABET.len() as u8))])).collect()
    }

    pub fn uid(&mut self, key: &Key) -> Text {
        self.reserve_uid().text(key)
    }

    pub fn reserve_uid(&mut self) -> Uid {
        self.uids += 1;
        Uid::Reserved { seed: self.seed, number: self.uids }
    }
}

pub(crate) enum Uid {
    Drawn(Text),
    /// The right to one, which costs nothing until it is read.
    Reserved {
        seed: u64,
        number: u64,
    },
}

impl Uid {
    pub fn text(self, key: &Key) -> Text {
        let bits = match self {
            Self::Drawn(uid) => return uid,
            Self::Reserved { seed, number } => dice(seed, &[&key.name, &number.to_string()]).u128(..),
        };
        let uuid = uuid::Builder::from_random_bytes(bits.to_le_bytes()).into_uuid();
        (&*uuid.hyphenated().encode_lower(&mut uuid::Uuid::encode_buffer())).into()
    }
}

fn dice(seed: u64, purpose: &[&str]) -> Rng {
    Rng::with_seed(seed ^ hash(purpose))
}

pub(crate) fn hash(parts: &[&str]) -> u64 {
    let mut hasher = FnvHasher::default();
    for part in parts {
        hasher.write(part.as_bytes());
        hasher.write(&[0]);
    }
    hasher.finish()
}

/// The suffix of a ReplicaSet or a ControllerRevision: a function of the template alone, and of how often that has
/// collided. It has the form of Kubernetes' hash, which is taken over Go's memory layout, but not its value.
pub(crate) fn template_hash(template: &Value, collisions: i64) -> Text {
    let bits = hash(&[&template.to_string(), &collisions.to_string()]);
    // Kept to nine or ten digits, as nearly all real ones are.
    let number = ((bits >> 32) as u32 ^ bits as u32) | 1 << 27;
    number.to_string().bytes().map(|digit| char::from(ALPHABET[usize::from(digit) % ALPHABET.len()])).collect()
}
