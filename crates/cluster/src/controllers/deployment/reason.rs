//! Everything that the Deployment controller can conclude, with the numbers that it concluded it from.

use api::{Key, Text, messages};

messages! {
    pub enum Reason in "deployment" {
        First { set: Key, revision: i64, replicas: i64 },
        NewRevision { set: Key, revision: i64, hash: Text },
        Reused { set: Key, was: i64, revision: i64 },
        Annotated { set: Key },
        Collision { set: Key, collisions: i64 },
        Refused { set: Key, error: String },

        Surge { revision: i64, ceiling: i64, wanted: i64, room: i64, lacking: i64, from: i64, to: i64 },
        Overshot { revision: i64, from: i64, to: i64 },
        DropUnavailable { revision: i64, wanted: i64, floor: i64, starting: i64, spare: i64, broken: i64, from: i64, to: i64 },
        Retire { revision: i64, available: i64, floor: i64, spare: i64, from: i64, to: i64 },
        Held { wanted: i64, ceiling: i64, floor: i64, starting: i64, spare: i64 },
        AtFloor { available: i64, floor: i64 },
        Stale { revision: i64 },

        Clear { revision: i64, from: i64 },
        Draining { running: usize },
        Refill { revision: i64, from: i64, to: i64 },

        Scaled { revision: i64, from: i64, to: i64 },
        Saturated { revision: i64, from: i64 },
        Proportional { revision: i64, from: i64, before: i64, ceiling: i64, share: i64, to: i64 },
        Paused,

        Starting { replicas: i64, available: i64, missing: i64 },
        Leaving { old: i64 },
        Complete { replicas: i64, revision: i64 },
        TimedOut { seconds: i64 },
        Trimmed { kept: i64, limit: i64, excess: i64, sets: Vec<Key> },
        Terminating,
    }
}
