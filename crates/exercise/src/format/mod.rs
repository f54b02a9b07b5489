//! The YAML of an exercise: reading its fields, filling in what varies, and writing it.

mod field;
mod scenario;
mod vary;

use api::{Order, Value, yaml};

pub(crate) use field::{Field, Read};
pub(crate) use scenario::{read_scenario, read_view};
pub(crate) use vary::fill;

pub(crate) const VERSION: i64 = 1;
pub(crate) const MOST_BYTES: usize = 256 << 10;

/// In the order in which one would read them.
pub(crate) const FIELDS: &str = "version id title brief seed vary nodes images files setup view allow goals steadyFor \
                                 questions hints solution explanation wrong";

/// The file for an exercise that a program has put together.
pub fn write(exercise: &Value) -> String {
    let mut entries = exercise.entries().to_vec();
    entries.order_by_key(|(name, _)| FIELDS.split(' ').position(|known| known == name));
    entries.into_iter().map(|entry| yaml::to_yaml(&Value::from_iter([entry]))).collect()
}
