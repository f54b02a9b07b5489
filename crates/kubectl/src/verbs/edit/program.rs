//! The editor where there is no page: `$KUBE_EDITOR` or `$EDITOR`, run by the simulated shell.

use shell::{FileSystem, Files, Host, Options, Poll, Process, ProgramId, Progress, Shell};

use crate::Context;
use crate::error::{Result, fail};

/// A shell that sees only the file being edited.
#[derive(Clone)]
pub struct Program {
    command: String,
    shell: Shell,
    desk: Desk,
}

impl Program {
    pub fn start(path: &str, text: &str, context: &Context) -> Result<Self> {
        let Some(command) = context.io.env("KUBE_EDITOR").or(context.io.env("EDITOR")) else {
            fail!(
                "there is no editor here: set KUBE_EDITOR to a command that changes a file, such as \"sed -i s/a/b/\""
            );
        };
        let mut files = Files::default();
        files.put(path, text.as_bytes()).map_err(|error| error.to_string())?;
        let mut shell = Shell::new(Options::default());
        // kubectl splits a command at its spaces, and leaves it to a shell only if it has quotes in it.
        let words: Vec<_> = command.split(' ').chain([path]).map(str::to_owned).collect();
        let script = ["sh".to_owned(), "-c".to_owned(), format!("{command} {path}")];
        shell.exec(if command.contains(['"', '\'', '\\']) { &script } else { &words });
        Ok(Self { command: command.into(), shell, desk: Desk { now: 0, files } })
    }

    /// The saved text, once the command has ended.
    pub fn poll(&mut self, path: &str, context: &mut Context) -> Result<Option<String>> {
        self.desk.now = context.cluster.now().0;
        let (Progress::Exited { status } | Progress::Idle { status }) = self.shell.poll(&mut self.desk) else {
            context.io.relay(&mut self.shell);
            return Ok(None);
        };
        if status == 127 {
            fail!("unable to launch the editor {:?}", self.command);
        }
        context.io.relay(&mut self.shell);
        match self.desk.files.read(path) {
            Ok(bytes) if status == 0 => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            _ => fail!("there was a problem with the editor {:?}", self.command),
        }
    }
}

/// A host with no programs of its own.
#[derive(Clone)]
struct Desk {
    now: i64,
    files: Files,
}

impl Host for Desk {
    fn now(&self) -> i64 {
        self.now
    }

    fn files(&mut self) -> &mut dyn FileSystem {
        &mut self.files
    }

    fn spawn(&mut self, _: &[String]) -> Option<ProgramId> {
        None
    }

    fn poll(&mut self, _: ProgramId, _: &mut Process) -> Poll {
        Poll::Exit(127)
    }

    fn kill(&mut self, _: ProgramId) {}

    fn has_program(&self, _: &str) -> bool {
        false
    }
}
