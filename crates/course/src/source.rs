//! The files that a course's chapters share: its contents, glossary and labs.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Index;
use std::path::{Path, PathBuf};

use lab::{Scenario, View};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wording::Language;

use crate::Error;

#[derive(Clone, Deserialize, Serialize)]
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
    pub chapters: BTreeMap<u32, String>,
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
    pub parts: Vec<Part>,
    pub glossary: BTreeMap<String, Translated<Term>>,
    pub labs: BTreeMap<String, LabFile>,
}

impl Source {
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let mut labs = BTreeMap::new();
        for path in files_under(&folder.join("labs"))? {
            if path.extension().is_some_and(|extension| extension == "yaml") {
                labs.insert(path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), read_yaml(&path)?);
            }
        }
        let (parts, glossary) = (read_yaml(&folder.join("contents.yaml"))?, read_yaml(&folder.join("glossary.yaml"))?);
        Ok(Self { folder: folder.to_owned(), parts, glossary, labs })
    }

    pub fn lab_path(&self, name: &str) -> PathBuf {
        self.folder.join("labs").join(format!("{name}.yaml"))
    }
}

/// A file's text, without the byte order mark and carriage returns that some editors add.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let text = fs::read_to_string(path).map_err(|error| Error::in_file(path, error))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn read_yaml<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    serde_yaml::from_str(&read_text(path)?).map_err(|error| Error::in_yaml(path, &error))
}

/// Every file in a folder and below it, sorted.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries: Vec<_> = entries.collect::<Result<_, _>>().map_err(|error| Error::in_file(folder, error))?;
    Ok(entries.into_iter().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect())
}
