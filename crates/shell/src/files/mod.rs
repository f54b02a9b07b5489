//! What the shell asks of a file system.

mod tree;

use std::fmt;
use std::rc::Rc;

pub use tree::Files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    NotFound,
    IsADirectory,
    NotADirectory,
    Exists,
    NotEmpty,
    NameTooLong,
    ReadOnly,
    PermissionDenied,
    NoSpace,
    TooLarge,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotFound => "No such file or directory",
            Self::IsADirectory => "Is a directory",
            Self::NotADirectory => "Not a directory",
            Self::Exists => "File exists",
            Self::NotEmpty => "Directory not empty",
            Self::NameTooLong => "File name too long",
            Self::ReadOnly => "Read-only file system",
            Self::PermissionDenied => "Permission denied",
            Self::NoSpace => "No space left on device",
            Self::TooLarge => "File too large",
        })
    }
}

impl std::error::Error for FileError {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// `mode` holds the permission bits, such as `0o644`. Only the execute bits have an effect.
    File {
        size: u64,
        mode: u16,
    },
    Directory,
}

/// Every path is absolute and in the form that [`path::resolve`] gives. The shell itself provides `/dev`.
pub trait FileSystem {
    fn entry(&self, path: &str) -> Result<Entry, FileError>;
    fn read(&self, path: &str) -> Result<Rc<[u8]>, FileError>;
    /// The names in a folder, sorted.
    fn list(&self, path: &str) -> Result<Vec<String>, FileError>;
    /// Creates or replaces a file, in a folder that exists.
    fn write(&mut self, path: &str, contents: &[u8]) -> Result<(), FileError>;
    /// Creates or extends a file, in a folder that exists.
    fn append(&mut self, path: &str, contents: &[u8]) -> Result<(), FileError>;
    /// Makes one folder, in a folder that exists.
    fn make_directory(&mut self, path: &str) -> Result<(), FileError>;
    /// Removes a file or an empty folder.
    fn remove(&mut self, path: &str) -> Result<(), FileError>;
    fn set_mode(&mut self, path: &str, mode: u16) -> Result<(), FileError>;

    /// Makes a folder and any missing folders above it.
    fn make_directories(&mut self, path: &str) -> Result<(), FileError> {
        let ends = path.match_indices('/').skip(1).map(|(end, _)| end).chain([path.len()]);
        for folder in ends.map(|end| &path[..end]) {
            if self.entry(folder) != Ok(Entry::Directory) {
                self.make_directory(folder)?;
            }
        }
        Ok(())
    }
}

/// Files that show through a [`Files`] wherever it has nothing of its own. They are never changed.
pub trait Underlay {
    fn entry(&self, path: &str) -> Result<Entry, FileError>;
    fn read(&self, path: &str) -> Result<Rc<[u8]>, FileError>;
    /// The names in a folder, in any order.
    fn list(&self, path: &str) -> Result<Vec<String>, FileError>;
}
