//! What is too large, too deep or not simulated is refused, and nothing panics.

use reconcile_shell::{Flavour, Role};

use crate::host::{Session, run};

#[track_caller]
fn assert_refused(script: &str, reason: &str) {
    let printed = run(Flavour::Bash, &format!("{script}\necho alive"));
    assert!(printed.contains(reason) && printed.ends_with("alive\n"), "{script} printed {printed:.300}");
}

#[test]
fn runaway_recursion_is_stopped_and_the_script_goes_on() {
    assert_refused("f() { f; f; }; f", "1000 frames");
    assert_refused("x='eval \"$x\"'; eval \"$x\"", "1000 frames");
    assert_refused("f() { echo $(f) $(f); }; f", "all were stopped");
    assert_refused(":() { : | : & }; :; sleep 5", "all were stopped");
    assert_refused("while :; do sleep 9 & done", "all were stopped");
    assert_refused("echo 'bash s' > s; bash s", "all were stopped");
    assert_refused("x=x; echo $((x))", "nested more deeply");
}

#[test]
fn runaway_growth_is_stopped_and_the_script_goes_on() {
    assert_refused("x=a; while :; do x=$x$x; done", "limit of 4 MiB");
    assert_refused("x=$(yes)", "limit of 4 MiB");
    assert_refused("yes | sort", "limit of 16 MiB");
    assert_refused("yes > f", "No space left on device");
    assert_refused("echo {1..99999999999}", "more words");
    assert_refused(&format!("echo {}", "{a,b}".repeat(40)), "more words");
    assert_refused("printf %999999999d 1", "wider");
    assert_refused("sleep 1e18", "100 years");
    assert_refused("awk 'BEGIN { while (1) n++ }'", "more steps");
}

#[test]
fn deep_nesting_is_refused() {
    for opening in ["( ", "{ ", "$(", "\"${a:-", "$((", "! ", "if ", "f() ", "case a in a) ", "[[ ! "] {
        let printed = run(Flavour::Bash, &opening.repeat(20_000));
        assert!(printed.contains("nested more deeply") || printed.contains("syntax error"), "{opening}");
    }
    assert_refused(&format!("echo $(({}1))", "-(".repeat(500) + &"1)+".repeat(500)), "nested more deeply");
    assert_refused(&format!("test {} a", "! ".repeat(5_000)), "nested more deeply");
    assert_refused(&format!("awk '{}1'", "(".repeat(5_000)), "nested too deeply");
    assert_refused(&format!("awk '{}1'", "1+".repeat(5_000)), "nested too deeply");
}

#[test]
fn what_is_not_simulated_is_refused_by_name() {
    assert_refused("ls -t", "ls: option '-t' is not simulated");
    assert_refused("sort --random-sort", "sort: option '--random-sort' is not simulated");
    assert_refused("set -o vi", "option 'vi' is not simulated");
    assert_refused("sed :a", "`:' is not simulated");
    assert_refused("awk '{ getline }'", "getline is not simulated");
    assert_refused("pushd /", "pushd: not simulated");
}

/// Splices, drops and repeats pieces of the recorded scripts.
#[test]
fn mangled_scripts_never_panic() {
    let scripts = [
        include_str!("recorded/words.sh"),
        include_str!("recorded/control.sh"),
        include_str!("recorded/corners.sh"),
        include_str!("recorded/text.sh"),
        include_str!("recorded/files.sh"),
        include_str!("recorded/awk.sh"),
    ];
    let lines: Vec<&str> = scripts.into_iter().flat_map(str::lines).collect();
    let extras: Vec<&str> =
        "中 ： 0 -1 9223372036854775807 -9223372036854775808 '' \\ $ % * [ ] { } ( ) \n".split(' ').collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut pick = |count: usize| random.u32(..count.max(1) as u32) as usize;
    for _ in 0..1_500 {
        let mut text: Vec<char> = lines[pick(lines.len())].chars().collect();
        for _ in 0..=pick(3) {
            let start = pick(text.len());
            let end = (start + pick(3)).min(text.len());
            text.splice(start..end, extras[pick(extras.len())].chars());
        }
        let mut session = Session::new([Flavour::Bash, Flavour::Busybox][pick(2)], Role::Interactive);
        session.shell.run("printf 'a 1 中\\nweb-2 0/1 3\\n' > pods");
        session.shell.run(&String::from_iter(&text));
        session.play(0);
        session.shell.signal(reconcile_shell::Signal::Kill);
        assert_eq!(session.play(1), "[137]\n", "{}", String::from_iter(text));
    }
}

/// What a shell holds once its script has come to wait.
fn held(script: &str) -> usize {
    let mut session = Session::new(Flavour::Bash, Role::Script);
    session.shell.run(&format!("big() {{ seq 10000 19999; }}; endless() {{ big; sleep 1d; }}; {script}; sleep 1d"));
    assert_eq!(session.play(60), "[running]\n", "{script}");
    session.shell.bytes()
}

#[test]
fn a_shell_counts_what_it_holds_wherever_that_is() {
    for script in [
        "a=$(big)",
        "set -- \"$(big)\"",
        "(a=$(big); sleep 1d)",
        "a=$(endless)",
        "echo \"$(big)\" $(sleep 1d)",
        "for a in \"$(big)\"; do a=; sleep 1d; done",
        "big | sleep 1d",
        "endless | sort",
        "endless | tail -n 99999",
        "endless | read -d x",
        "endless | awk '{ seen[$1] }'",
        "big | xargs -n 1 sleep",
    ] {
        assert!(held(script) >= 60_000, "{script}");
    }
}

#[test]
fn a_shell_does_not_count_what_it_has_let_go_or_shares_with_a_child() {
    assert!(held("a=$(big); big | sort >/dev/null; unset a") < 4000);
    assert!(held("a=$(big); sleep 1d & (b=1; sleep 1d) & c=1") < 70_000);
}
