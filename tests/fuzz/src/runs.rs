//! Targets that run a lab as the page does: a few moves at a time, and looking at what came of them.

use api::{Kind, SECOND, Value};
use exercise::{Exercise, Grading};
use lab::picture::Picture;
use lab::{Deed, Goal, Input, Lab, Scenario, Subject, World, link};
use wording::Language;

/// The steps and writes after which a run is left. A move that takes too long is a finding; many moves are not.
const EFFORT: u64 = 2000;

/// The exercise that results are graded against.
pub const EXERCISE: &str = include_str!("../../../content/exercises/db-shrink.yaml");

thread_local! {
    static LAB: Lab = {
        let setup = "kubectl create deployment web --image=nginx:1.25 --port=80 --replicas=2
            kubectl expose deployment web; kubectl run web --image=nginx; kubectl create configmap web --from-literal=a=b
            sleep 5";
        Lab::new(Scenario { setup: setup.into(), ..Scenario::default() }, 0).expect("the set-up succeeds")
    };
    static GRADED: Exercise = Exercise::read(EXERCISE).expect("the course has been checked");
}

/// The object of a kind that is called `web`.
pub fn stored(kind: Kind) -> Value {
    let key = api::Key::new(kind, "default", "web");
    LAB.with(|lab| lab.world().cluster().store().get(&key).expect("the set-up made it").to_value())
}

pub fn template(text: &str) {
    let quoted = text.replace('\'', r"'\''");
    let flag = if text.contains("{{") { "go-template" } else { "custom-columns" };
    LAB.with(|lab| lab.world().preview(&format!("kubectl get pods -o {flag}='{quoted}'")));
}

pub fn script(text: &str) {
    let mut lab = LAB.with(Lab::clone);
    lab.world().complete(0, text);
    type_in(&mut lab, text, 120);
    look(lab.world());
    lab.input(Input::Interrupt { terminal: 0 });
}

pub fn manifest(text: &str) {
    let mut lab = LAB.with(Lab::clone);
    if lab.world().preview_apply("f.yaml", text).effects.is_empty() {
        return;
    }
    lab.input(Input::File { path: "f.yaml".into(), text: Some(text.into()) });
    type_in(&mut lab, "kubectl apply -f f.yaml", 70);
    look(lab.world());
    type_in(&mut lab, "k get -f f.yaml -o wide; k describe -f f.yaml; k describe node worker-1; k top pods", 1);
    type_in(&mut lab, "kubectl delete -f f.yaml --wait=false", 40);
}

/// The text is taken both as a link and as what a link holds.
pub fn link(text: &str) {
    let links = [Some(text.into()), link::compress(text.as_bytes())].into_iter().flatten();
    for (mut lab, goal) in links.filter_map(|link: String| Lab::open(&link::decode(&link).ok()?).ok()) {
        go(&mut lab, goal);
        look(lab.world());
    }
}

pub fn result(text: &str) {
    let (mut grading, mut slices) = (GRADED.with(|it| Grading::new(it, "result.json", text.as_bytes())), 0..20);
    exercise::csv(grading.advance(&mut || slices.next().is_some()).as_slice(), Language::Zh);
}

pub fn exercise(text: &str) {
    if let Ok(task) = Exercise::read(text).and_then(|exercise| exercise.task(1)) {
        for finding in task.judge(&task.lab()).goals {
            finding.say(Language::Zh);
        }
    }
}

fn type_in(lab: &mut Lab, command: &str, seconds: i64) {
    lab.input(Input::Command { terminal: 0, text: command.into() });
    go(lab, lab.after(seconds * SECOND));
}

fn go(lab: &mut Lab, goal: Goal) {
    let most = lab.world().effort() + EFFORT;
    let mut has_arrived = false;
    while !has_arrived && lab.world().effort() < most {
        let mut moves = 0..1;
        has_arrived = lab.run(goal, &mut || moves.next().is_some());
    }
}

fn look(world: &World) {
    Picture::by_node(world.cluster());
    world.faults();
    for entry in world.journal().iter().rev().take(20) {
        let Deed::Step(step) = &entry.deed else { continue };
        world.actions(&Subject::Object(step.key.clone()));
        for reason in world.why(&step.key).iter().flat_map(|link| &link.reasons) {
            Language::Zh.card(&reason.message());
        }
    }
}
