//! Markdown from a stranger, as HTML that runs nothing and loads nothing.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, html};

pub(crate) fn to_html(markdown: &str) -> String {
    render(markdown, |_| true)
}

pub(crate) fn to_phrase(markdown: &str) -> String {
    render(markdown, |tag| matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Link { .. })).trim_end().into()
}

/// An element that is not kept leaves its contents behind.
fn render(markdown: &str, keeps: fn(&Tag) -> bool) -> String {
    let (mut events, mut open) = (Vec::new(), Vec::<Option<TagEnd>>::new());
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let event = match event {
            Event::Start(tag) => {
                let tag = make_safe(tag).filter(keeps);
                open.push(tag.as_ref().map(Tag::to_end));
                tag.map(Event::Start)
            }
            Event::End(TagEnd::Paragraph) if open.last() == Some(&None) => open.pop().map(|_| Event::SoftBreak),
            Event::End(_) => open.pop().flatten().map(Event::End),
            Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
            Event::Rule if !keeps(&Tag::Paragraph) => None,
            Event::SoftBreak if events.last().is_some_and(ends_in_chinese) => None,
            other => Some(other),
        };
        events.extend(event);
    }
    let mut html = String::new();
    html::push_html(&mut html, events.into_iter());
    // A `<` of the text is escaped by now, so this meets only links. The lab must not be left, nor its frame replaced.
    html.replace("<a href=", r#"<a target="_blank" rel="noopener noreferrer" href="#)
}

fn make_safe(tag: Tag) -> Option<Tag> {
    match tag {
        Tag::Image { .. } | Tag::Link { link_type: LinkType::Email, .. } => None,
        Tag::Link { ref dest_url, .. } => {
            ["https://", "http://"].iter().any(|it| dest_url.starts_with(it)).then_some(tag)
        }
        Tag::HtmlBlock => Some(Tag::Paragraph),
        // A fence's first word would become a class, and a large heading would pass for the page's own.
        Tag::CodeBlock(_) => Some(Tag::CodeBlock(CodeBlockKind::Indented)),
        Tag::Heading { .. } => Some(Tag::Heading { level: HeadingLevel::H4, id: None, classes: vec![], attrs: vec![] }),
        other => Some(other),
    }
}

/// A browser would show the end of such a line as a space, and Chinese has none between its words.
fn ends_in_chinese(event: &Event) -> bool {
    let is_chinese = |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    matches!(event, Event::Text(text) if text.ends_with(is_chinese))
}
