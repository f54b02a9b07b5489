//! What holds of every rollout, over random specs and random actions.

use std::collections::BTreeSet;

use api::rollout::{self, Bounds};
use api::{Key, Kind, Object, pod};
use cluster::{Actor, Change, Cluster, Reason};
use fastrand::Rng;
use lab::{Deed, Stride};

use crate::chance::{self, play};

const SEEDS: u64 = 40;

fn web(cluster: &Cluster) -> &Object {
    cluster.get(&Key::new(Kind::Deployment, "default", "web")).unwrap()
}

fn wanted(set: Option<&Object>) -> i64 {
    set.map_or(0, |set| set.spec()["replicas"].int())
}

/// With an odd seed, nodes and containers fail too.
fn random_run(seed: u64, strategy: fn(&mut Rng) -> String) -> Vec<String> {
    let dice = &mut Rng::with_seed(seed);
    let strategy = strategy(dice);
    let mut commands = vec![chance::apply(dice, &strategy)];
    commands
        .extend((0..8).map(|_| if seed % 2 == 1 && dice.bool() { chance::fault(dice) } else { chance::action(dice) }));
    commands.push(chance::MEND.into());
    commands.push("kubectl delete pods -l app=stray; kubectl rollout resume deploy/web; kubectl set image deploy/web web=nginx:1.29".into());
    commands
}

fn recreate(_: &mut Rng) -> String {
    "{type: Recreate}".into()
}

#[test]
fn the_controller_never_scales_up_past_the_ceiling() {
    for seed in 0..SEEDS {
        play(seed, &random_run(seed, chance::rolling), &|cluster, entry| {
            let grew =
                |write: &Change| write.kind() == Kind::ReplicaSet && wanted(write.after()) > wanted(write.before());
            if entry.is_in(Stride::Actor(Actor::Deployment)) && entry.writes.iter().any(grew) {
                let total: i64 = cluster.store().all(Kind::ReplicaSet).map(|set| wanted(Some(set))).sum();
                assert!(total <= Bounds::of(web(cluster)).ceiling(), "seed {seed}: {total} wanted after {entry:?}");
            }
        });
    }
}

#[test]
fn updates_alone_never_take_availability_below_the_floor() {
    for seed in 0..SEEDS {
        let dice = &mut Rng::with_seed(seed);
        let strategy = chance::rolling(dice);
        let mut commands = vec![format!("{}\nsleep 20", chance::apply(dice, &strategy))];
        let tags = (0..6).map(|_| chance::pick(dice, &["1.20", "1.21", "1.22", "1.161"]));
        commands.extend(tags.map(|tag| format!("kubectl set image deploy/web web=nginx:{tag}")));
        play(seed, &commands, &|cluster, entry| {
            let (deployment, pods) = (web(cluster), cluster.store().all(Kind::Pod).filter(|it| pod::is_active(it)));
            // A ReplicaSet picks its victims by readiness. With minReadySeconds it may thus, as in Kubernetes, delete an
            // available Pod and keep one that is only ready.
            let available = pods.filter(|it| pod::is_ready(it)).count() as i64;
            let floor = if deployment.generation() > 1 { Bounds::of(deployment).floor() } else { 0 };
            assert!(available >= floor, "seed {seed}: {available} available, under {floor}, after {entry:?}");
        });
    }
}

#[test]
fn recreate_never_runs_two_templates_at_once() {
    for seed in 0..SEEDS / 4 {
        let dice = &mut Rng::with_seed(seed);
        let mut commands = vec![chance::apply(dice, "{type: Recreate}")];
        commands.extend((0..5).map(|_| format!("kubectl set image deploy/web web=nginx:1.2{}", dice.u8(..4))));
        play(seed, &commands, &|cluster, _| {
            let running = cluster.store().all(Kind::Pod).filter(|it| !pod::is_finished(it));
            let hashes: BTreeSet<_> = running.map(|it| it.labels()[rollout::TEMPLATE_HASH].str()).collect();
            assert!(hashes.len() <= 1, "seed {seed}: {hashes:?}");
        });
    }
}

#[test]
fn any_history_converges_and_then_nothing_is_written() {
    for seed in 0..SEEDS {
        let strategy = if seed % 4 == 0 { recreate } else { chance::rolling };
        let lab = play(seed, &random_run(seed, strategy), &|_, _| {});
        let mut cluster = lab.world().cluster().clone();
        let deployment = web(&cluster).clone();
        let owned = cluster.store().all(Kind::Pod).filter(|it| it.controller().is_some());
        let states: Vec<_> = owned.map(|it| (it.spec()["containers"][0]["image"].str(), pod::is_ready(it))).collect();
        assert_eq!(states, vec![("nginx:1.29", true); wanted(Some(&deployment)) as usize], "seed {seed}");

        // Level-triggered: looking at everything again, as a restarted controller would, changes nothing.
        let objects = |cluster: &Cluster| {
            let kinds = Kind::ALL.iter().filter(|kind| **kind != Kind::Event);
            kinds.flat_map(|kind| cluster.store().all(*kind).cloned()).collect::<Vec<_>>()
        };
        let settled = objects(&cluster);
        for (actor, kind) in [(Actor::Deployment, Kind::Deployment), (Actor::ReplicaSet, Kind::ReplicaSet)] {
            let keys: Vec<_> = cluster.store().all(kind).map(|object| object.key().clone()).collect();
            keys.iter().for_each(|key| cluster.enqueue(actor, key));
        }
        cluster.run_until(cluster.now() + 1_800_000);
        let written: Vec<_> = objects(&cluster).into_iter().filter(|object| !settled.contains(object)).collect();
        assert_eq!((written, objects(&cluster).len()), (vec![], settled.len()), "seed {seed}");
    }
}

#[test]
fn every_step_that_writes_gives_a_reason() {
    for seed in 0..SEEDS / 4 {
        play(seed, &random_run(seed, chance::rolling), &|_, entry| {
            if let Deed::Step(reasoning) = &entry.deed {
                assert_ne!(reasoning.reasons, [] as [Reason; 0], "seed {seed}: {entry:?}");
            }
        });
    }
}
