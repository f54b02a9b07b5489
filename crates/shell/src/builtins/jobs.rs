//! `wait`, `kill`, `jobs` and `trap`.

use crate::command::{self, Failure, Outcome, SUCCESS, Step, Utility};
use crate::escapes;
use crate::flags::Flags;
use crate::machine::{Audience, Context, Job, KILL, Pid, TERMINATE, Wait, signal_name, signal_number};

/// The background jobs, oldest first, each with its status if it has ended.
fn job_table(cx: &Context) -> Vec<(Pid, Job, Option<i32>)> {
    cx.task.children.iter().filter_map(|(pid, child)| Some((*pid, child.job.clone()?, child.status))).collect()
}

/// The process that `123`, `%1` or `%%` names.
fn process(cx: &Context, word: &str) -> Result<Pid, String> {
    let Some(wanted) = word.strip_prefix('%') else {
        return word.parse().map_err(|_| format!("{word}: arguments must be process or job IDs"));
    };
    let is_wanted = |job: &Job| matches!(wanted, "" | "%" | "+") || wanted.parse() == Ok(job.number);
    let found = job_table(cx).into_iter().rfind(|(_, job, _)| is_wanted(job));
    found.map(|(pid, ..)| pid).ok_or_else(|| format!("{word}: no such job"))
}

#[derive(Clone)]
enum Waiting {
    Everything,
    First(Vec<Pid>),
    /// The status is the last one's.
    Each(Vec<Pid>),
}

pub fn wait(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "n")?;
    let mut pids = Vec::new();
    for word in &flags.operands {
        let pid = process(cx, word).map_err(|message| Failure::with_status(127, message))?;
        if !cx.task.children.contains_key(&pid) {
            return Err(Failure::with_status(127, format!("pid {pid} is not a child of this shell")));
        }
        pids.push(pid);
    }
    Ok(Step::start(match (flags.has("n"), pids.is_empty()) {
        (true, true) => Waiting::First(job_table(cx).into_iter().map(|(pid, ..)| pid).collect()),
        (true, false) => Waiting::First(pids),
        (false, true) => Waiting::Everything,
        (false, false) => Waiting::Each(pids),
    }))
}

impl Utility for Waiting {
    fn step(&mut self, cx: &mut Context) -> Outcome {
        let runs = |pid: &Pid| cx.task.children.get(pid).is_some_and(|child| child.status.is_none());
        let status = match self {
            Self::First(pids) if pids.is_empty() => Some(127),
            Self::First(pids) => pids.iter().find_map(|pid| cx.reap(*pid)),
            Self::Each(pids) if pids.iter().any(runs) => None,
            Self::Each(pids) => pids.iter().fold(None, |_, pid| cx.reap(*pid)),
            Self::Everything => {
                cx.task.children.retain(|_, child| child.status.is_none());
                cx.task.children.is_empty().then_some(0)
            }
        };
        Ok(status.map_or(Step::Blocked(Wait::Others), Step::Done))
    }
}

fn signal(text: &str) -> Result<u8, String> {
    signal_number(text).ok_or_else(|| format!("{text}: not a signal that is simulated"))
}

pub fn kill(cx: &mut Context, arguments: &[String]) -> Outcome {
    let (signal, targets) = match arguments {
        [option, name, targets @ ..] if option == "-s" || option == "-n" => (signal(name)?, targets),
        [option, targets @ ..] if let Some(name) = option.strip_prefix('-') => (signal(name)?, targets),
        targets => (TERMINATE, targets),
    };
    if targets.is_empty() {
        return Err(Failure::usage("usage: kill [-s sigspec | -sigspec] pid | jobspec ..."));
    }
    command::each(cx, targets, &|cx, word| {
        let pid = process(cx, word)?;
        if pid == 1 && signal_pid_one(cx, signal) {
            return Ok(());
        }
        if pid != cx.task.pid && !cx.system.tasks.contains_key(&pid) {
            return Err(
                cx.wording(format!("({pid}) - No such process"), format!("can't kill pid {pid}: No such process"))
            );
        }
        // `$!` stands for a whole job, pipeline and all, unless it is a shell that deals with the signal itself.
        let traps = cx.system.tasks.get(&pid).is_some_and(|task| task.traps.contains_key(&signal));
        let is_job = cx.task.children.contains_key(&pid) && !traps;
        match signal {
            0 => {}
            _ if pid == cx.task.pid => cx.task.signals.push((signal, Audience::Process)),
            _ => cx.system.signal(pid, signal, if is_job { Audience::Foreground } else { Audience::Process }),
        }
        Ok(())
    })
}

/// False if the signal is left to be sent in the usual way.
fn signal_pid_one(cx: &mut Context, signal: u8) -> bool {
    match signal {
        // The kernel shields a container's first process from a SIGKILL that comes from inside the container.
        KILL => cx.is_busybox(),
        TERMINATE => cx.system.root != 1 && cx.host.terminate_pid_one(),
        _ => false,
    }
}

pub fn jobs(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "p r")?;
    let mut table = job_table(cx);
    if table.is_empty() {
        // `$(jobs -p)` and `jobs | wc -l` run in a subshell, and mean its parent's jobs.
        let parent = cx.task.parent.and_then(|parent| cx.system.tasks.get(&parent));
        let running =
            parent.into_iter().flat_map(|parent| &parent.children).filter(|(_, child)| child.status.is_none());
        table = running.filter_map(|(pid, child)| Some((*pid, child.job.clone()?, None))).collect();
    }
    for (place, (pid, Job { number, text }, status)) in table.iter().enumerate() {
        let mark = ["+", "-"].get(table.len() - place - 1).unwrap_or(&" ");
        let (state, ending) = match status {
            None => ("Running".into(), " &"),
            Some(_) if flags.has("r") || flags.has("p") => continue,
            Some(0) => ("Done".into(), ""),
            Some(143) => ("Terminated".into(), ""),
            Some(status) => (format!("Exit {status}"), ""),
        };
        cx.out_line(&if flags.has("p") {
            pid.to_string()
        } else {
            format!("[{number}]{mark}  {state:<24}{text}{ending}")
        });
        if status.is_some() {
            cx.reap(*pid);
        }
    }
    SUCCESS
}

pub fn trap(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "p")?;
    let (action, names) = match flags.operands.as_slice() {
        [_] if !flags.has("p") => ("-", flags.operands.as_slice()),
        [action, names @ ..] if !flags.has("p") => (action.as_str(), names),
        _ => {
            for (signal, action) in cx.task.traps.clone() {
                cx.out_line(&format!("trap -- {} {}", escapes::single_quoted(&action), signal_name(signal)));
            }
            return SUCCESS;
        }
    };
    command::each(cx, names, &|cx, name| {
        let signal = signal(name)?;
        if action == "-" {
            cx.task.traps.remove(&signal)
        } else {
            cx.task.traps.insert(signal, action.into())
        };
        Ok(())
    })
}
