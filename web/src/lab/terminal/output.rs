//! What a terminal has printed. Hints are set apart from it, as they are not kubectl's words.

use std::rc::Rc;
use std::sync::Arc;

use api::{Hint, Text};
use gloo_timers::callback::Timeout;
use lab::{Block, HOME, Lab, Output};
use leptos::html;
use leptos::prelude::*;
use shell::{CLEAR_SCREEN, Stream};

use crate::lab::clock::FRAME;
use crate::lab::ui::{Ui, button, depend_on, keyed, memo, prose, span};

/// The page lays out this much output. More would hold up a frame each time that a line is added.
const MOST_LINES: usize = 1200;
const MOST_BYTES: usize = 120_000;
const MOST_BLOCKS: usize = 300;

/// A flood of output comes in over several frames, this many blocks in each.
const BLOCKS_A_FRAME: usize = 20;

pub fn output(ui: Ui, screen: NodeRef<html::Div>) -> AnyView {
    // Block numbers are used again after a rewind, so rows go by serial numbers of their own.
    let shown = StoredValue::new_local(Vec::<(Text, Rc<Block>)>::new());
    let serial = StoredValue::new(0_usize);
    let (next_frame, timer) = (Trigger::new(), StoredValue::new_local(None::<Timeout>));
    let ids = memo(move || {
        next_frame.track();
        let blocks = ui.live.read(|lab| visible(lab, ui.live.desk.terminal.get()));
        let (wanted, last_serial) = (blocks.len(), serial.get_value() + BLOCKS_A_FRAME);
        let mut shown = shown.write_value();
        let first = shown.first().map_or(0, |(_, block)| block.number);
        let name = |block: Rc<Block>| {
            let known = block.number.checked_sub(first).and_then(|at| shown.get(at as usize));
            known.filter(|(_, known)| Rc::ptr_eq(known, &block) || *known == block).cloned().or_else(|| {
                *serial.write_value() += 1;
                (serial.get_value() <= last_serial).then(|| (serial.get_value().to_string().into(), block))
            })
        };
        *shown = blocks.into_iter().map_while(name).collect();
        timer.set_value((shown.len() < wanted).then(|| Timeout::new(FRAME as u32, move || next_frame.notify())));
        shown.iter().map(|(id, _)| id.clone()).collect::<Vec<_>>()
    });
    // The screen is laid out from the bottom, where it stays unless it is scrolled. A new command brings it back.
    let inputs = memo(move || ui.live.read(|lab| lab.inputs().len()));
    Effect::new(move || {
        depend_on(inputs);
        screen.get_untracked().inspect(|screen| screen.set_scroll_top(0));
    });
    let row = move |id: Text| {
        let shown = shown.read_value();
        shown.iter().rfind(|(known, _)| *known == id).map(|(_, it)| block(ui, &it.output)).into_any()
    };
    view! { <div class="output" role="log" aria-label=ui.text("lab.terminal.output")>{keyed(ids, Arc::new(row))}</div> }
        .into_any()
}

fn visible(lab: &Lab, terminal: usize) -> Vec<Rc<Block>> {
    let blocks = lab.world().terminals().get(terminal).into_iter().flat_map(|terminal| terminal.blocks());
    let (mut visible, mut lines, mut bytes) = (Vec::new(), 0, 0);
    for block in blocks.rev().take(MOST_BLOCKS) {
        visible.push(block.clone());
        if let Output::Text(_, text) = &block.output {
            let shown = tail(text);
            (lines, bytes) = (lines + shown.matches('\n').count(), bytes + shown.len());
            if lines >= MOST_LINES || bytes >= MOST_BYTES || shown.len() < text.len() {
                break;
            }
        }
    }
    visible.reverse();
    visible
}

/// The end of a text: what follows the last clearing of the screen, within the limits.
fn tail(text: &str) -> &str {
    let text = &text[text.ceil_char_boundary(text.len().saturating_sub(MOST_BYTES))..];
    let text = text.rsplit(CLEAR_SCREEN).next().unwrap_or_default();
    text.rmatch_indices('\n').nth(MOST_LINES).map_or(text, |(at, _)| &text[at + 1..])
}

fn block(ui: Ui, output: &Output) -> AnyView {
    let english =
        |class: &'static str, text: &str| view! { <span class=class lang="en">{text.to_owned()}</span> }.into_any();
    let printed = |class, text: &str| {
        let shown = tail(text);
        let hidden = &text[..text.len() - shown.len()];
        let is_cut = !hidden.is_empty() && !hidden.ends_with(CLEAR_SCREEN);
        [is_cut.then(|| span("cut", ui.text("lab.terminal.cut"))).into_any(), english(class, shown)].into_any()
    };
    match output {
        Output::Prompt(command) => printed("command", command.trim_end()),
        Output::Text(Stream::Out, text) => printed("out", text),
        Output::Text(Stream::Err, text) => printed("err", text),
        Output::Hint(it) => hint(ui, it),
    }
}

pub fn hint_text(ui: Ui, hint: &Hint) -> AnyView {
    prose(&ui.tell(&hint.cause.message()))
}

fn hint(ui: Ui, hint: &Hint) -> AnyView {
    let place = hint.at.clone().map(|(file, position)| {
        let file = file.trim_start_matches(HOME).trim_start_matches('/').trim_start_matches("./").to_owned();
        let label = ui.about("lab.line", position.line);
        if ui.live.peek(|lab| ui.live.drafts.read_untracked().text(lab.world(), &file)).is_none() {
            return span("place", label);
        }
        button("place link", format!("{file} {label}"), move || {
            ui.live.open_file(&file);
            ui.live.desk.line.set(position.line);
        })
    });
    view! { <div class="hint" role="note"><b>{ui.text("lab.hint")}</b> {place} {hint_text(ui, hint)}</div> }.into_any()
}
