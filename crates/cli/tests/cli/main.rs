//! The program as an instructor has it: copied out of the checkout, beside a site.

mod limits;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;

use exercise::pack::{FILES, INDEX};
use exercise::{Exercise, Submission};
use tempfile::TempDir;

const EXERCISE: &str = "\
version: 1
id: scale
title: Scale up
setup: kubectl create deployment web --image=nginx
goals:
- {title: Two are ready, count: pods, only: ready, equals: 2}
solution: kubectl scale deployment web --replicas=2
";

const CHAPTER: &str = "# Scaling {#start lab=empty}\n\nOne\nline.\n\n```exercise scale\n```\n";

/// Linux will not run a file that is open for writing, as it would be in a process that another test began mid-copy.
static COPYING_OR_RUNNING: Mutex<()> = Mutex::new(());

/// A folder with the release, an exercise, and a course in English alone.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        FILES.iter().chain(&["book/en/pods.html"]).for_each(|name| desk.save(&format!("release/site/{name}"), name));
        desk.save(&format!("release/site/{INDEX}"), include_str!("../../../../web/index.html"));
        desk.save("scale.yaml", EXERCISE);
        desk.save("course/contents.yaml", "- {title: {en: Part}, chapters: {1: scaling}}");
        desk.save("course/labs/empty.yaml", "title: {en: Empty}");
        desk.save("course/exercises/scale.yaml", EXERCISE);
        desk.save("course/en/scaling.md", CHAPTER);
        let _turn = COPYING_OR_RUNNING.lock();
        fs::copy(env!("CARGO_BIN_EXE_reconcile"), desk.path("release/reconcile")).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn save(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into()
    }

    /// The status, and then what was printed.
    fn run(&self, arguments: &str) -> String {
        let (mut command, _turn) = (Command::new(self.path("release/reconcile")), COPYING_OR_RUNNING.lock());
        let output = command.args(arguments.split(' ')).current_dir(&self.0).output().unwrap();
        format!(
            "{} {}",
            output.status.code().unwrap(),
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
        )
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[test]
fn check_counts_what_it_checked() {
    let desk = Desk::new();
    assert_eq!(desk.run("check scale.yaml"), "0 0 chapters, 1 exercises, 0 questions, 1 languages\n");
    assert_eq!(desk.run("check course"), "0 1 chapters, 1 exercises, 0 questions, 1 languages\n");
}

#[test]
fn check_names_each_faulty_file_and_its_line() {
    let desk = Desk::new();
    desk.save("set/a.yaml", &EXERCISE.replace("--replicas=2", "--replicas=3"));
    desk.save("set/b.yml", &EXERCISE.replace("only:", "olny:"));
    let printed = desk.run("check set");
    assert_has(&printed, "1 set/a.yaml:7: The solution does not meet goal 1. Expected `2`, but saw `3`.\n");
    assert_has(&printed, "set/b.yml:6: `goals[0]`: There is no field `olny` here.");
    assert_has(&desk.run("check nowhere.yaml"), "1 nowhere.yaml: ");
}

#[test]
fn one_chapter_can_be_checked_while_the_rest_is_broken() {
    let desk = Desk::new();
    desk.save("course/contents.yaml", "- {title: {en: Part}, chapters: {1: scaling, 2: unwritten}}");
    desk.save("course/labs/draft.yaml", "title: [");
    desk.save("course/exercises/draft.yaml", "version: 1");
    desk.save("course/en/scaling.md", &format!("{CHAPTER}\n[Next](page:unwritten)"));
    assert_has(&desk.run("check course --chapter scaling"), "0 1 chapters, 1 exercises");
    assert_has(&desk.run("check course"), "1 course/exercises/draft.yaml:1: ");
}

#[test]
fn a_course_in_two_languages_needs_its_exercises_in_both() {
    let desk = Desk::new();
    desk.save("course/zh/scaling.md", CHAPTER);
    desk.save("course/contents.yaml", "- {title: {en: Part, zh: 部分}, chapters: {1: scaling}}");
    desk.save("course/labs/empty.yaml", "title: {en: Empty, zh: 空}");
    desk.save("course/exercises/scale.yaml", &EXERCISE.replace("Scale up", "{en: Scale up}"));
    assert_eq!(desk.run("check course"), "1 course/exercises/scale.yaml:3: this text has no `zh`\n");
}

#[test]
fn grade_gives_every_file_a_row() {
    let (desk, task) = (Desk::new(), Exercise::read(EXERCISE).unwrap().task(9).unwrap());
    let solved = Submission { student: "A".into(), ..task.submit(&task.solve().unwrap()) };
    desk.save("class/a.json", &solved.to_json());
    desk.save("class/b.json", "an essay");
    let printed = desk.run("grade scale.yaml class absent.json");
    let rows: Vec<_> = printed.lines().collect();
    assert_has(rows[0], "0 \u{feff}file,student,score,");
    assert_has(rows[1], r#""class/a.json","A",100,true,"#);
    assert_has(rows[2], "This is not a result file.");
    assert_has(rows[3], r#""absent.json",,"#);
}

#[cfg(unix)]
#[test]
fn grade_does_not_skip_a_result_that_is_a_link() {
    let desk = Desk::new();
    desk.save("class/a.json", "an essay");
    std::os::unix::fs::symlink("a.json", desk.path("class/b.json")).unwrap();
    assert_has(&desk.run("grade scale.yaml class"), r#""class/b.json""#);
}

#[test]
fn pack_goes_by_the_name_of_its_output() {
    let desk = Desk::new();
    for output in ["one.html", "lesson.zip", "public"] {
        assert_eq!(desk.run(&format!("pack scale.yaml -o {output}")), format!("0 wrote {output}\n"));
    }
    assert_has(&desk.read("one.html"), r#"data-asset="app.js""#);
    assert!(desk.read("lesson.zip").starts_with("PK"));
    assert_has(&desk.read("public/index.html"), "id: scale");
    assert!(!desk.path("public/book/en/pods.html").exists());
}

#[test]
fn pack_puts_a_course_in_place_of_the_book() {
    let desk = Desk::new();
    desk.run("pack course -o public");
    assert_has(&desk.read("public/index.html"), r#"data-first-page="scaling""#);
    assert_has(&desk.read("public/book/zh/scaling.html"), "One\nline.");
    assert_has(&desk.read("public/reconcile-en.html"), "kubectl scale deployment web --replicas=2</code>");
    assert!(!desk.path("public/book/en/pods.html").exists());
    desk.run("pack course -o course.zip");
    assert_has(&desk.read("course.zip"), "exercise-scale.html");
}

#[test]
fn pack_refuses_what_would_lose_or_confuse_work() {
    let desk = Desk::new();
    assert_has(&desk.run("pack scale.yaml -o course"), "2 reconcile: course is not empty");
    assert_has(&desk.run("pack scale.yaml course/exercises -o a.zip"), "another exercise has the id scale");
    assert_has(&desk.run("pack scale.yaml --dist nowhere -o a.zip"), "there is no built site in nowhere");
    assert!(!desk.path("a.zip").exists());
}
