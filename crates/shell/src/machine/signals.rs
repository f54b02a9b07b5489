//! Signals and traps.

use super::{Context, Frame, Pid, System};
use crate::Role;

pub const EXIT: u8 = 0;
pub const INTERRUPT: u8 = 2;
pub const KILL: u8 = 9;
pub const TERMINATE: u8 = 15;
/// Not a signal: the key of the `ERR` trap.
pub const ERROR: u8 = 99;

const NAMES: [(u8, &str); 11] = [
    (EXIT, "EXIT"),
    (1, "HUP"),
    (INTERRUPT, "INT"),
    (3, "QUIT"),
    (6, "ABRT"),
    (KILL, "KILL"),
    (10, "USR1"),
    (12, "USR2"),
    (14, "ALRM"),
    (TERMINATE, "TERM"),
    (ERROR, "ERR"),
];

pub fn signal_number(text: &str) -> Option<u8> {
    let text = text.to_ascii_uppercase();
    let wanted = |(number, name): &(u8, &str)| text.trim_start_matches("SIG") == *name || text.parse() == Ok(*number);
    NAMES.into_iter().find(wanted).map(|(number, _)| number)
}

/// As `trap` lists it.
pub fn signal_name(signal: u8) -> String {
    let name = NAMES.into_iter().find(|(number, _)| *number == signal).map_or("", |(_, name)| name);
    format!("{}{name}", if matches!(signal, EXIT | ERROR) { "" } else { "SIG" })
}

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// One shell. A utility that it is running is, on a real system, another process, and is left alone.
    Process,
    /// The shell and all that it is waiting for, as with Ctrl-C.
    Foreground,
}

impl System {
    pub fn signal(&mut self, pid: Pid, signal: u8, audience: Audience) {
        let mut targets = vec![pid];
        while let Some(target) = targets.pop() {
            let Some(task) = self.tasks.get_mut(&target) else { continue };
            if !task.signals.contains(&(signal, audience)) {
                task.signals.push((signal, audience));
            }
            task.wait = None;
            if audience == Audience::Foreground {
                targets.extend(task.foreground_children());
            }
        }
        self.progressed = true;
    }
}

impl Context<'_> {
    /// Acts on the signals that can be acted on now. A trap waits until the foreground command has ended.
    pub(super) fn handle_signals(&mut self) {
        for (signal, audience) in std::mem::take(&mut self.task.signals) {
            let status = 128 + i32::from(signal);
            let Some(command) = self.task.traps.get(&signal).cloned().filter(|_| signal != KILL) else {
                self.default_action(signal, status);
                continue;
            };
            let interrupts = match self.task.stack.last() {
                Some(Frame::Running(running)) => audience == Audience::Foreground || running.is_builtin(),
                _ => false,
            };
            if interrupts && !command.is_empty() {
                self.unwind(self.task.stack.len() - 1);
                self.task.status = status;
            }
            match self.task.stack.last() {
                _ if command.is_empty() => {}
                Some(Frame::Running(_) | Frame::Await(_) | Frame::Capture(_)) => {
                    self.task.signals.push((signal, audience))
                }
                _ => self.run_trap(&command),
            }
        }
    }

    fn default_action(&mut self, signal: u8, status: i32) {
        let role = if self.task.parent.is_none() { self.system.options.role } else { Role::Script };
        match role {
            Role::PidOne if signal == TERMINATE => return self.pass_to_program(),
            Role::PidOne if signal != KILL => return,
            Role::Interactive if signal != KILL && signal != INTERRUPT => return,
            Role::Interactive => return self.return_to_prompt(status),
            _ => {}
        }
        if signal == KILL || self.is_busybox() {
            self.task.traps.clear();
        }
        self.exit(status);
    }

    /// The first Ctrl-C gives what is in the foreground time to run its traps. The second does not wait for it.
    fn return_to_prompt(&mut self, status: i32) {
        if self.task.stack.iter().any(|frame| matches!(frame, Frame::Exit(_))) {
            self.kill_foreground();
        }
        self.exit(status);
        let children: Vec<Pid> = self.task.foreground_children().collect();
        if !children.is_empty() {
            self.task.stack.extend([Frame::Exit(status), Frame::Await(children)]);
        }
    }

    /// A program that is the last thing left to run has taken PID 1's place, so the signal is its own affair.
    fn pass_to_program(&mut self) {
        let Some(top) = self.task.stack.pop() else { return };
        if let Frame::Running(running) = &top
            && self.is_last_command()
        {
            running.utility.terminate(self.host);
        }
        self.push(top);
    }
}
