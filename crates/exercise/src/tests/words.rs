use wording::Language;

use super::{FOUR_READY, assert_has, web};
use crate::goal::{Expected, Seen};
use crate::markdown::{to_html, to_phrase};
use crate::{Flaw, Note};

#[test]
fn markdown_runs_nothing_and_loads_nothing() {
    for (markdown, html) in [
        ("<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"),
        ("a <img src=x onerror=f()> b", "<p>a &lt;img src=x onerror=f()&gt; b</p>"),
        ("![a *cat*](https://example.com/cat.png)", "<p>a <em>cat</em></p>"),
        ("[a](javascript:f()) [b](JAVASCRIPT&#58;f()) [c](data:text/html,x)", "<p>a b c</p>"),
        (
            "[a](//example.com) [b](#/en/progress) <javascript:f()> <a@example.com>",
            "<p>a b javascript:f() a@example.com</p>",
        ),
        ("[a]\n\n[a]: javascript:f()", "<p>a</p>"),
        ("```x\" onclick=f()\n<b>\n```", "<pre><code>&lt;b&gt;\n</code></pre>"),
        ("# Title", "<h4>Title</h4>"),
    ] {
        assert_eq!(to_html(markdown).trim_end(), html);
    }
}

#[test]
fn a_link_opens_apart_and_cannot_leave_its_attribute() {
    let link = r#"<a target="_blank" rel="noopener noreferrer" href="https://example.com/%22x" title="&quot;y">a</a>"#;
    assert_eq!(to_phrase(r#"[a](https://example.com/"x '"y')"#), link);
}

#[test]
fn a_phrase_has_no_blocks() {
    assert_eq!(to_phrase("> `a` **b**\n\nc\n\n---"), "<code>a</code> <strong>b</strong>\nc");
}

#[test]
fn chinese_lines_join_without_a_space() {
    assert_eq!(to_phrase("第一行，\n第二行 one\ntwo"), "第一行，第二行 one\ntwo");
}

#[test]
fn a_reader_gets_their_language_or_else_english_or_else_any() {
    let exercise = web(&format!("goals: [{FOUR_READY}]\nhints: [{{en: a, zh-CN: b}}, {{de: c, en: d}}, {{fr: e}}, f]"));
    let hints =
        exercise.sample().hints.iter().map(|it| format!("{}:{} ", it.code(Language::Zh), it.text(Language::Zh)));
    assert_eq!(hints.collect::<String>(), "zh-CN:b en:d fr:e zh:f ");
}

#[test]
fn every_message_is_worded_with_all_its_facts() {
    for (id, facts) in [Flaw::CATALOGUE, Expected::CATALOGUE, Seen::CATALOGUE, Note::CATALOGUE].concat() {
        for language in Language::ALL {
            let text = language.find(id).unwrap_or_else(|| panic!("{id} has no wording in {language:?}"));
            facts.iter().for_each(|fact| assert_has(text, &format!("{{{fact}}}")));
        }
    }
}
