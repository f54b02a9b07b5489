//! Random scripts, drawn from `grammar.yaml`. Each keeps to a namespace of its own, so that many can share a cluster.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fastrand::Rng;

use crate::Transcript;

/// In each, every subject of the script makes one move, and then the cluster settles.
const ROUNDS: usize = 10;

const SUBJECTS: usize = 2;

static RULES: LazyLock<BTreeMap<String, Vec<String>>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("grammar.yaml")).expect("the grammar is valid"));

struct Draw {
    rng: Rng,
    /// What the rules in capitals have come to.
    fixed: BTreeMap<String, String>,
}

impl Draw {
    fn rule(&mut self, name: &str) -> String {
        if let Some(text) = self.fixed.get(name) {
            return text.clone();
        }
        let lines = &RULES[name];
        let mut pieces = lines[self.rng.u32(..lines.len() as u32) as usize].split('<');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            text += &match piece.split_once('>') {
                Some((inner, rest)) => self.rule(inner) + rest,
                None => format!("<{piece}"),
            };
        }
        if name == name.to_uppercase() {
            self.fixed.insert(name.into(), text.clone());
        }
        text
    }
}

impl Transcript {
    /// Commands with no output yet. The same seed gives the same ones.
    pub fn random(seed: u64) -> Self {
        let mut draw = Draw { rng: Rng::with_seed(seed), fixed: BTreeMap::new() };
        let mut subjects: Vec<_> = (0..SUBJECTS).map(|_| draw.rule("subject")).collect();
        subjects.dedup();
        let mut text = format!("$ namespace=seed-{seed}\n{}", include_str!("prelude.t"));
        for suffix in [""].into_iter().chain(["-move"; ROUNDS]) {
            let moves: Vec<_> = subjects.iter().map(|subject| draw.rule(&format!("{subject}{suffix}"))).collect();
            let mut in_manifest = false;
            for line in moves.iter().flat_map(|it| it.lines()).chain(["settle"]) {
                text += &format!("{} {line}\n", if in_manifest { '>' } else { '$' });
                in_manifest = line.ends_with("<<END") || (in_manifest && line != "END");
            }
        }
        text.parse().expect("the script starts with a command")
    }
}

#[cfg(test)]
mod tests {
    use crate::Transcript;

    #[test]
    fn a_seed_gives_one_script_and_the_simulator_runs_it_to_the_end() {
        assert_eq!(Transcript::random(1), Transcript::random(1));
        let scripts: Vec<_> = (0..200).map(Transcript::random).collect();
        for kind in ["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job"] {
            let script = scripts.iter().find(|it| it.script().contains(&format!("kind: {kind},"))).unwrap();
            let run = script.simulate(0);
            assert_eq!(run.unfinished(), None);
            assert!(run.to_string().contains(&format!("\n{kind}/")), "{run}");
        }
    }
}
