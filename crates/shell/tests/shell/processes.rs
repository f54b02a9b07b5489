//! Time, signals, external programs and the prompt.

use std::rc::Rc;

use reconcile_shell::{Entry, FileError, Flavour, Progress, Role, Shell, Signal, Underlay};

use crate::host::{START, Session, run};

fn container(script: &str) -> Session {
    let mut session = Session::new(Flavour::Busybox, Role::PidOne);
    session.shell.exec(&["/bin/sh".into(), "-c".into(), script.into()]);
    session
}

/// What a container prints in the `seconds` after a SIGTERM that comes one second in.
fn terminated(script: &str, seconds: i64) -> String {
    let mut session = container(script);
    session.play(1);
    session.shell.signal(Signal::Term);
    session.play(seconds)
}

fn prompt() -> Session {
    Session::new(Flavour::Bash, Role::Interactive)
}

fn enter(session: &mut Session, line: &str) -> String {
    session.shell.run(line);
    session.play(1)
}

fn interrupt(session: &mut Session) -> String {
    session.shell.signal(Signal::Interrupt);
    session.play(0)
}

#[test]
fn sleeping_takes_virtual_time() {
    let script = "sleep 1m 0.5; sleep 30 & sleep 20 & wait; echo $SECONDS; date +%T; time sleep 2";
    assert_eq!(run(Flavour::Bash, script), "90\n00:01:30\n\nreal\t0m2.000s\nuser\t0m0.000s\nsys\t0m0.000s\n");
}

#[test]
fn an_idle_container_asks_for_nothing_until_it_wakes() {
    for (script, until) in
        [("sleep 3600", Some(START + 3_600_000)), ("sleep infinity", None), ("tail -f /dev/null", None)]
    {
        let Session { mut shell, mut machine } = container(script);
        assert_eq!(shell.poll(&mut machine), Progress::Waiting { until });
        assert!(!shell.is_watching());
        assert_eq!(shell.waiting_on().as_deref(), Some(script));
    }
}

#[test]
fn pid_one_ignores_sigterm_but_not_sigkill() {
    let mut session = container("sleep 100; echo done");
    session.play(1);
    session.shell.signal(Signal::Term);
    assert_eq!(session.play(30), "[running]\n");
    session.shell.signal(Signal::Kill);
    assert_eq!(session.play(0), "[137]\n");
}

#[test]
fn pid_one_cannot_be_killed_from_inside() {
    assert_eq!(container("kill 1; kill -9 $$; (kill -9 1); echo alive").play(1), "alive\n");
}

#[test]
fn a_trap_waits_for_the_foreground_command_but_not_for_wait() {
    let trap = "trap 'echo bye $SECONDS; exit 0' TERM";
    assert_eq!(terminated(&format!("{trap}; while true; do sleep 10; done"), 30), "bye 10\n");
    assert_eq!(terminated(&format!("{trap}; sleep 100 & wait"), 30), "bye 1\n");
    assert_eq!(terminated(&format!("{trap}; exec sleep 100"), 30), "[running]\n");
}

#[test]
fn only_a_program_in_the_place_of_pid_one_hears_sigterm() {
    assert_eq!(terminated("echo starting; ticker >/dev/null", 5), "");
    assert_eq!(terminated("exec ticker >/dev/null; echo after", 5), "");
    assert_eq!(terminated("ticker >/dev/null; echo after", 5), "[running]\n");
}

#[test]
fn a_pipeline_streams_and_ends_when_its_last_reader_does() {
    let mut session = Session::new(Flavour::Bash, Role::Script);
    session.shell.run("ticker | grep 'tick 3$' | head -1; echo $SECONDS ${PIPESTATUS[*]}");
    assert_eq!(session.play(60), "tick 3\n3 141 141 0\n");
    assert!(session.machine.programs.is_empty());
}

#[test]
fn a_program_gets_its_input_only_if_it_asks() {
    let script =
        "{ echo a; sleep 1; echo b; } | shout; echo f > f; seq 2 | while read n; do shout f; done; shout <(echo c)";
    assert_eq!(run(Flavour::Bash, script), "A\nB\nF\nF\nC\n");
}

#[test]
fn tail_follows_a_file_and_watch_repeats_a_command() {
    let script = "echo 0 > log; for i in 1 2; do sleep 1; echo $i >> log; done & timeout 5 tail -f log; timeout 3 watch 'date +%S'";
    assert_eq!(run(Flavour::Bash, script), "0\n1\n2\nEvery 2.0s: date +%S\n\n05\nEvery 2.0s: date +%S\n\n07\n[124]\n");
}

#[test]
fn a_clone_goes_on_exactly_as_the_original_does() {
    let mut session = container("ticker | while read line; do echo $line $RANDOM | tee -a log; done");
    session.play(2);
    let mut checkpoint = session.clone();
    let future = session.play(3);
    assert!(future.starts_with("tick 3 "));
    assert_eq!(checkpoint.play(3), future);
}

#[test]
fn ctrl_c_ends_the_foreground_and_leaves_the_prompt_and_its_jobs() {
    let mut session = prompt();
    enter(&mut session, "kept=1; sleep 100 &");
    for endless in ["while :; do :; done > /dev/null; echo no", "ticker | cat > /dev/null\necho no", "x=$(sleep 9)"] {
        assert_eq!(enter(&mut session, endless), "[running]\n");
        assert_eq!(interrupt(&mut session), "[130]\n");
    }
    assert!(session.machine.programs.is_empty() && session.shell.has_jobs());
    session.shell.signal(Signal::Interrupt);
    assert_eq!(enter(&mut session, "echo $kept"), "1\n");
}

#[test]
fn a_second_ctrl_c_ends_a_script_that_traps_the_first() {
    let mut session = prompt();
    enter(&mut session, "bash -c 'trap \"echo no\" INT; while :; do sleep 9; done'");
    assert_eq!(interrupt(&mut session), "no\n[running]\n");
    assert_eq!(interrupt(&mut session), "[130]\n");
}

#[test]
fn a_prompt_outlives_errors_and_exit() {
    let mut session = prompt();
    assert_eq!(enter(&mut session, "fi"), "script.sh: syntax error near unexpected token `fi'\n[2]\n");
    assert_eq!(enter(&mut session, "echo ${x?}"), "script.sh: x: parameter not set\n[1]\n");
    assert_eq!(enter(&mut session, "exit 3"), "[3]\n");
    assert_eq!(enter(&mut session, "echo $?"), "3\n");
}

#[test]
fn a_prompt_asks_for_more_only_when_more_could_help() {
    for text in ["echo 'a", "a |", "a &&", "if a; then", "cat <<EOF\na", "a \\", "echo $(a", "f() {", "case a in"] {
        assert!(!Shell::is_complete(text), "{text}");
    }
    for text in ["", "a # it's \\", "cat <<EOF\na\nEOF", "a \\\\", "fi", "a >", "echo ‘a"] {
        assert!(Shell::is_complete(text), "{text}");
    }
}

struct OneFile;

impl Underlay for OneFile {
    fn entry(&self, path: &str) -> Result<Entry, FileError> {
        self.read(path).map(|contents| Entry::File { size: contents.len() as u64, mode: 0o644 })
    }

    fn read(&self, path: &str) -> Result<Rc<[u8]>, FileError> {
        if path == "/work/real" { Ok(b"a\n"[..].into()) } else { Err(FileError::NotFound) }
    }

    fn list(&self, path: &str) -> Result<Vec<String>, FileError> {
        Ok(Vec::from_iter((path == "/work").then(|| "real".into())))
    }
}

#[test]
fn an_underlay_shows_through_until_it_is_changed_or_removed() {
    let mut session = prompt();
    session.machine.files = session.machine.files.over(Rc::new(OneFile));
    assert_eq!(enter(&mut session, "echo *; echo b >> real; cat real; rm real; echo *"), "real\na\nb\n*\n");
}
