//! The lab as wasm for Node, to time it and to compare it with the native build.

use api::{Key, Kind, Object, Text, pod};
use cluster::{NodeSpec, TICK};
use lab::{Input, Lab, Scenario, Session};
use shell::Options;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// What `reconcile sh --seed SEED` prints for a script, on both streams.
#[wasm_bindgen]
pub fn sh(script: &str, seed: u32) -> Result<String, JsError> {
    Ok(Session::new(&Scenario::default(), seed.into(), Options::default())?.capture(script)?.0)
}

/// A lab driven as the page drives it, with its checkpoints, journal and chart series.
#[wasm_bindgen]
pub struct Bench(Lab);

#[wasm_bindgen]
impl Bench {
    #[wasm_bindgen(constructor)]
    pub fn new(nodes: usize) -> Result<Self, JsError> {
        Ok(Self(Lab::new(Scenario { nodes: (1..=nodes).map(NodeSpec::worker).collect(), ..Scenario::default() }, 0)?))
    }

    pub fn command(&mut self, text: String) {
        self.0.input(Input::Command { terminal: 0, text });
    }

    pub fn tick(&mut self) {
        self.0.finish(self.0.after(TICK));
    }

    pub fn now(&self) -> f64 {
        self.0.world().moment().ms as f64
    }

    /// How many containers the kubelets have started.
    pub fn starts(&self) -> f64 {
        self.0.world().cluster().container_starts() as f64
    }

    /// The first `count` ready Pods.
    pub fn ready(&self, count: usize) -> String {
        self.ready_pods().take(count).map(|it| it.name().clone()).collect::<Vec<Text>>().join(" ")
    }

    /// Whether Deployment `web` says that `replicas` Pods of `image` are available and no other, and the Pods agree.
    pub fn settled(&self, image: &str, replicas: usize) -> bool {
        let Ok(web) = self.0.world().cluster().get(&Key::new(Kind::Deployment, "default", "web")) else { return false };
        let counts = ["replicas", "updatedReplicas", "availableReplicas"].map(|field| web.status()[field].int());
        web.spec()["template"]["spec"]["containers"][0]["image"] == image
            && counts == [replicas as i64; 3]
            && self.ready_pods().count() == replicas
            && self.ready_pods().all(|it| it.spec()["containers"][0]["image"] == image)
    }
}

impl Bench {
    fn ready_pods(&self) -> impl Iterator<Item = &Object> {
        self.0.world().cluster().store().all(Kind::Pod).filter(|it| !it.is_terminating() && pod::is_ready(it))
    }
}
