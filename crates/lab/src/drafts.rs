//! What is typed in the editor. It becomes an input only when a command could read it, so typing neither floods
//! the record nor starts a branch, and rewinding past the save loses none of it.

use std::collections::{BTreeMap, BTreeSet};

use shell::{FileSystem, path};

use crate::{HOME, Input, Lab, Moment, Record, Stamped, World};

#[derive(Clone, Debug, PartialEq)]
struct Draft {
    text: String,
    /// From this moment on the file speaks for itself, as a command may have changed it.
    saved: Option<Moment>,
}

/// By path from the home folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts(BTreeMap<String, Draft>);

impl Drafts {
    pub fn write(&mut self, path: &str, text: String) {
        self.0.insert(path.into(), Draft { text, saved: None });
    }

    fn unsaved<'a>(&'a self, world: &World) -> impl Iterator<Item = (&'a String, &'a String)> + use<'a> {
        let now = world.moment();
        let is_unsaved = move |draft: &Draft| draft.saved.is_none_or(|saved| now < saved);
        self.0.iter().filter(move |(_, draft)| is_unsaved(draft)).map(|(path, draft)| (path, &draft.text))
    }

    /// What the editor shows for a path.
    pub fn text(&self, world: &World, path: &str) -> Option<String> {
        let draft = self.unsaved(world).find(|(other, _)| *other == path);
        draft.map(|(_, text)| text.clone()).or_else(|| read(world, path))
    }

    /// Every file that the editor offers, sorted.
    pub fn paths(&self, world: &World) -> Vec<String> {
        let stored = world.files().paths().filter_map(|path| Some(path.strip_prefix(HOME)?.strip_prefix('/')?.into()));
        let paths: BTreeSet<String> = stored.chain(self.unsaved(world).map(|(path, _)| path.clone())).collect();
        paths.into_iter().filter(|path| !path.starts_with('.')).collect()
    }

    fn saves(&self, world: &World) -> Vec<Input> {
        let changed = self.unsaved(world).filter(|(path, text)| read(world, path).as_ref() != Some(text));
        changed.map(|(path, text)| Input::File { path: path.clone(), text: Some(text.clone()) }).collect()
    }

    pub fn save(&mut self, lab: &mut Lab) {
        let now = lab.world().moment();
        self.saves(lab.world()).into_iter().for_each(|save| lab.input(save));
        for draft in self.0.values_mut().filter(|draft| draft.saved.is_none_or(|saved| now < saved)) {
            draft.saved = Some(lab.world().moment());
        }
    }

    /// The lab's record, with what is still unsaved as its last inputs.
    pub fn record(&self, lab: &Lab) -> Record {
        let mut record = lab.record();
        for input in self.saves(lab.furthest()) {
            let at = record.inputs.last().map_or(record.at, |last| last.at.max(record.at));
            record.inputs.push(Stamped { at, input });
            record.at.moves = record.at.moves.saturating_add(u32::from(at == record.at));
        }
        record
    }

    /// Starts the lab again. Its own files go back to how they were, and those that the reader added stay.
    pub fn reset(&mut self, lab: &mut Lab) {
        let own = self.paths(lab.world()).into_iter().filter(|path| read(lab.start(), path).is_none());
        let draft = |path: String| Some((path.clone(), Draft { text: self.text(lab.world(), &path)?, saved: None }));
        self.0 = own.filter_map(draft).collect();
        lab.reset();
    }
}

fn read(world: &World, path: &str) -> Option<String> {
    world.files().read(&path::resolve(HOME, path)).ok().map(|bytes| String::from_utf8_lossy(&bytes).into())
}
