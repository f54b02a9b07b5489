//! How a shell starts.

use std::collections::BTreeMap;

/// Whose wording and habits the shell follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flavour {
    /// bash with the GNU utilities.
    #[default]
    Bash,
    /// busybox's ash and applets.
    Busybox,
}

/// What the shell is there for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Runs what it is given and exits. Errors name the script and the line.
    #[default]
    Script,
    /// A prompt. It outlives errors, Ctrl-C and `exit`, and is idle when it has run what it was given.
    Interactive,
    /// A container's first process: like `Script`, but signals that it does not trap are ignored, except `Kill`.
    PidOne,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub flavour: Flavour,
    pub role: Role,
    /// `$0`, which starts error messages.
    pub name: String,
    /// `$1` onwards.
    pub arguments: Vec<String>,
    /// Exported variables. `PATH`, `HOME` and `PWD` are filled in if missing.
    pub env: BTreeMap<String, String>,
    /// Names and what they stand for, such as `k` for `kubectl`.
    pub aliases: BTreeMap<String, String>,
    pub cwd: String,
    pub hostname: String,
    pub user: String,
    pub uid: u32,
    pub gid: u32,
    /// Seeds `$RANDOM`.
    pub seed: u64,
    /// All of standard input.
    pub stdin: Vec<u8>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            flavour: Flavour::Bash,
            role: Role::Script,
            name: "bash".into(),
            arguments: Vec::new(),
            env: BTreeMap::new(),
            aliases: BTreeMap::new(),
            cwd: "/".into(),
            hostname: "localhost".into(),
            user: "root".into(),
            uid: 0,
            gid: 0,
            seed: 0,
            stdin: Vec::new(),
        }
    }
}
