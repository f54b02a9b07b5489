//! What a run has cost. A unit of work takes about as long as a small step of the cluster.
//!
//! Effort, in which the limits of exercises are stated, counts every step and turn alike. Work also counts what makes
//! one dearer than another, and so follows the time taken.

use crate::World;

const READS_PER_UNIT: u64 = 20;
const FUEL_PER_UNIT: u64 = 32;
const PRINTED_BYTES_PER_UNIT: u64 = 400;
const UNITS_PER_PROGRAM: u64 = 2;
const UNITS_PER_COMPUTED_STEP: u64 = 3;

#[derive(Clone, Default)]
pub(crate) struct Work {
    /// Moves and writes.
    pub steps: u64,
    /// What the shells of containers have spent, in steps, and those of terminals, in fuel.
    pub computed: u64,
    pub fuel: u64,
    /// How many programs such as kubectl have begun, and the bytes that they have printed.
    pub programs: u64,
    pub printed: u64,
}

impl World {
    /// Drawing a world reads its objects too, so only a difference over a stretch that nobody drew is repeatable.
    pub(crate) fn work(&self) -> u64 {
        let Work { steps, computed, fuel, programs, printed } = self.machine.work;
        let in_cluster = steps + self.cluster().store().reads() / READS_PER_UNIT + computed * UNITS_PER_COMPUTED_STEP;
        in_cluster + fuel / FUEL_PER_UNIT + programs * UNITS_PER_PROGRAM + printed / PRINTED_BYTES_PER_UNIT
    }
}
