//! What a chapter does, apart from its words. Every language must have the same outline.

use std::path::PathBuf;

use crate::Error;

pub struct Outline {
    pub path: PathBuf,
    /// Each section, command, question and figure, with its line.
    pub items: Vec<(usize, String)>,
}

impl Outline {
    pub fn must_match(&self, original: &Self) -> Result<(), Error> {
        let item = |outline: &Self, at: usize| outline.items.get(at).map(|(_, item)| item.clone());
        let mut positions = 0..self.items.len().max(original.items.len());
        let Some(at) = positions.find(|at| item(self, *at) != item(original, *at)) else { return Ok(()) };
        let line = |outline: &Self| outline.items.get(at).or(outline.items.last()).map_or(1, |(line, _)| *line);
        let [here, there] = [self, original].map(|outline| item(outline, at).unwrap_or("nothing more".into()));
        let place = format!("{}:{}", original.path.display(), line(original));
        Err(Error::at(&self.path, line(self), format!("this has\n  {here}\nwhere {place} has\n  {there}")))
    }
}
