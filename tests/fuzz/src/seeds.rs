//! First inputs, cut from the project's transcripts, labs and exercises.

use std::fs;
use std::path::Path;

use api::{Kind, Quantity, Schedule, Selector, Value, value, yaml};
use exercise::Exercise;

use crate::runs::EXERCISE;

fn files(folder: &str, extension: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder));
    let paths = entries.expect("the checkout has this folder").flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).flat_map(fs::read_to_string).collect()
}

/// Each transcript without its output.
fn transcripts() -> Vec<String> {
    let typed = |line: &str| line.strip_prefix("$ ").or(line.strip_prefix("> ")).map(|line| format!("{line}\n"));
    files("tests/transcripts", "t").iter().map(|text| text.lines().filter_map(typed).collect()).collect()
}

fn scenarios() -> Vec<Value> {
    files("content/labs", "yaml")
        .iter()
        .flat_map(|lab| yaml::parse(lab))
        .map(|it| it.value["scenario"].clone())
        .collect()
}

/// The words of the transcripts, and what they have in quotes, that pass a test.
fn words(is_wanted: fn(&str) -> bool) -> Vec<String> {
    let text = transcripts().concat();
    let quoted = text.lines().flat_map(|line| line.split(['\'', '"']).chain(line.split('\'')));
    quoted.chain(text.split([' ', '\n', ',', '}'])).filter(|word| is_wanted(word)).map(String::from).collect()
}

pub fn paths() -> Vec<String> {
    words(|word| word.contains("{."))
}

pub fn templates() -> Vec<String> {
    let found = words(|word| word.contains("{{") || word.contains(":."));
    found.iter().map(|word| word.trim_start_matches("custom-columns=").into()).collect()
}

pub fn selectors() -> Vec<String> {
    words(|word| !word.starts_with('-') && word.contains(['=', '(', '!']) && Selector::parse(word).is_ok())
}

pub fn quantities() -> Vec<String> {
    words(|word| Quantity::parse(word).is_ok() || api::parse_duration(word).is_ok())
}

pub fn schedules() -> Vec<String> {
    words(|word| Schedule::parse(word).is_ok())
}

pub fn patches() -> Vec<String> {
    words(|word| word.starts_with(['{', '[']) && yaml::parse_json(word).is_ok())
}

/// The labs' files, and the transcripts' here-documents.
pub fn manifests() -> Vec<String> {
    let (scenarios, commands) = (scenarios(), transcripts().concat());
    let files = scenarios.iter().flat_map(|scenario| scenario["files"].entries()).map(|(_, text)| text.str());
    let here = commands.split("<<").filter_map(|rest| {
        let (opening, rest) = rest.split_once('\n')?;
        let end = opening.split(' ').next()?.trim_matches(['\'', '"']);
        Some(rest.split_once(&format!("\n{end}\n"))?.0)
    });
    let is_manifest = |text: &&str| {
        yaml::load(text.as_bytes()).iter().flatten().any(|it| Kind::named(it.value["kind"].str()).is_some())
    };
    files.chain(here).filter(is_manifest).map(String::from).collect()
}

pub fn shell_lines() -> Vec<String> {
    files("crates/shell/tests/shell/recorded", "sh").iter().flat_map(|script| exercise::commands(script)).collect()
}

/// The transcripts, a few commands at a time.
pub fn scripts() -> Vec<String> {
    let pieces = |script: &String| exercise::commands(script).chunks(5).map(<[String]>::concat).collect::<Vec<_>>();
    transcripts().iter().flat_map(pieces).collect()
}

pub fn exercises() -> Vec<String> {
    files("content/exercises", "yaml")
}

/// Each lab's nodes and images, under inputs of every kind.
pub fn records() -> Vec<String> {
    let frozen = lab::link::expand(include_str!("../../../crates/lab/tests/lab/version-1.link").trim());
    let frozen = yaml::parse_json(&String::from_utf8_lossy(&frozen.expect("it is a link"))).expect("it holds JSON");
    let record = |scenario: &Value| {
        let mut record = frozen.clone();
        let image = scenario["images"][0]["name"].as_str().unwrap_or("nginx");
        let setup = format!("kubectl create deployment web --image={image} --port=80");
        record["scenario"] = value!({"nodes": &scenario["nodes"], "images": &scenario["images"], "setup": setup});
        record.to_string()
    };
    scenarios().iter().map(record).chain([frozen.to_string()]).collect()
}

pub fn results() -> Vec<String> {
    let task = Exercise::read(EXERCISE).and_then(|exercise| exercise.task(0)).expect("the course has been checked");
    [task.lab(), task.solve().expect("so has its solution")].iter().map(|lab| task.submit(lab).to_json()).collect()
}
