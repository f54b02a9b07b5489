//! The fields that say how an exercise's lab begins and looks.

use api::Quantity;
use cluster::NodeSpec;
use lab::{Instrument, Scenario, View};
use serde::de::DeserializeOwned;

use super::{Field, Read};
use crate::Flaw;

const MOST_NODES: usize = 50;

pub(crate) fn read_scenario(root: &Field) -> Read<Scenario> {
    let files = root.child("files").entries()?.into_iter().map(|(name, text)| Ok((name.into(), text.long_text()?)));
    Ok(Scenario {
        nodes: root.optional("nodes", read_nodes)?.unwrap_or_else(|| Scenario::default().nodes),
        images: root.list("images", |image| image.required("name").and_then(|_| deserialize(image)))?,
        files: files.collect::<Read<_>>()?,
        setup: root.optional("setup", Field::long_text)?.unwrap_or_default(),
    })
}

/// The buttons for faults run `sim`, which an exercise refuses unless it says otherwise.
pub(crate) fn read_view(view: &Field) -> Read<View> {
    view.allow_only("paused instruments")?;
    let instruments = match view.has("instruments") {
        true => view.list("instruments", deserialize)?,
        false => Instrument::ALL.into_iter().filter(|it| *it != Instrument::Faults).collect(),
    };
    Ok(View { paused: view.optional("paused", Field::flag)?.unwrap_or_default(), instruments })
}

fn read_nodes(nodes: &Field) -> Read<Vec<NodeSpec>> {
    if !nodes.value.is_list() {
        return Ok((1..=nodes.number(0..=MOST_NODES as i64)? as usize).map(NodeSpec::worker).collect());
    }
    nodes.items(MOST_NODES)?.iter().zip(1..).map(|(node, number)| read_node(node, NodeSpec::worker(number))).collect()
}

fn read_node(node: &Field, usual: NodeSpec) -> Read<NodeSpec> {
    node.allow_only("name zone cpu memory pods")?;
    let amount = |field: &Field| {
        let text = field.text()?;
        Quantity::parse(&text).map(|_| text).map_err(|_| field.problem(Flaw::WantsQuantity))
    };
    Ok(NodeSpec {
        name: node.optional("name", Field::text)?.map_or(usual.name, Into::into),
        zone: node.optional("zone", Field::text)?.map_or(usual.zone, Into::into),
        cpu: node.optional("cpu", amount)?.map_or(usual.cpu, Into::into),
        memory: node.optional("memory", amount)?.map_or(usual.memory, Into::into),
        pods: node.optional("pods", |pods| pods.number(0..=1000))?.unwrap_or(usual.pods),
    })
}

/// By way of JSON, whose reader for these types the page already carries for saved labs.
fn deserialize<T: DeserializeOwned>(field: &Field) -> Read<T> {
    serde_json::from_slice(field.value.to_string().as_bytes())
        .map_err(|error| field.malformed(error.to_string().split(" at line ").next().unwrap_or_default()))
}
