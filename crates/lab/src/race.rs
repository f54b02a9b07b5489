//! The same update under several strategies, each on a cluster of its own.

use std::fmt;

use api::rollout::parse_amount;
use api::{Kind, Object, Order, SECOND, Text, Value, pod, value};
use cluster::{Flow, TICK};
use serde::{Deserialize, Serialize};

use crate::{Input, Lab, Scenario, Stuck};

const OLD: &str = "nginx:1.25";
const NEW: &str = "nginx:1.26";

const SETUP: &str = "kubectl apply -f web.json
kubectl expose deployment web --port=80
kubectl rollout status deployment/web
sleep 5
sim traffic start web --rate 20";

/// A lane that has not finished by then never will.
const LONGEST: i64 = 600 * SECOND;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    pub replicas: u8,
    pub strategies: Vec<Strategy>,
}

/// Written `Recreate`, or as maxSurge and maxUnavailable: `25%/0`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Strategy(String);

impl Strategy {
    /// A Deployment's `spec.strategy`.
    fn spec(&self) -> Option<Value> {
        if self.0 == "Recreate" {
            return Some(value!({"type": "Recreate"}));
        }
        let (surge, unavailable) = self.0.split_once('/')?;
        let (surge, unavailable) = (parse_amount(surge)?, parse_amount(unavailable)?);
        Some(value!({"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}))
    }
}

impl TryFrom<String> for Strategy {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let strategy = Self(name);
        match strategy.spec() {
            Some(_) => Ok(strategy),
            None => Err(format!("a strategy is Recreate, or maxSurge/maxUnavailable as in 25%/0, not {strategy}")),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Race {
    /// A cluster whose Pods take five seconds to become ready, at the moment that its image is changed.
    pub fn lane(&self, strategy: &Strategy) -> Result<Lane, Stuck> {
        let probe = value!({"httpGet": {"port": 80}, "initialDelaySeconds": 5, "periodSeconds": 1});
        // Without this pause a Pod stops before its traffic does, and every strategy loses requests.
        let lifecycle = value!({"preStop": {"sleep": {"seconds": 1}}});
        let template = value!({
            "metadata": {"labels": {"app": "web"}},
            "spec": {"containers": [{"name": "web", "image": OLD, "readinessProbe": probe, "lifecycle": lifecycle}]},
        });
        let manifest = value!({
            "apiVersion": "apps/v1",
            "kind": "Deployment",
            "metadata": {"name": "web"},
            "spec": {
                "replicas": (i64::from(self.replicas)),
                "strategy": (strategy.spec().unwrap_or_default()),
                "selector": {"matchLabels": {"app": "web"}},
                "template": template,
            },
        });
        let files = [("web.json".into(), manifest.to_string())].into();
        let mut lab = Lab::new(Scenario { files, setup: SETUP.into(), ..Scenario::default() }, 0)?;
        lab.input(Input::Command { terminal: 0, text: format!("kubectl set image deployment/web web={NEW}") });
        let replicas = self.replicas.into();
        Ok(Lane { lab, replicas, tally: Tally { most_pods: replicas, fewest_available: replicas, ..Tally::default() } })
    }
}

pub struct Lane {
    lab: Lab,
    replicas: usize,
    tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub seconds: i64,
    /// Terminating Pods included, as they still take room.
    pub most_pods: usize,
    pub fewest_available: usize,
    pub failed_requests: i64,
}

impl Tally {
    /// The ids of the texts that head a table of lanes: the strategy, then each of [`Tally::figures`].
    pub const HEADINGS: [&str; 5] = [
        "book.race.strategy",
        "book.race.seconds",
        "book.race.most_pods",
        "book.race.fewest_available",
        "book.race.failed_requests",
    ];

    pub fn figures(self) -> [i64; 4] {
        [self.seconds, self.most_pods as i64, self.fewest_available as i64, self.failed_requests]
    }
}

/// A Pod in a lane.
#[derive(Clone, Debug, PartialEq)]
pub struct Runner {
    pub name: Text,
    pub is_new: bool,
    pub is_available: bool,
}

impl Lane {
    /// Lets one tick pass, unless the lane has finished.
    pub fn advance(&mut self) -> bool {
        let runners = self.runners();
        let is_done = runners.len() == self.replicas && runners.iter().all(|pod| pod.is_new && pod.is_available);
        if is_done || self.elapsed() >= LONGEST {
            return false;
        }
        self.lab.finish(self.lab.after(TICK));
        let runners = self.runners();
        self.tally = Tally {
            seconds: (self.elapsed() + SECOND / 2) / SECOND,
            most_pods: self.tally.most_pods.max(runners.len()),
            fewest_available: self.tally.fewest_available.min(runners.iter().filter(|pod| pod.is_available).count()),
            failed_requests: self.lab.world().cluster().flows().values().map(Flow::total_failed).sum(),
        };
        true
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Oldest first.
    pub fn runners(&self) -> Vec<Runner> {
        let mut pods: Vec<_> = self.lab.world().cluster().store().all(Kind::Pod).collect();
        pods.order_by_key(|pod| pod.created());
        let runner = |pod: &Object| Runner {
            name: pod.name().clone(),
            is_new: pod.spec()["containers"][0]["image"] == NEW,
            is_available: pod::is_active(pod) && pod::is_ready(pod),
        };
        pods.into_iter().map(runner).collect()
    }

    fn elapsed(&self) -> i64 {
        self.lab.world().now() - self.lab.start().now()
    }
}
