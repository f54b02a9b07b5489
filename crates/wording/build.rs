//! Compiles `content/LANG/text/*.yaml` into one sorted table a language, so that no YAML is read at run time.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde_yaml::Value;

type Table = BTreeMap<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    for language in ["en", "zh"] {
        let folder = format!("../../content/{language}/text");
        println!("cargo::rerun-if-changed={folder}");
        let mut table = Table::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let group = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let at_path = |error: String| format!("{}: {error}", path.display());
            let tree = serde_yaml::from_str(&fs::read_to_string(&path)?).map_err(|error| at_path(error.to_string()))?;
            flatten(group, &tree, &mut table).map_err(at_path)?;
        }
        let rows: String = table.iter().map(|(id, text)| format!("{id}\u{1f}{}\u{1e}", text.trim_end())).collect();
        fs::write(Path::new(&env::var("OUT_DIR")?).join(language), rows)?;
    }
    Ok(())
}

fn flatten(id: String, tree: &Value, table: &mut Table) -> Result<(), String> {
    match tree {
        Value::String(text) => drop(table.insert(id, text.clone())),
        Value::Mapping(children) => {
            for (name, child) in children {
                flatten(format!("{id}.{}", name.as_str().ok_or(format!("a key in {id} is not text"))?), child, table)?;
            }
        }
        _ => return Err(format!("{id} is not text")),
    }
    Ok(())
}
