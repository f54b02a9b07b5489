//! An external program, which the host keeps and the shell polls.

use super::{Context, Descriptor, Wait};
use crate::command::{Outcome, Step, Utility};
use crate::{Host, Poll, Process, ProgramId, Stream, limits};

#[derive(Clone)]
pub struct Program {
    id: ProgramId,
    process: Process,
    /// Arguments such as `/dev/fd/63`, which are read to their end before the program runs.
    devices: Vec<String>,
    input: Vec<u8>,
    /// The poll of the shell in which it was last polled, and its answer.
    last: Option<(u64, Option<i64>)>,
    has_printed: bool,
    has_exited: bool,
}

impl Program {
    pub fn new(cx: &Context, id: ProgramId, argv: &[String]) -> Self {
        let process = Process {
            env: cx.task.scope.variables.environment(),
            cwd: cx.task.scope.cwd.to_string(),
            stdin: (cx.stdin() == Descriptor::Null).then(Default::default),
            terminal: cx.is_terminal(1),
            ..Process::default()
        };
        let paths = argv.iter().filter_map(|argument| Some(&argument[argument.find("/dev/")?..]));
        let readable = paths.filter(|path| matches!(cx.device(path), Some(Descriptor::Reader(_) | Descriptor::Null)));
        let devices = readable.map(String::from).collect();
        Self { id, process, devices, input: Vec::new(), last: None, has_printed: false, has_exited: false }
    }

    /// Reads the input that the program is owed. False while some has yet to come.
    fn gather(&mut self, cx: &mut Context) -> Result<bool, String> {
        while let Some(device) = self.devices.last().map(|path| cx.device(path).unwrap_or(Descriptor::Null)) {
            if !cx.drain(&device, &mut self.input, limits::INPUT_BYTES)? {
                return Ok(false);
            }
            let contents = std::mem::take(&mut self.input).into();
            self.process.devices.extend(self.devices.pop().map(|path| (path, contents)));
        }
        if self.wants_input() {
            if !cx.drain(&cx.stdin(), &mut self.input, limits::INPUT_BYTES)? {
                return Ok(false);
            }
            self.process.stdin = Some(std::mem::take(&mut self.input).into());
        }
        Ok(true)
    }

    fn wants_input(&self) -> bool {
        self.process.wants_stdin && self.process.stdin.is_none()
    }

    fn relay(&mut self, cx: &mut Context) {
        for chunk in std::mem::take(&mut self.process.output) {
            self.has_printed |= chunk.stream == Stream::Out;
            if chunk.stream == Stream::Out { cx.out(&chunk.text) } else { cx.err(&chunk.text) }
        }
    }
}

impl Utility for Program {
    fn bytes(&self) -> usize {
        self.input.len()
            + self.process.stdin.iter().chain(self.process.devices.values()).map(|it| it.len()).sum::<usize>()
    }

    fn step(&mut self, cx: &mut Context) -> Outcome {
        if !self.gather(cx)? {
            return Ok(Step::Blocked(Wait::Others));
        }
        if self.has_printed {
            cx.end_if_unread();
        }
        if let Some((poll, until)) = self.last
            && poll == cx.system.polls
        {
            return Ok(Step::Blocked(Wait::Outside(until)));
        }
        cx.system.spent += 20;
        let answer = cx.host.poll(self.id, &mut self.process);
        self.has_exited = matches!(answer, Poll::Exit(_));
        self.relay(cx);
        Ok(match answer {
            Poll::Exit(status) => Step::Done(status),
            Poll::Wait { .. } if self.wants_input() => Step::Again,
            Poll::Wait { until } => {
                self.last = Some((cx.system.polls, until));
                Step::Blocked(Wait::Outside(until))
            }
        })
    }

    fn cancel(&self, host: &mut dyn Host) {
        if !self.has_exited {
            host.kill(self.id);
        }
    }

    fn terminate(&self, host: &mut dyn Host) {
        host.terminate(self.id);
    }
}
