//! The chart's shapes and labels, in the units of its drawing.

use std::collections::BTreeMap;
use std::fmt::Write;

use api::rollout::Bounds;
use api::{Key, Kind};
use cluster::Outage;
use lab::picture::Hue;
use lab::{Lab, Sample, Subject, Timeline};
use leptos::prelude::*;

use crate::lab::ui::Ui;

/// The drawing is this wide and this high in its own units, and is stretched to fit.
pub const SIZE: f64 = 1000.0;

/// The least distance between two labels on the axis, as a share of its length.
const LABEL_ROOM: f64 = 0.16;

/// A command that only looks is not marked on the axis.
const READING_VERBS: [&str; 8] = ["describe", "diff", "events", "explain", "get", "logs", "top", "wait"];

#[derive(Clone, PartialEq)]
pub struct Plot {
    pub timeline: Timeline,
    pub caption: String,
    /// Outlines by class and colour.
    pub areas: BTreeMap<(&'static str, Hue), String>,
    pub limits: String,
    /// The latest floor and ceiling: each one's label, and its height from 0 to 1.
    pub levels: Vec<(String, f64)>,
    /// Where commands were given, and the label of each that has room for one.
    pub commands: Vec<(f64, String)>,
}

/// The Deployment that is being inspected, or else the one that changed last.
fn subject(ui: Ui, lab: &Lab) -> Option<Key> {
    let world = lab.furthest();
    let deployments = world.cluster().store().all(Kind::Deployment).map(|deployment| deployment.key());
    let is_chosen = |key: &Key| matches!(&*ui.live.desk.subject.read(), Some(Subject::Object(it)) if it == key);
    deployments.max_by_key(|key| (is_chosen(key), world.series(key).last().map(|sample| sample.time))).cloned()
}

pub fn plot(ui: Ui, lab: &Lab) -> Plot {
    let (start, end, subject) = (lab.start().now(), lab.furthest().now(), subject(ui, lab));
    let samples = subject.as_ref().map_or(&[][..], |key| lab.furthest().series(key));
    let samples = &samples[samples.partition_point(|sample| sample.time <= start).saturating_sub(1)..];
    let times = samples.iter().map(|sample| sample.time).chain(lab.inputs().iter().map(|input| input.at.time()));
    let flows = lab.furthest().cluster().flows().values();
    let outages: Vec<_> = flows.flat_map(|flow| &flow.outages).filter(|outage| outage.to > start).collect();
    let timeline = Timeline::new(start, end, times.chain(outages.iter().flat_map(|it| [it.from, it.to])).collect());
    let mut caption = subject.map_or(ui.text("lab.chart.empty").into(), |key| ui.about("lab.chart.caption", &key.name));
    caption.extend((!outages.is_empty()).then(|| ui.text("lab.chart.outages")));
    let commands = commands(lab, &timeline);
    let mut plot =
        Plot { timeline, caption, areas: BTreeMap::new(), limits: String::new(), levels: Vec::new(), commands };

    let height =
        |sample: &Sample| sample.shares.iter().map(|share| share.wanted).sum::<i64>().max(sample.bounds.ceiling());
    let top = samples.iter().map(height).max().unwrap_or(0).max(1) as f64;
    let edges = samples.iter().skip(1).map(|next| plot.timeline.place(next.time));
    let edges: Vec<_> = edges.chain([plot.timeline.place(end) + 0.025]).collect();
    samples.iter().zip(edges).for_each(|(sample, right)| plot.add(sample, right, top));
    outages.into_iter().for_each(|outage| plot.add_outage(outage));
    if let Some(bounds) = samples.last().map(|sample| sample.bounds).filter(is_rolling) {
        let level = |id, count: i64| (ui.about(id, count), count as f64 / top);
        plot.levels = vec![level("lab.ceiling", bounds.ceiling()), level("lab.floor", bounds.floor())];
    }
    plot
}

fn is_rolling(bounds: &Bounds) -> bool {
    bounds.ceiling() > bounds.floor()
}

impl Plot {
    /// A band along the foot, which is higher the more of the requests failed.
    fn add_outage(&mut self, &Outage { from, to, share: (failing, endpoints), .. }: &Outage) {
        let (left, right) = (self.timeline.place(from) * SIZE, self.timeline.place(to) * SIZE);
        let top = SIZE * (0.9 - 0.3 * failing as f64 / endpoints.max(1) as f64);
        let outline = self.areas.entry(("failed", Hue::default())).or_default();
        write!(outline, "M{left:.1} {SIZE}H{right:.1}V{top:.0}H{left:.1}z").ok();
    }

    /// Stacks the Pods that are available, and on them those that are only wanted.
    fn add(&mut self, sample: &Sample, right: f64, top: f64) {
        let (left, right) = (self.timeline.place(sample.time) * SIZE, right * SIZE);
        let y = |count: i64| SIZE - count as f64 / top * SIZE;
        let available = sample.shares.iter().map(|it| ("available", it.hue, it.available.min(it.wanted)));
        let wanted = sample.shares.iter().map(|it| ("wanted", it.hue, it.wanted - it.available));
        let mut base = 0;
        for (class, hue, count) in available.chain(wanted).filter(|layer| layer.2 > 0) {
            let outline = self.areas.entry((class, hue)).or_default();
            write!(outline, "M{left:.1} {:.0}H{right:.1}V{:.0}H{left:.1}z", y(base), y(base + count)).ok();
            base += count;
        }
        if is_rolling(&sample.bounds) {
            let (floor, ceiling) = (y(sample.bounds.floor()), y(sample.bounds.ceiling()));
            write!(self.limits, "M{left:.1} {floor:.0}H{right:.1}M{left:.1} {ceiling:.0}H{right:.1}").ok();
        }
    }
}

/// The latest commands take the room first, and each is named by its verb: `set image`, `delete pod`.
fn commands(lab: &Lab, timeline: &Timeline) -> Vec<(f64, String)> {
    let mut commands: Vec<(f64, String)> = Vec::new();
    for stamped in lab.inputs().iter().rev() {
        let mut words = stamped.input.command().unwrap_or_default().split_whitespace();
        words.find(|word| matches!(*word, "kubectl" | "k" | "sim"));
        let verb: Vec<_> = words.take(2).take_while(|word| word.chars().all(char::is_alphabetic)).collect();
        let place = timeline.place(stamped.at.time());
        let has_room = commands.last().is_none_or(|(later, _)| later - place > LABEL_ROOM);
        if has_room && verb.first().is_some_and(|verb| !READING_VERBS.contains(verb)) {
            commands.push((place, verb.join(" ")));
        }
    }
    commands
}
