//! Scrolls the picture to the workload that a command has just written to.

use api::{Key, SECOND};
use lab::picture::Picture;
use lab::{Deed, Lab};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::lab::LiveLab;

/// A workload grows as its controllers answer the command, so it is kept in view for this long.
const SPAN: i64 = 3 * SECOND;

/// In pixels, above the workload.
const MARGIN: i32 = 4;

pub fn follow(live: LiveLab, canvas: NodeRef<html::Div>, picture: Memo<Picture>) {
    Effect::new(move || {
        let picture = picture.read();
        if let Some(workload) = live.read_stored(|lab| touched(lab, &picture)) {
            request_animation_frame(move || reveal(canvas, workload).unwrap_or_default());
        }
    });
}

/// The workload's place in the picture.
fn touched(lab: &Lab, picture: &Picture) -> Option<usize> {
    let (world, store) = (lab.world(), lab.world().cluster().store());
    let mut recent = world.journal().iter().rev().take_while(|entry| world.now() - entry.after.time() < SPAN);
    let command = recent.find(|entry| matches!(entry.deed, Deed::Command(_)) && !entry.writes.is_empty())?;
    let place = |key: &Key| picture.workloads.iter().position(|it| it.owner.as_ref().is_some_and(|it| it.0 == *key));
    command.writes.iter().find_map(|write| {
        std::iter::successors(write.after(), |object| store.controller_of(object))
            .take(3)
            .find_map(|it| place(it.key()))
    })
}

/// Nothing is moved from under the pointer.
fn reveal(canvas: NodeRef<html::Div>, workload: usize) -> Option<()> {
    let viewport = canvas.try_get_untracked()??.closest(".viewport:not(:hover)").ok()??;
    let workload: HtmlElement = viewport.query_selector_all(".workload").ok()?.get(workload as u32)?.unchecked_into();
    let (top, scrolled) = (workload.offset_top() - MARGIN, viewport.scroll_top());
    let is_in_view = top >= scrolled && top + workload.offset_height() <= scrolled + viewport.client_height();
    (!is_in_view).then(|| viewport.set_scroll_top(top))
}
