//! The picture of the cluster: by owner, by node, or as a table.

mod attention;
mod budget;
mod fixtures;
mod motion;
mod nodes;
mod owners;
mod pods;
mod table;

use api::{Key, Kind, Text};
use cluster::Cluster;
use lab::picture::{Density, Picture, Standing};
use lab::{Instrument, Lab};
use leptos::ev::FocusEvent;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::LiveLab;
use super::desk::Layout;
use super::ui::{Ui, all, depend_on, live, memo, toggle};

/// Past this many Pods none is drawn by itself, so none shows a countdown or that it was written.
const MOST_SINGLED_OUT: usize = 200;

pub fn stage(ui: Ui) -> AnyView {
    let (layout, canvas) = (ui.live.desk.layout, NodeRef::<html::Div>::new());
    let picture = memo(move || {
        let draw = if layout.get() == Layout::Nodes { Picture::by_node } else { Picture::by_owner };
        let is_timed = |it: &Cluster| it.store().count(Kind::Pod) <= MOST_SINGLED_OUT || !it.flows().is_empty();
        let read = if ui.live.peek(|lab| is_timed(lab.world().cluster())) {
            LiveLab::read_timed
        } else {
            LiveLab::read_stored
        };
        read(ui.live, |lab: &Lab| draw(lab.world().cluster()))
    });
    motion::follow(canvas, move || {
        depend_on(picture);
        layout.track();
        ui.live.desk.panel.track();
    });
    attention::follow(ui.live, canvas, picture);
    let density = memo(move || picture.read().density);
    let scene = Scene { ui, picture, density, written: written(ui) };
    let drawing = live(move || {
        let draw = match layout.get() {
            Layout::Owners => owners::owners,
            Layout::Nodes => nodes::nodes,
            Layout::Table => table::table,
        };
        untrack(|| draw(scene))
    });
    view! {
        <section class="stage" aria-label=ui.text("lab.cluster")>
            {ui.instrument(Instrument::Views, layouts)}
            <div class="viewport" tabindex="0">
                <div class="canvas" node_ref=canvas data-cards=move || density.get() == Density::Cards>
                    <svg class="wires" aria-hidden="true" data-flowing=move || ui.live.clock.is_playing.get() />
                    {drawing}
                </div>
            </div>
        </section>
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct Scene {
    ui: Ui,
    picture: Memo<Picture>,
    density: Memo<Density>,
    written: Memo<Vec<Key>>,
}

impl Scene {
    /// Whether the step that is showing wrote this object.
    fn is_written(self, object: Option<&Key>) -> bool {
        object.is_some_and(|key| self.written.read().contains(key))
    }
}

/// While the lab plays, steps go by too fast to point at.
fn written(ui: Ui) -> Memo<Vec<Key>> {
    memo(move || {
        ui.live.read_stored(|lab| {
            let entry = lab.showing(ui.live.desk.stride.get()).filter(|_| !ui.live.clock.is_playing.get());
            let writes = entry.iter().flat_map(|entry| &entry.writes).take(MOST_SINGLED_OUT);
            writes.map(|write| write.key().clone()).collect()
        })
    })
}

/// Tells an owner or a node from the others in its list.
fn identity(object: &Option<(Key, Standing)>) -> Text {
    object.as_ref().map(|(key, _)| format!("{}/{key}", key.namespace).into()).unwrap_or_default()
}

fn layouts(ui: Ui) -> AnyView {
    let chosen = ui.live.desk.layout;
    let tab = |(layout, id)| toggle("tab", ui.text(id), move || chosen.get() == layout, move || chosen.set(layout));
    let tabs =
        [(Layout::Owners, "lab.view.owners"), (Layout::Nodes, "lab.view.nodes"), (Layout::Table, "lab.view.table")];
    view! { <div class="tabs layouts" role="group" aria-label=ui.text("lab.view.name")>{all(tabs.map(tab))}</div> }
        .into_any()
}

/// Gives a `focusin` handler. When what has the focus leaves the lab, as a deleted Pod does, the picture takes it.
pub fn keep_focus(live: LiveLab, root: NodeRef<html::Div>) -> impl Fn(FocusEvent) {
    let focused = StoredValue::new_local(None::<Element>);
    let rescue = move || {
        focused.try_write_value()?.take_if(|element| !element.is_connected())?;
        let viewport = root.get_untracked()?.query_selector(".viewport").ok()??;
        let is_lost = document().active_element() == document().body().map(Element::from);
        is_lost.then(|| viewport.unchecked_into::<HtmlElement>().focus().ok())?
    };
    Effect::new(move || {
        live.read_stored(|_| live.desk.panel.track());
        request_animation_frame(move || rescue().unwrap_or_default());
    });
    move |event| focused.set_value(Some(event_target(&event)))
}
