//! The paths that a glob matches.

use crate::machine::Context;
use crate::{limits, path, pattern};

/// Folder entries that one glob may look at. `/*/../*/../*` multiplies them without end.
const VISITS: usize = 100_000;

pub fn paths(cx: &mut Context, glob: &str) -> Result<Vec<String>, String> {
    let mut found = vec![String::from(if glob.starts_with('/') { "/" } else { "" })];
    let mut visits = 0;
    for component in glob.strip_prefix('/').unwrap_or(glob).split('/') {
        let literal = component.replace('\\', "");
        let matcher = pattern::has_wildcard(component).then(|| pattern::glob(component).ok()).flatten();
        let mut next = Vec::new();
        for folder in &found {
            let names = match &matcher {
                Some(_) => cx.list(if folder.is_empty() { "." } else { folder }).unwrap_or_default(),
                None => vec![literal.clone()],
            };
            visits += names.len();
            if visits > VISITS {
                return Err(limits::too_many_words());
            }
            let shown = names.iter().filter(|name| !name.starts_with('.') || literal.starts_with('.'));
            let matching = shown.filter(|name| matcher.as_ref().is_none_or(|matcher| matcher.is_match(name)));
            next.extend(matching.map(|name| path::join(folder, name)).filter(|path| cx.entry(path).is_ok()));
        }
        found = next;
    }
    cx.charge(visits * limits::BYTES_PER_FUEL);
    Ok(found)
}
