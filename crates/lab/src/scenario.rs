//! How a lab begins.

use std::collections::BTreeMap;

use cluster::{Image, NodeSpec, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    pub nodes: Vec<NodeSpec>,
    /// The lab's own, beside the built-in ones.
    pub images: Vec<Image>,
    /// The reader's files, by path from the home folder.
    pub files: BTreeMap<String, String>,
    /// A script that runs, unseen, before the reader arrives.
    pub setup: String,
}

impl Default for Scenario {
    fn default() -> Self {
        Self { nodes: Setup::default().nodes, images: Vec::new(), files: BTreeMap::new(), setup: String::new() }
    }
}

impl Scenario {
    pub(crate) fn cluster_setup(&self, seed: u64) -> Setup {
        Setup { seed, nodes: self.nodes.clone(), images: self.images.clone() }
    }
}
