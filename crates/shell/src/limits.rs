//! The most that a script may ask for. Each is far above what a lesson needs.

/// Brackets, quotes, substitutions and compound commands inside one another, in any of the languages here.
pub const NESTING: usize = 64;
/// Frames on one process's stack. A call of a function, `eval` or `source` takes two to five.
pub const FRAMES: usize = 1_000;
pub const PROCESSES: usize = 512;
/// Subshells and shells inside one another.
pub const GENERATIONS: u32 = 64;
/// Background jobs whose status is kept until `wait` asks for it.
pub const FINISHED_JOBS: usize = 512;
/// One value, one line, one here-document, or all the words of one command.
pub const VALUE_BYTES: usize = 4 << 20;
/// The words of one command, after braces, splitting and globs.
pub const WORDS: usize = 100_000;
/// All of one process's variables; also all that the frames of its stack hold.
pub const VARIABLE_BYTES: usize = 16 << 20;
/// The input of a command that must see all of it, such as `sort`.
pub const INPUT_BYTES: usize = 16 << 20;
/// A writer waits while its pipe holds more than this.
pub const PIPE_BYTES: usize = 64 << 10;
/// The shell waits while more output than this has not been taken.
pub const PENDING_BYTES: usize = 256 << 10;
/// The longest wait, short of `sleep infinity`: 100 years.
pub const WAIT_SECONDS: f64 = 100.0 * 365.0 * 86_400.0;
/// The statements and expressions that awk may run for one line of input, for `BEGIN` or for `END`.
pub const AWK_STEPS: usize = 200_000;

/// The work of one poll. A unit is one step of the machine, or `BYTES_PER_FUEL` bytes handled.
pub const FUEL: usize = 10_000;
pub const BYTES_PER_FUEL: usize = 32;
/// What compiling a glob or a regular expression costs, as a number of bytes handled.
pub const PATTERN_COST: usize = 24 * BYTES_PER_FUEL;
/// The fuel that one process may use before the next has a turn.
pub const TURN: usize = 500;

/// Roughly the memory that some words take.
pub fn weight(words: &[String]) -> usize {
    words.iter().map(|word| word.len() + 24).sum()
}

/// The refusal for something larger than a limit in bytes.
pub fn too_large(what: &str, limit: usize) -> String {
    format!("{what} is larger than the simulator's limit of {} MiB", limit >> 20)
}

pub fn too_deep() -> String {
    format!("nested more deeply than the simulator's limit of {NESTING}")
}

pub fn too_many_words() -> String {
    format!("more words than the simulator's limit of {WORDS}")
}
