use std::fs;

use crate::Course;

const TITLE: &str = "# Title {#start lab=web}\n\n";

/// The Chinese page that a course of one chapter builds to, or its error.
fn build(en: &str, zh: &str) -> String {
    build_with(&[("en/one.md", en), ("zh/one.md", zh)])
}

/// The same, with these files added or replaced.
fn build_with(own: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("contents.yaml", "- {title: {en: I, zh: 一}, chapters: {1: one}}"),
        ("glossary.yaml", "pod: {en: {name: Pod, meaning: Containers}, zh: {name: Pod, meaning: 一组容器}}"),
        ("labs/web.yaml", "title: {en: Web, zh: 网站}\nscenario: {setup: kubectl create deploy web --image=nginx}"),
    ];
    for (name, text) in files.iter().chain(own) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    match Course::read(folder.path()) {
        Ok(course) => String::from_utf8_lossy(&course.files()["book/zh/one.html"]).into(),
        Err(error) => error.to_string().replace(&format!("{}/", folder.path().display()), ""),
    }
}

fn page(body: &str) -> String {
    let chapter = format!("{TITLE}{body}");
    build(&chapter, &chapter)
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

const PREDICTION: &str = "```predict
question: How many?
run: kubectl scale deploy web --replicas=3
measure: kubectl get pods --no-headers | wc -l
choices: [1, 3]
because: Because.
```
";

#[test]
fn output_and_numbers_come_from_the_lab_in_order() {
    let page = page(
        "```run output\nkubectl scale deploy web --replicas=7\n```\n\
         Now `= kubectl get deploy web -o jsonpath={.status.readyReplicas}` are ready.",
    );
    assert_has(&page, "<samp>deployment.apps/web scaled</samp>");
    assert_has(&page, "Now 7 are ready.");
}

#[test]
fn a_message_wraps_and_a_wide_table_does_not() {
    assert_has(
        &page("```run output\nkubectl get rs -o custom-columns=A:.kind,B:.spec\n```"),
        r#"class="output wraps""#,
    );
    assert_has(&page("```run output\nkubectl get pods -o wide\n```"), r#"class="output""#);
}

#[test]
fn a_measurement_leaves_no_trace() {
    assert_has(&page("`= kubectl delete deploy web` / `= kubectl get deploy -o name`"), "/ deployment.apps/web");
}

#[test]
fn the_lab_picks_the_right_choice() {
    assert_has(&page(PREDICTION), "data-right><span>3</span>");
}

#[test]
fn a_prediction_that_the_lab_contradicts_is_an_error() {
    let error = page(&PREDICTION.replace("[1, 3]", "[1, 2]"));
    assert_eq!(error, r#"en/one.md:3: the lab answers "3", which is not among the choices ["1", "2"]"#);
}

#[test]
fn a_failure_in_the_middle_of_a_block_is_an_error() {
    let error = page("Text.\n\n```run\nkubectl get pod nobody\necho fine\n```");
    assert_has(&error, "en/one.md:5: `kubectl get pod nobody` ended with status 1");
}

#[test]
fn a_command_sees_what_the_controllers_made_of_the_one_before() {
    let block = "kubectl scale deploy web --replicas=3 >/dev/null\nkubectl get pods -o name | wc -l";
    assert_has(&page(&format!("```run output\n{block}\n```")), "<samp>3</samp>");
}

#[test]
fn a_block_with_a_syntax_error_is_an_error() {
    assert_has(&page("```run\necho )\necho fine\n```"), "ended with status 2");
}

#[test]
fn a_block_marked_as_failing_must_fail() {
    assert_has(&page("```run fails output\nkubectl get pod nobody\n```"), "pods &quot;nobody&quot; not found");
    assert_has(&page("```run fails\ntrue\n```"), "en/one.md:3: the block is marked `fails`, but it succeeded");
}

#[test]
fn mistakes_are_reported_at_their_line() {
    for (body, error) in [
        ("One\n[two](term:nope)", "4: glossary.yaml has no term nope"),
        ("[x](page:one/nowhere)", "3: the book has no page one/nowhere"),
        ("## Unnamed", "3: a heading needs a name"),
        ("## Again {#start}", "3: there is already a section named start"),
        ("## Lab {#lab lab=nope}", "3: there is no labs/nope.yaml"),
        ("```run loudly\ntrue\n```", "3: a run block takes"),
        ("```predict\nquestion: Why?\nanswer: 3\n```", "5: unknown field `answer`"),
        ("```bounds\n4 half 1\n```", "3: expected replicas, maxSurge and maxUnavailable"),
        ("<script>alert(1)</script>", "3: HTML is not allowed"),
    ] {
        assert_has(&page(body), &format!("en/one.md:{error}"));
    }
}

#[test]
fn the_languages_must_run_the_same_commands() {
    let error = build(&format!("{TITLE}```run\necho a\n```"), &format!("{TITLE}文字。\n\n```run\necho b\n```"));
    assert_has(&error, "zh/one.md:5: this has");
    assert_has(&error, "where en/one.md:3 has");
}

#[test]
fn chinese_lines_join_without_a_space_however_the_file_was_saved() {
    let page = build(TITLE, &format!("\u{feff}{TITLE}第一行\n第二行 [Pod](term:pod)").replace('\n', "\r\n"));
    assert_has(&page, "第一行第二行");
    assert_has(&page, r#"data-meaning="一组容器""#);
}

#[test]
fn a_table_of_bounds_is_worked_out() {
    let row = "<td>25% → 3</td><td>25% → 2</td><td><strong>13</strong></td><td><strong>8</strong></td>";
    assert_has(&page("```bounds\n10 25% 25%\n```"), row);
}

#[test]
fn a_race_shows_that_only_recreate_has_an_outage() {
    let page = page("```figure race\n{replicas: 4, strategies: [100%/0, Recreate]}\n```");
    assert_has(&page, "<td>8</td><td>4</td><td>0</td></tr><tr><th scope=\"row\">Recreate");
    let (_, failed) = page.split_once("<td>4</td><td>0</td><td>").unwrap();
    assert!(!failed.starts_with('0'), "{failed}");
}

const QUESTION: &str = "```question
question: Why?
choices:
- {text: Luck, because: It is not luck.}
- {text: Design, right: true, because: It is *designed*.}
```
";

#[test]
fn a_question_explains_every_choice() {
    let page = page(QUESTION);
    assert_has(&page, "data-right><span>Design</span>");
    assert_has(&page, "<dt>Luck</dt><dd><p>It is not luck.</p>");
}

#[test]
fn a_question_has_one_right_choice_and_the_same_in_both_languages() {
    assert_has(&page(&QUESTION.replace("right: true, ", "")), "en/one.md:3: a question has two or more choices");
    let swapped = QUESTION.replace("right: true, ", "").replace("Luck, ", "Luck, right: true, ");
    assert_has(&build(&format!("{TITLE}{QUESTION}"), &format!("{TITLE}{swapped}")), "whose answer is choice 1 of 2");
}

#[test]
fn an_exercise_must_exist() {
    assert_eq!(page("```exercise nope\n```"), "en/one.md:3: there is no exercises/nope.yaml");
}

#[test]
fn a_named_question_shifts_no_other() {
    let named = QUESTION.replace("question: Why?", "id: new-one\nquestion: Why?");
    let page_of = |blocks: &[&str]| page(&blocks.join("\n"));
    let built = page_of(&[QUESTION, &named, QUESTION]);
    let ids: Vec<_> = built.split("data-question=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert_eq!(ids, ["1", "new-one", "2"]);
    assert_has(&page_of(&[&named, &named]), "there is already a question named new-one");
    assert_has(&page(&named.replace("new-one", "'2'")), "a letter first");
}

#[test]
fn a_block_can_explain_a_field() {
    assert_has(&page("```run output\nkubectl explain pod.spec.hostname\n```"), "FIELD: hostname");
}

#[test]
fn a_heading_inside_a_block_does_not_cut_its_text_short() {
    let error = page(&QUESTION.replace("It is not luck.", r#""No.\n## Why\nChance plays no part.""#));
    assert_has(&error, "en/one.md:3: a section cannot begin inside a block");
}

/// A course in Chinese, with a second part whose one chapter has this name.
fn two_parts(name: &str) -> String {
    let contents =
        format!("- {{title: {{zh: 一}}, chapters: {{1: one}}}}\n- {{title: {{zh: 二}}, chapters: {{1: {name}}}}}");
    let (lab, second) = ("title: {zh: 网站}", format!("zh/{name}.md"));
    build_with(&[("contents.yaml", &contents), ("labs/web.yaml", lab), ("zh/one.md", TITLE), (&second, TITLE)])
}

#[test]
fn parts_that_both_count_from_one_list_only_their_own_chapters() {
    assert_eq!(two_parts("two").matches(r##"<li><a href="#/zh/two">"##).count(), 1);
}

#[test]
fn a_chapter_cannot_take_the_name_of_another_page() {
    assert_eq!(two_parts("progress"), "contents.yaml: every course has a page named progress; rename the chapter");
}
