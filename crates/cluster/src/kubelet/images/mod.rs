//! Images as data: what a container does when it runs one, and which ones a registry has.

mod built_in;
mod reference;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub(super) use reference::Reference;

/// One build of an image. A lab file gives only the fields that differ from a healthy server's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Image {
    /// The repository, such as `taskboard` or `registry.example.com/taskboard`.
    pub name: String,
    /// `#` stands for a digit, and `*` alone for any tag. A tag that no entry of this name lists cannot be pulled.
    pub tags: Vec<String>,
    pub needs_pull_secret: bool,
    pub pull_seconds: u32,
    /// The user that it runs as, unless a `securityContext` says otherwise.
    pub user: u32,
    /// What runs when a container gives no command. Empty for the server that the other fields describe.
    pub command: Vec<String>,
    /// The programs that start that server. `*` stands for any program that the shell lacks.
    pub programs: Vec<String>,
    pub files: Vec<ImageFile>,
    /// The server exits with status 1 if one of these files or variables is missing when it starts.
    pub needs_files: Vec<String>,
    pub needs_env: Vec<String>,
    /// How long it takes to open its ports.
    pub start_seconds: u32,
    /// How long it then answers 503.
    pub warm_seconds: u32,
    /// A file that it writes once it is warm. It exits with status 1 if it cannot.
    pub ready_file: String,
    /// Empty for whichever ports the container declares.
    pub ports: Vec<u16>,
    /// A folder whose files it serves.
    pub web_root: String,
    pub paths: Vec<Route>,
    /// The status of any other path.
    pub other_paths: u16,
    pub exit: Option<Ending>,
    pub hang_after_seconds: Option<u32>,
    pub memory_mi: u32,
    pub leak_mi_per_minute: u32,
    pub idle_millicores: u32,
    /// Milliseconds of CPU for one request.
    pub cpu_per_request: u32,
    /// Printed when it starts, when it is warm, and on SIGTERM.
    pub log: Vec<String>,
    pub warm_log: Vec<String>,
    pub stop_log: Vec<String>,
    /// On SIGTERM it closes its ports, and exits with status 0 after this long.
    pub stop_seconds: u32,
    pub ignores_sigterm: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ImageFile {
    pub path: String,
    pub text: String,
}

/// The answer to one path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Route {
    pub path: String,
    pub status: u16,
    /// `{pod}` and `{tag}` are filled in.
    pub body: String,
    /// It answers 503 while this file is missing.
    pub needs_file: String,
    /// It answers during the warm-up too.
    pub while_cold: bool,
}

/// How a server ends by itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Ending {
    pub after_seconds: u32,
    pub code: u8,
    pub log: Vec<String>,
}

impl Default for Image {
    /// The rule for an image that nobody has described.
    fn default() -> Self {
        Self {
            name: String::new(),
            tags: vec!["*".into()],
            needs_pull_secret: false,
            pull_seconds: 1,
            user: 0,
            command: Vec::new(),
            programs: vec!["*".into()],
            files: Vec::new(),
            needs_files: Vec::new(),
            needs_env: Vec::new(),
            start_seconds: 0,
            warm_seconds: 0,
            ready_file: String::new(),
            ports: Vec::new(),
            web_root: String::new(),
            paths: Vec::new(),
            other_paths: 200,
            exit: None,
            hang_after_seconds: None,
            memory_mi: 3,
            leak_mi_per_minute: 0,
            idle_millicores: 1,
            cpu_per_request: 2,
            log: Vec::new(),
            warm_log: Vec::new(),
            stop_log: Vec::new(),
            stop_seconds: 0,
            ignores_sigterm: false,
        }
    }
}

impl Default for Route {
    fn default() -> Self {
        Self { path: "/".into(), status: 200, body: "ok\n".into(), needs_file: String::new(), while_cold: false }
    }
}

impl Image {
    fn has_tag(&self, tag: &str) -> bool {
        let fits = |(wanted, found): (u8, u8)| wanted == found || (wanted == b'#' && found.is_ascii_digit());
        let matches = |pattern: &String| pattern.len() == tag.len() && pattern.bytes().zip(tag.bytes()).all(fits);
        self.tags.iter().any(|pattern| pattern == "*" || matches(pattern))
    }
}

/// Every registry at once.
#[derive(Clone)]
pub(super) struct Catalogue {
    /// A lab's own come first, so that they can replace a built-in tag.
    described: Rc<[Rc<Image>]>,
    any_other: Rc<Image>,
}

impl Catalogue {
    pub fn new(declared: &[Image]) -> Self {
        let described = declared.iter().cloned().chain(built_in::images()).map(Rc::new).collect();
        Self { described, any_other: Rc::default() }
    }

    pub fn find(&self, reference: &Reference) -> Option<Rc<Image>> {
        let mut builds = self.described.iter().filter(|image| image.name == reference.repository).peekable();
        if builds.peek().is_none() {
            return Some(self.any_other.clone());
        }
        builds.find(|image| image.has_tag(reference.tag)).cloned()
    }
}
