use wording::Language;

use super::{Desk, words};
use crate::cli::{Command, parse};
use crate::complete;
use crate::task::Wait;
use crate::verbs::KUBECTL;

/// Every simulated command, with the words that lead to it.
fn commands() -> Vec<(String, &'static Command)> {
    let (mut all, mut at) = (vec![(String::new(), &KUBECTL)], 0);
    while let Some((path, command)) = all.get(at).cloned() {
        let simulated = command.subcommands.iter().filter(|inner| !inner.about.is_empty());
        all.extend(simulated.map(|inner| (format!("{path}{} ", inner.name), *inner)));
        at += 1;
    }
    all
}

#[test]
fn every_command_has_help_and_examples_that_parse() {
    let mut desk = Desk::new();
    for (path, command) in commands() {
        assert!(desk.run(&format!("{path}--help")).starts_with(command.about), "{path}");
        for example in command.examples.lines() {
            let parsed = parse(&words(example.trim())[1..]).unwrap_or_else(|error| panic!("{example}: {error:?}"));
            assert!(format!("{} ", parsed.path()).starts_with(&format!("kubectl {path}")), "{example}");
        }
    }
}

#[test]
fn what_is_not_simulated_is_refused_by_name() {
    let mut desk = Desk::new();
    assert_eq!(desk.run("port-forward web 80 --address x"), "error: \"kubectl port-forward\" is not simulated\n");
    assert_eq!(desk.run("create ing web --rule=x"), "error: \"kubectl create ingress\" is not simulated\n");
    assert_eq!(desk.run("apply -k overlay"), "error: the flag --kustomize is not simulated\n");
    assert_eq!(desk.run("--kubeconfig x delete pod a"), "error: the flag --kubeconfig is not simulated\n");
    assert_eq!(desk.run("delete networkpolicies a"), "error: the kind NetworkPolicy is not simulated\n");
    assert!(desk.run("apply -f https://example.com/web.yaml").contains("no network"));
}

#[test]
fn a_pasted_dash_or_a_full_width_sign_gets_a_hint() {
    let mut desk = Desk::new();
    for line in ["scale deploy web –replicas=2", "label deploy web a＝b"] {
        desk.run(line);
        assert_eq!(desk.take_hints(), "hint.Lookalike\n");
    }
    assert_eq!(desk.run("annotate deploy web note=你好，世界"), "deployment.apps/web annotated\n");
    assert_eq!(desk.take_hints(), "");
}

#[test]
fn tab_offers_verbs_flags_types_and_live_names() {
    let desk = Desk::new();
    let offers = |line| complete(&words(line), &desk.cluster, &desk.config).join(" ");
    assert_eq!(offers("ro"), "rollout");
    assert_eq!(offers("rollout re"), "restart resume");
    assert_eq!(offers("scale dep"), "deployments");
    assert_eq!(offers("scale deploy "), "web");
    assert_eq!(offers("rollout undo deploy/"), "deploy/web");
    assert_eq!(offers("-n kube-system scale deploy "), "");
    assert_eq!(offers("delete pod -n kube-p"), "kube-public");
    assert_eq!(offers("scale --rep"), "--replicas");
    assert_eq!(offers("delete --cascade=o"), "--cascade=orphan");
    assert_eq!(offers("apply -f "), "");
}

#[test]
fn every_wait_is_worded() {
    for (language, (id, _)) in Language::ALL.iter().flat_map(|it| Wait::CATALOGUE.iter().map(move |wait| (it, wait))) {
        assert!(language.find(id).is_some(), "{id} in {language:?}");
    }
}

#[test]
fn no_command_line_panics_or_fails_in_silence() {
    const WORDS: &str = "deploy web deploy/web pod node/worker-1 all a=b a- = - -- / , . 你 a=你 = -你 -l -o -f -n -A -p \
        -c -it -1 0 9223372036854775807 { [] {} --all --dry-run=client --local --list --force --from=a --tcp=: \
        --replicas=9223372036854775807 --timeout=2562047h --image=你 --image=a --port=-1 --grace-period=9223372036854775807 \
        --from-literal== --from-file=/ --limits==1 --max=1 --cpu=% --overrides=[] --type=json -oyaml -ojson";
    let (pool, commands) = (WORDS.split(' ').chain([""]).collect::<Vec<_>>(), commands());
    let (mut random, start) = (fastrand::Rng::with_seed(1), Desk::new().cluster);
    let mut desk = Desk::new();
    for _ in 0..4000 {
        let arguments: Vec<_> = (0..random.u8(1..6)).filter_map(|_| random.choice(&pool).copied()).collect();
        let line = random.choice(&commands).map(|(path, _)| path.clone() + &arguments.join(" ")).unwrap();
        (desk.cluster, desk.config) = (start.clone(), Default::default());
        complete(&words(&line), &desk.cluster, &desk.config);
        assert_ne!(desk.run(&line).trim(), "error:", "{line}");
    }
}
