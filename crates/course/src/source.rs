//! The files that a course's chapters share: its contents, glossary, labs and exercises.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Index;
use std::path::{Path, PathBuf};

use exercise::Exercise;
use lab::{Scenario, View};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_yaml::Value;
use wording::Language;

use crate::Error;
use crate::exercises::read_course_exercise;
use crate::files::{files_at, read_text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Translated<T> {
    pub en: T,
    pub zh: T,
}

impl<T> Index<Language> for Translated<T> {
    type Output = T;

    fn index(&self, language: Language) -> &T {
        match language {
            Language::En => &self.en,
            Language::Zh => &self.zh,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub title: Translated<String>,
    /// Each chapter's name, by its number.
    pub chapters: BTreeMap<Ordinal, String>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(untagged, expecting = "a chapter has a number, and an appendix a letter")]
pub enum Ordinal {
    Chapter(u32),
    Appendix(char),
}

impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chapter(number) => number.fmt(f),
            Self::Appendix(letter) => letter.fmt(f),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub name: String,
    pub meaning: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LabFile {
    pub title: Translated<String>,
    #[serde(default)]
    pub seed: u64,
    #[serde(default)]
    pub view: View,
    #[serde(default)]
    pub scenario: Scenario,
}

pub struct Source {
    pub folder: PathBuf,
    /// Those that have a folder of chapters.
    pub languages: Vec<Language>,
    pub parts: Vec<Part>,
    pub glossary: BTreeMap<String, Translated<Term>>,
    pub labs: BTreeMap<String, LabFile>,
    pub exercises: BTreeMap<String, Exercise>,
    /// The labs and exercises that could not be read. They do not hold up a chapter that does without them.
    pub unread: Vec<Error>,
}

impl Source {
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let languages: Vec<_> = Language::ALL.into_iter().filter(|it| folder.join(it.code()).is_dir()).collect();
        let mut unread = Vec::new();
        let labs = read_each(&folder.join("labs"), |it| read_yaml(it, &languages), &mut unread)?;
        let exercises = read_each(&folder.join("exercises"), |it| read_course_exercise(it, &languages), &mut unread)?;
        let (parts, glossary) = (read_yaml(&folder.join("contents.yaml"), &languages)?, folder.join("glossary.yaml"));
        let glossary = if glossary.exists() { read_yaml(&glossary, &languages)? } else { BTreeMap::new() };
        Ok(Self { folder: folder.to_owned(), languages, parts, glossary, labs, exercises, unread })
    }

    pub fn lab_path(&self, name: &str) -> PathBuf {
        self.folder.join("labs").join(format!("{name}.yaml"))
    }

    pub fn exercise_path(&self, name: &str) -> PathBuf {
        self.folder.join("exercises").join(format!("{name}.yaml"))
    }

    /// A course in one language shows that language's chapters inside either interface.
    pub fn written_for(&self, reader: Language) -> Language {
        if let [only] = self.languages[..] { only } else { reader }
    }

    pub fn chapter_path(&self, reader: Language, name: &str) -> PathBuf {
        self.folder.join(self.written_for(reader).code()).join(format!("{name}.md"))
    }

    /// Why the lab or exercise at a path is not to be had.
    pub fn absence(&self, path: &Path) -> String {
        let error = self.unread.iter().find(|error| error.is_in(path));
        error.map_or_else(|| format!("there is no {}", path.display()), Error::to_string)
    }
}

/// The YAML files of a folder, if there is one, by name.
fn read_each<T>(
    folder: &Path,
    read: impl Fn(&Path) -> Result<T, Error>,
    unread: &mut Vec<Error>,
) -> Result<BTreeMap<String, T>, Error> {
    let mut found = BTreeMap::new();
    for path in if folder.is_dir() { files_at(folder, &["yaml"])? } else { Vec::new() } {
        match read(&path) {
            Ok(it) => drop(found.insert(path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), it)),
            Err(error) => unread.push(error),
        }
    }
    Ok(found)
}

fn read_yaml<T: DeserializeOwned>(path: &Path, languages: &[Language]) -> Result<T, Error> {
    let text = read_text(path)?;
    let read = match languages {
        [only] => serde_yaml::from_str(&text).and_then(|tree| serde_yaml::from_value(in_every_language(tree, *only))),
        _ => serde_yaml::from_str(&text),
    };
    read.map_err(|error| Error::in_yaml(path, &error))
}

/// Lets each text that is in a course's one language stand for the others too.
fn in_every_language(tree: Value, written: Language) -> Value {
    match tree {
        Value::Mapping(map) if map.len() == 1 && map.contains_key(written.code()) => {
            Value::Mapping(Language::ALL.iter().map(|it| (it.code().into(), map[written.code()].clone())).collect())
        }
        Value::Mapping(map) => {
            Value::Mapping(map.into_iter().map(|(key, it)| (key, in_every_language(it, written))).collect())
        }
        Value::Sequence(items) => items.into_iter().map(|it| in_every_language(it, written)).collect(),
        scalar => scalar,
    }
}
