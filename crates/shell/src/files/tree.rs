//! A persistent in-memory tree of files.

use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use rpds::{List, RedBlackTreeMap};

use super::{Entry, FileError, FileSystem, Underlay};
use crate::path;

/// The most bytes in one [`Files`].
const CAPACITY: usize = 64 << 20;
/// The most bytes in one file.
const FILE_BYTES: usize = 16 << 20;
const ENTRIES: usize = 20_000;
const PATH_BYTES: usize = 1024;
/// Appending copies the last piece of a file only while it is shorter than this.
const PIECE_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq)]
enum Node {
    /// The pieces are newest first, so that a log which grows line by line is not copied for each line.
    File {
        pieces: List<Rc<[u8]>>,
        size: usize,
        mode: u16,
    },
    Directory,
    /// Hides something in the underlay.
    Removed,
}

/// An in-memory tree of files that is cheap to clone. It starts as an empty `/`.
#[derive(Clone, Default)]
pub struct Files {
    /// Keyed by folder and name, so that a folder's entries lie together.
    nodes: RedBlackTreeMap<(String, String), Node>,
    bytes: usize,
    underlay: Option<Rc<dyn Underlay>>,
}

impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.paths()).finish()
    }
}

impl PartialEq for Files {
    fn eq(&self, other: &Self) -> bool {
        self.nodes == other.nodes
    }
}

fn key(path: &str) -> (String, String) {
    (path::parent(path).into(), path::name(path).into())
}

impl Files {
    /// A tree with `/tmp` and the given folder in it.
    pub fn with_home(home: &str) -> Self {
        let mut files = Self::default();
        for folder in ["/tmp", home] {
            // Only a name past the length limit can fail, and the first use of the folder then says so.
            let _ = files.make_directories(folder);
        }
        files
    }

    /// The same files over an underlay. Writes and removals stay in memory.
    pub fn over(self, underlay: Rc<dyn Underlay>) -> Self {
        Self { underlay: Some(underlay), ..self }
    }

    /// Writes a file, making any missing folders above it.
    pub fn put(&mut self, path: &str, contents: &[u8]) -> Result<(), FileError> {
        let path = path::resolve("/", path);
        self.make_directories(path::parent(&path))?;
        self.write(&path, contents)
    }

    /// The path of every file that is held in memory, folder by folder.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        let files = self.nodes.iter().filter(|(_, node)| matches!(node, Node::File { .. }));
        files.map(|((folder, name), _)| path::join(folder, name))
    }

    fn underlay(&self) -> Result<&dyn Underlay, FileError> {
        self.underlay.as_deref().ok_or(FileError::NotFound)
    }

    fn held_bytes(&self, path: &str) -> usize {
        match self.nodes.get(&key(path)) {
            Some(Node::File { size, .. }) => *size,
            _ => 0,
        }
    }

    fn store(&mut self, path: &str, node: Node) -> Result<(), FileError> {
        if path.len() > PATH_BYTES {
            return Err(FileError::NameTooLong);
        }
        if self.entry(path::parent(path))? != Entry::Directory {
            return Err(FileError::NotADirectory);
        }
        let size = if let Node::File { size, .. } = node { size } else { 0 };
        let bytes = self.bytes - self.held_bytes(path) + size;
        let crowded = self.nodes.size() >= ENTRIES && !self.nodes.contains_key(&key(path));
        if size > FILE_BYTES || bytes > CAPACITY || crowded {
            return Err(FileError::NoSpace);
        }
        self.bytes = bytes;
        self.nodes.insert_mut(key(path), node);
        Ok(())
    }

    fn store_file(&mut self, path: &str, contents: Rc<[u8]>, mode: u16) -> Result<(), FileError> {
        self.store(path, Node::File { size: contents.len(), pieces: List::new().push_front(contents), mode })
    }

    /// Why there is nothing at a path: a file stands where a folder should, or it is simply not there.
    fn absence(&self, path: &str) -> FileError {
        let mut above = path.match_indices('/').skip(1).map(|(end, _)| self.nodes.get(&key(&path[..end])));
        let blocked = path.len() <= PATH_BYTES && above.any(|node| matches!(node, Some(Node::File { .. })));
        if blocked { FileError::NotADirectory } else { FileError::NotFound }
    }
}

impl FileSystem for Files {
    fn entry(&self, path: &str) -> Result<Entry, FileError> {
        match self.nodes.get(&key(path)) {
            _ if path == "/" => Ok(Entry::Directory),
            Some(Node::File { size, mode, .. }) => Ok(Entry::File { size: *size as u64, mode: *mode }),
            Some(Node::Directory) => Ok(Entry::Directory),
            Some(Node::Removed) => Err(FileError::NotFound),
            None => match self.underlay().and_then(|underlay| underlay.entry(path)) {
                Err(FileError::NotFound) => Err(self.absence(path)),
                found => found,
            },
        }
    }

    fn read(&self, path: &str) -> Result<Rc<[u8]>, FileError> {
        let Entry::File { size, .. } = self.entry(path)? else { return Err(FileError::IsADirectory) };
        match self.nodes.get(&key(path)) {
            Some(Node::File { pieces, .. }) => Ok(match pieces.first() {
                Some(only) if pieces.len() == 1 => only.clone(),
                _ => pieces.reverse().iter().map(|piece| &**piece).collect::<Vec<_>>().concat().into(),
            }),
            _ if size > FILE_BYTES as u64 => Err(FileError::NoSpace),
            _ => self.underlay()?.read(path),
        }
    }

    fn list(&self, path: &str) -> Result<Vec<String>, FileError> {
        if self.entry(path)? != Entry::Directory {
            return Err(FileError::NotADirectory);
        }
        let below = self.underlay().and_then(|underlay| underlay.list(path));
        let mut names: BTreeSet<String> = below.unwrap_or_default().into_iter().collect();
        let held = self.nodes.range((path.to_owned(), String::new())..);
        for ((_, name), node) in held.take_while(|((folder, _), _)| folder == path) {
            match node {
                Node::Removed => names.remove(name),
                _ => names.insert(name.clone()),
            };
        }
        Ok(names.into_iter().collect())
    }

    fn write(&mut self, path: &str, contents: &[u8]) -> Result<(), FileError> {
        match self.entry(path) {
            Ok(Entry::Directory) => Err(FileError::IsADirectory),
            Ok(Entry::File { mode, .. }) => self.store_file(path, contents.into(), mode),
            Err(_) => self.store_file(path, contents.into(), 0o644),
        }
    }

    fn append(&mut self, path: &str, contents: &[u8]) -> Result<(), FileError> {
        let Some(Node::File { pieces, size, mode }) = self.nodes.get(&key(path)) else {
            let before = self.read(path).unwrap_or_default();
            return self.write(path, &[&before, contents].concat());
        };
        let pieces = match (pieces.first(), pieces.drop_first()) {
            (Some(last), Some(earlier)) if last.len() < PIECE_BYTES => {
                earlier.push_front([last, contents].concat().into())
            }
            _ => pieces.push_front(contents.into()),
        };
        self.store(path, Node::File { pieces, size: size + contents.len(), mode: *mode })
    }

    fn make_directory(&mut self, path: &str) -> Result<(), FileError> {
        if self.entry(path).is_ok() { Err(FileError::Exists) } else { self.store(path, Node::Directory) }
    }

    fn remove(&mut self, path: &str) -> Result<(), FileError> {
        if self.entry(path)? == Entry::Directory && !self.list(path)?.is_empty() {
            return Err(FileError::NotEmpty);
        }
        if self.underlay().and_then(|underlay| underlay.entry(path)).is_ok() {
            return self.store(path, Node::Removed);
        }
        self.bytes -= self.held_bytes(path);
        self.nodes.remove_mut(&key(path));
        Ok(())
    }

    fn set_mode(&mut self, path: &str, mode: u16) -> Result<(), FileError> {
        match self.entry(path)? {
            Entry::File { .. } => self.store_file(path, self.read(path)?, mode),
            Entry::Directory => Ok(()),
        }
    }
}
