//! What a sentence can hold beyond Markdown.
//!
//! | Written | Becomes |
//! | --- | --- |
//! | `` `= kubectl get …` `` | what that command prints at this point of the lab |
//! | `[Pod](term:pod)` | a term of the glossary |
//! | `[25%](number:maxSurge)` | a number that the reader can change, for the section's figure |
//! | `[rollover](page:rolling-updates/rollover)` | a link to a page or a section, in the reader's language |

use maud::{Markup, html};
use pulldown_cmark::{Event, Tag, TagEnd};
use wording::Language;

use crate::chapter::{Draft, Events, text_of_element};

const NUMBERS: [&str; 3] = ["replicas", "maxSurge", "maxUnavailable"];

pub fn write<'m>(draft: &mut Draft, event: Event<'m>, rest: &mut Events<'m>) -> Result<Event<'m>, String> {
    let event = match event {
        Event::Code(code) if code.starts_with("= ") => {
            draft.note(format!("the value of `{}`", &code[2..]));
            Event::Text(draft.rehearsal()?.measure(&code[2..])?.into())
        }
        Event::Start(Tag::Link { dest_url, .. }) if !dest_url.starts_with("https://") => {
            let text = text_of_element(rest);
            draft.section().text.push_str(&text);
            Event::InlineHtml(link(draft, &dest_url, &text)?.into_string().into())
        }
        Event::Start(Tag::Image { .. }) => return Err("a chapter has figures, not images".into()),
        // A browser would show the line's end as a space, and Chinese has none between its words.
        Event::SoftBreak if draft.source.written_for(draft.language) == Language::Zh => Event::Text("".into()),
        other => other,
    };
    match &event {
        Event::Text(text) | Event::Code(text) => draft.section().text.push_str(text),
        Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell | TagEnd::Heading(_)) => {
            draft.section().text.push(' ');
        }
        _ => {}
    }
    Ok(event)
}

fn link(draft: &mut Draft, target: &str, text: &str) -> Result<Markup, String> {
    match target.split_once(':') {
        Some(("term", id)) => {
            let term = draft.source.glossary.get(id).ok_or(format!("glossary.yaml has no term {id}"))?;
            Ok(html! { button.term type="button" data-meaning=(term[draft.language].meaning) { (text) } })
        }
        Some(("number", name)) if NUMBERS.contains(&name) => {
            draft.note(format!("{name} of {text}"));
            Ok(html! { span.number data-number=(name) { (text) } })
        }
        Some(("number", name)) => {
            Err(format!("no figure uses a number named {name}; there are {}", NUMBERS.join(", ")))
        }
        Some(("page", route)) => {
            draft.chapter.links.push((draft.line, route.to_owned()));
            Ok(html! { a href={ "#/" (draft.language.code()) "/" (route) } { (text) } })
        }
        _ => Err(format!("a link begins with page:, term:, number: or https://, unlike {target}")),
    }
}
