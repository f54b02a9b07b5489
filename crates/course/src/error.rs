//! What is wrong with a course, and where.

use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct Error {
    path: PathBuf,
    line: Option<usize>,
    problem: String,
}

impl Error {
    pub(crate) fn in_file(path: impl AsRef<Path>, problem: impl ToString) -> Self {
        Self { path: path.as_ref().to_owned(), line: None, problem: problem.to_string() }
    }

    pub(crate) fn at(path: impl AsRef<Path>, line: usize, problem: impl ToString) -> Self {
        Self { line: Some(line), ..Self::in_file(path, problem) }
    }

    pub(crate) fn is_in(&self, path: &Path) -> bool {
        self.path == path
    }

    pub(crate) fn in_yaml(path: impl AsRef<Path>, error: &serde_yaml::Error) -> Self {
        Self { line: error.location().map(|at| at.line()), ..Self::in_file(path, error) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.path.display(), self.problem)
    }
}

impl std::error::Error for Error {}
