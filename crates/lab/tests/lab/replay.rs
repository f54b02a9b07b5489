//! A lab is a scenario, a seed and a list of inputs.

use api::Kind;
use fastrand::Rng;
use lab::{Goal, Input, Lab, Output, Record, RecordError, Scenario, Stride, World};
use shell::Stream;

use crate::chance;

fn web() -> Lab {
    let setup = "kubectl create deployment web --image=nginx:1.25 --replicas=4; sleep 10".into();
    Lab::new(Scenario { setup, ..Scenario::default() }, 7).unwrap()
}

fn command(text: &str) -> Input {
    Input::Command { terminal: 0, text: text.into() }
}

/// Every object, events included, and everything printed.
fn state(world: &World) -> String {
    let objects: Vec<_> = Kind::ALL.iter().flat_map(|kind| world.cluster().store().all(*kind)).collect();
    format!("{:?} {objects:?} {:?}", world.moment(), world.terminals()[0].blocks())
}

#[test]
fn a_record_replays_to_the_same_world_however_the_clock_was_driven() {
    for seed in 0..12 {
        let (dice, mut lab) = (&mut Rng::with_seed(seed), Lab::new(Scenario::default(), seed).unwrap());
        let strategy = chance::rolling(dice);
        lab.input(command(&chance::apply(dice, &strategy)));
        for _ in 0..40 {
            match dice.u8(..6) {
                0 => lab.input(command(&chance::action(dice))),
                1 => lab.input(Input::Click { terminal: 0, text: "kubectl rollout status deploy/web".into() }),
                2 => lab.finish(lab.next(Stride::Change)),
                3 => lab.previous(Stride::Change).into_iter().for_each(|goal| lab.finish(goal)),
                _ => (0..dice.u8(..20)).for_each(|_| lab.finish(lab.after(100))),
            }
        }
        let saved = serde_json::to_string(&lab.record()).unwrap();
        let record: Record = serde_json::from_str(&saved).unwrap();
        let (mut copy, goal) = Lab::open(&record).unwrap();
        copy.finish(goal);
        assert_eq!(state(copy.world()), state(lab.world()), "seed {seed}");
        assert_eq!(copy.world().digest(), record.digest);
    }
}

#[test]
fn back_retraces_every_step() {
    let mut lab = web();
    let start = state(lab.world());
    lab.input(command("kubectl set image deploy/web nginx=nginx:1.26"));
    let mut trail = vec![start];
    while !lab.world().is_settled() {
        trail.push(state(lab.world()));
        lab.finish(lab.next(Stride::Change));
    }
    assert!(trail.len() > 30);
    while let Some(goal) = lab.previous(Stride::Change) {
        lab.finish(goal);
        trail.retain({
            let now = state(lab.world());
            move |seen| *seen != now
        });
    }
    assert!(trail.len() <= 1, "{} states were never seen again", trail.len());
    assert_eq!(lab.world().moment(), lab.start().moment());
}

#[test]
fn acting_in_the_past_forgets_the_future() {
    let mut lab = web();
    let fork = lab.world().moment();
    lab.input(command("kubectl scale deploy/web --replicas=9"));
    lab.finish(lab.settled());
    lab.finish(Goal::At(fork));
    assert_eq!(lab.furthest().cluster().store().count(Kind::Pod), 9);
    lab.input(command("kubectl scale deploy/web --replicas=2"));
    lab.finish(lab.settled());
    assert_eq!((lab.inputs().len(), lab.furthest().cluster().store().count(Kind::Pod)), (1, 2));
}

#[test]
fn the_seed_picks_the_names() {
    let names = |seed| crate::session(seed).capture("kubectl create deploy a --image=nginx; kubectl get po -o name");
    assert_eq!(names(1), names(1));
    assert_ne!(names(1), names(2));
}

#[test]
fn a_record_from_a_later_release_is_refused_by_its_version() {
    assert_eq!(Lab::open(&Record { version: 2, ..web().record() }).err(), Some(RecordError::Version(2)));
}

/// As version 1 saved it. Every later release must open this text.
const VERSION_1: &str = r#"{"version":1,"seed":7,"at":{"ms":20000,"moves":0},"digest":"",
    "scenario":{"nodes":[{"name":"only","zone":"zone-a","cpu":"2","memory":"4Gi","pods":110}],"images":[],
        "files":{"note.txt":"from the lab\n"},"setup":"kubectl create deployment web --image=nginx:1.25"},
    "inputs":[
        {"at":{"ms":1000,"moves":0},"input":{"file":{"path":"mine.txt","text":"我的\n"}}},
        {"at":{"ms":2000,"moves":900},"input":{"command":{"terminal":0,"text":"sleep 999"}}},
        {"at":{"ms":3000,"moves":0},"input":{"click":{"terminal":0,"text":"kubectl scale deploy/web --replicas=3"}}},
        {"at":{"ms":4000,"moves":0},"input":{"interrupt":{"terminal":0}}},
        {"at":{"ms":5000,"moves":0},"input":{"edit":{"text":null}}},
        {"at":{"ms":6000,"moves":0},"input":{"command":{"terminal":0,"text":"cat note.txt mine.txt"}}}]}"#;

#[test]
fn a_record_of_version_1_opens_with_its_files_and_commands_whole() {
    let (mut lab, goal) = Lab::open(&serde_json::from_str(VERSION_1).unwrap()).unwrap();
    lab.finish(goal);
    let last = &lab.world().terminals()[0].blocks().back().unwrap().output;
    assert_eq!(*last, Output::Text(Stream::Out, "from the lab\n我的\n".into()));
    assert_eq!(lab.world().cluster().store().pods_on("only").count(), 3);
}
