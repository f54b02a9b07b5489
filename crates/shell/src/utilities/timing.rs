//! `sleep`, `timeout` and `watch`.

use crate::command::{Failure, Outcome, SUCCESS, Step, Utility};
use crate::flags::Flags;
use crate::machine::{Audience, Context, Frame, KILL, Lookup, Pid, TERMINATE, Wait, signal_number};
use crate::syntax::Script;
use crate::{CLEAR_SCREEN, limits};

const TIMED_OUT: i32 = 124;

/// `90`, `0.5`, `2m`, `1h` or `1d` in milliseconds, or `None` for `infinity`.
fn duration(cx: &Context, text: &str) -> Result<Option<i64>, String> {
    if matches!(text, "inf" | "infinity") {
        return Ok(None);
    }
    let units = [('s', 1.0), ('m', 60.0), ('h', 3600.0), ('d', 86_400.0)];
    let (number, unit) =
        units.into_iter().find_map(|(c, unit)| Some((text.strip_suffix(c)?, unit))).unwrap_or((text, 1.0));
    match number.parse::<f64>().map(|number| number * unit) {
        Ok(seconds) if seconds > limits::WAIT_SECONDS => {
            Err(format!("{text} is longer than the simulator's limit of 100 years"))
        }
        Ok(seconds) if seconds >= 0.0 => Ok(Some((seconds * 1000.0).round() as i64)),
        _ => Err(cx.wording(format!("invalid time interval ‘{text}’"), format!("invalid number '{text}'"))),
    }
}

/// The time at which a duration that starts now ends.
pub fn deadline(cx: &Context, text: &str) -> Result<Option<i64>, String> {
    Ok(duration(cx, text)?.map(|duration| cx.host.now() + duration))
}

fn has_passed(cx: &Context, time: Option<i64>) -> bool {
    time.is_some_and(|time| cx.host.now() >= time)
}

fn blocked_until(time: Option<i64>) -> Outcome {
    Ok(Step::Blocked(time.map_or(Wait::Others, Wait::Until)))
}

#[derive(Clone)]
struct Sleep(Option<i64>);

pub fn sleep(cx: &mut Context, arguments: &[String]) -> Outcome {
    let mut until = Some(cx.host.now());
    for text in Flags::parse(arguments, "")?.require_operands()? {
        until = until.zip(duration(cx, text)?).map(|(time, more)| time.saturating_add(more));
    }
    Ok(Step::start(Sleep(until)))
}

impl Utility for Sleep {
    fn step(&mut self, cx: &mut Context) -> Outcome {
        if has_passed(cx, self.0) { SUCCESS } else { blocked_until(self.0) }
    }
}

#[derive(Clone)]
struct Timeout {
    child: Pid,
    /// When the next signal is due.
    deadline: Option<i64>,
    signal: u8,
    kill_after: Option<i64>,
    expired: bool,
    preserves_status: bool,
}

pub fn timeout(cx: &mut Context, arguments: &[String]) -> Outcome {
    let mut flags = Flags::parse_leading(arguments, "s,signal= k,kill-after= preserve-status foreground")?;
    let invalid = |message| Failure::with_status(125, message);
    let deadline = deadline(cx, &flags.shift()?).map_err(invalid)?.filter(|&deadline| deadline > cx.host.now());
    let signal =
        flags.value("s").map_or(Ok(TERMINATE), |name| signal_number(name).ok_or(format!("‘{name}’: invalid signal")));
    let (signal, kill_after) =
        (signal.map_err(invalid)?, flags.value("k").map_or(Ok(None), |text| duration(cx, text))?);
    let child = cx.fork(Frame::Launch(flags.require_operands()?.into(), Lookup::By("timeout")), &|_| {})?;
    let preserves_status = flags.has("preserve-status") || cx.is_busybox();
    Ok(Step::start(Timeout { child, deadline, signal, kill_after, expired: false, preserves_status }))
}

impl Utility for Timeout {
    fn step(&mut self, cx: &mut Context) -> Outcome {
        if let Some(status) = cx.reap(self.child) {
            let was_killed = status == 128 + i32::from(KILL);
            return Ok(Step::Done(if self.expired && !self.preserves_status && !was_killed {
                TIMED_OUT
            } else {
                status
            }));
        }
        if has_passed(cx, self.deadline) {
            cx.system.signal(self.child, self.signal, Audience::Foreground);
            (self.expired, self.signal) = (true, KILL);
            self.deadline = self.kill_after.take().map(|grace| cx.host.now() + grace);
        }
        blocked_until(self.deadline)
    }
}

#[derive(Clone)]
struct Watch {
    command: String,
    interval: i64,
    titled: bool,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    Resting { until: i64 },
    Running(Pid),
}

pub fn watch(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "n,interval= t,no-title d,differences?")?;
    let interval = duration(cx, flags.value("n").unwrap_or("2"))?.ok_or("the interval must be finite")?.max(100);
    let command = flags.require_operands()?.join(" ");
    Ok(Step::start(Watch {
        command,
        interval,
        titled: !flags.has("t"),
        phase: Phase::Resting { until: cx.host.now() },
    }))
}

impl Utility for Watch {
    fn step(&mut self, cx: &mut Context) -> Outcome {
        self.phase = match self.phase {
            Phase::Resting { until } if cx.host.now() < until => return blocked_until(Some(until)),
            Phase::Resting { .. } => {
                cx.out(if cx.is_terminal(1) { CLEAR_SCREEN } else { "" });
                if self.titled {
                    cx.out(format!(
                        "Every {}.{}s: {}\n\n",
                        self.interval / 1000,
                        self.interval / 100 % 10,
                        self.command
                    ));
                }
                Phase::Running(cx.fork(Frame::Input(Script::new(&self.command, 1)), &|_| {})?)
            }
            Phase::Running(child) if cx.reap(child).is_none() => return blocked_until(None),
            Phase::Running(_) => Phase::Resting { until: cx.host.now() + self.interval },
        };
        Ok(Step::Again)
    }
}
