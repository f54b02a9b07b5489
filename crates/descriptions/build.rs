//! Lifts the description of each type in the schema table, and of its fields, from the source of k8s-openapi.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TABLE: &str = "../api/src/schema/types.txt";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={TABLE}");
    let table = fs::read_to_string(TABLE)?;
    let names: BTreeSet<&str> = table.split([' ', '\n', '*', ']']).collect();
    let mut blocks = BTreeMap::new();
    for path in files_in(&source_folder()?.join("src/v1_34"))? {
        let source = fs::read_to_string(path)?;
        if let Some(id) = id(&source, &names) {
            blocks.insert(id, descriptions(&source)?);
        }
    }
    let text: String = blocks.iter().map(|(id, block)| format!("\u{1d}{id}{block}")).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("descriptions.txt"), text)?)
}

fn source_folder() -> Result<PathBuf> {
    let output = Command::new(env::var("CARGO")?).args(["metadata", "--format-version=1", "--locked"]).output()?;
    if !output.status.success() {
        return Err(format!("cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let package =
        metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == "k8s-openapi");
    let manifest =
        package.and_then(|package| package["manifest_path"].as_str()).ok_or("k8s-openapi is not a dependency")?;
    Ok(Path::new(manifest).with_file_name(""))
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_in(&path)? } else { vec![path] });
    }
    Ok(files)
}

/// The table's name for the type in a file: `apps/v1.Deployment`, or `resource.Quantity` for one without fields.
fn id(source: &str, names: &BTreeSet<&str>) -> Option<String> {
    let definition = source.lines().next()?.strip_prefix("// Generated from definition ")?;
    let [name, package, group, ..] = definition.rsplit('.').collect::<Vec<_>>()[..] else { return None };
    let short = definition.contains(".apimachinery.").then(|| format!("{package}.{name}"));
    [format!("{group}/{package}.{name}")].into_iter().chain(short).find(|id| names.contains(id.as_str()))
}

/// The doc comments are rewritten as Markdown, so the text comes from the JSON schema at the end of the file.
fn descriptions(source: &str) -> Result<String> {
    const FIELD_START: &str = "                \"";
    let (_, schema) = source.split_once("json_schema!").ok_or("a type has no JSON schema")?;
    let mut block = String::new();
    for line in schema.lines() {
        if let Some((field, _)) = line.strip_prefix(FIELD_START).and_then(|rest| rest.split_once("\": ")) {
            block += &format!("\u{1e}{field}");
        } else if let Some((_, rest)) = line.split_once("\"description\"") {
            let literal = rest.trim_start_matches(|c| c != '"').trim_end_matches(|c| c != '"');
            block += &format!("\u{1f}{}", serde_json::from_str::<String>(literal)?);
        }
    }
    Ok(block)
}
