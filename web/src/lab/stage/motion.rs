//! Makes Pods glide: after each drawing, any that has moved is animated from where it was, and any that has gone
//! leaves a copy that fades.

use std::collections::BTreeMap;

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::fixtures::draw_wires;

#[wasm_bindgen]
extern "C" {
    /// An element. web-sys has `animate` only among its unstable interfaces.
    type Animated;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, options: &JsValue);
}

/// In milliseconds.
const GLIDE: u32 = 320;

/// A new Pod stands out for a while, as it can take its forerunner's place faster than the eye follows. The glow holds
/// still until it fades, since a shadow that changes is painted again in every frame.
const GLOW: u32 = 2200;

const MOST_REPLACED: usize = 2;

pub struct Spot {
    pub element: HtmlElement,
    pub left: i32,
    pub top: i32,
    pub width: i32,
}

/// By UID.
pub type Spots = BTreeMap<String, Spot>;

/// Where each Pod was, on a canvas of this width.
#[derive(Default)]
struct Arrangement {
    width: i32,
    spots: Spots,
}

impl Arrangement {
    /// A change of scale is a cut. So is a scrub or a skip that replaces many Pods, as no motion would tell how.
    fn follows_from(&self, before: &Self) -> bool {
        let kept: Vec<_> = self.spots.iter().filter_map(|(uid, spot)| Some((spot, before.spots.get(uid)?))).collect();
        let is_to_scale =
            self.width == before.width && kept.iter().all(|(spot, was)| spot.width.abs_diff(was.width) <= 1);
        is_to_scale && self.spots.len().min(before.spots.len()) - kept.len() <= MOST_REPLACED
    }
}

/// Animates the canvas whenever something that `track` reads has changed.
pub fn follow(canvas: NodeRef<html::Div>, track: impl Fn() + 'static) {
    let last = StoredValue::new_local(Arrangement::default());
    let settle = move || {
        let canvas = canvas.try_get_untracked()??;
        let mut last = last.try_write_value()?;
        let before = std::mem::replace(&mut *last, measure(&canvas)?);
        draw_wires(&canvas, &last.spots);
        let wants_calm = window().match_media("(prefers-reduced-motion: reduce)").ok()??.matches();
        (last.follows_from(&before) && !wants_calm).then(|| transition(&canvas, before, &last))
    };
    let soon = move || request_animation_frame(move || settle().unwrap_or_default());
    Effect::new(move || {
        track();
        soon();
    });
    let resizing = window_event_listener(leptos::ev::resize, move |_| soon());
    on_cleanup(move || resizing.remove());
}

fn measure(canvas: &HtmlElement) -> Option<Arrangement> {
    let pods = canvas.query_selector_all(".pod[data-uid]").ok()?;
    let spot = |at| {
        let element: HtmlElement = pods.get(at)?.unchecked_into();
        let (left, top, width) = (element.offset_left(), element.offset_top(), element.offset_width());
        Some((element.get_attribute("data-uid")?, Spot { element, left, top, width }))
    };
    Some(Arrangement { width: canvas.offset_width(), spots: (0..pods.length()).filter_map(spot).collect() })
}

fn transition(canvas: &HtmlElement, mut before: Arrangement, after: &Arrangement) {
    for (uid, spot) in &after.spots {
        match before.spots.remove(uid).map(|was| (was.left - spot.left, was.top - spot.top)) {
            Some((0, 0)) => {}
            // Added to a glide that is under way, this one bends its path and does not restart it.
            Some((x, y)) => {
                animate(&spot.element, &format!(r#""translate":["{x}px {y}px","0 0"],"composite":"add""#), 0)
            }
            None => {
                animate(&spot.element, r#""opacity":[0,1],"scale":[0.7,1]"#, 0);
                animate(&spot.element, r#""boxShadow":["0 0 9px 1px var(--hue)","none"],"composite":"add""#, GLOW);
            }
        }
    }
    before.spots.values().for_each(|spot| fade(canvas, spot).unwrap_or_default());
}

fn animate(element: &HtmlElement, keyframes: &str, delay: u32) {
    let json = |fields: &str| js_sys::JSON::parse(&format!("{{{fields}}}")).unwrap_or_default();
    let options =
        format!(r#""duration":{GLIDE},"delay":{delay},"fill":"backwards","easing":"cubic-bezier(.3,0,.2,1)""#);
    element.unchecked_ref::<Animated>().animate(&json(keyframes), &json(&options));
}

fn fade(canvas: &HtmlElement, Spot { element, left, top, width }: &Spot) -> Result<(), JsValue> {
    let ghost: HtmlElement = element.clone_node()?.unchecked_into();
    ghost.remove_attribute("data-uid")?;
    ghost.set_attribute("aria-hidden", "true")?;
    ghost.set_attribute("style", &format!("position:absolute;opacity:0;left:{left}px;top:{top}px;width:{width}px"))?;
    canvas.append_child(&ghost)?;
    animate(&ghost, r#""opacity":[0.8,0],"scale":[1,0.7]"#, 0);
    gloo_timers::callback::Timeout::new(GLIDE, move || ghost.remove()).forget();
    Ok(())
}
