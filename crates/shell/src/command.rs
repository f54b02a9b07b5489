//! What builtins and utilities have in common.

use crate::Host;
use crate::machine::{Context, Descriptor, Wait};

/// A command's entry point. The arguments leave out its name.
pub type Main = fn(&mut Context, &[String]) -> Outcome;
pub type Outcome = Result<Step, Failure>;

pub enum Step {
    Done(i32),
    /// It goes on as this utility.
    Start(Box<dyn Utility>),
    /// It has changed the stack, and what is there now sets the status.
    Handed,
    Again,
    Blocked(Wait),
}

pub const SUCCESS: Outcome = Ok(Step::Done(0));

impl Step {
    pub fn start(utility: impl Utility + 'static) -> Self {
        Self::Start(Box::new(utility))
    }

    pub fn succeeded(success: bool) -> Self {
        Self::Done((!success).into())
    }
}

/// An error that ends a command. The command's name is put in front of the message.
pub struct Failure {
    pub message: String,
    pub status: i32,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self::with_status(1, message)
    }

    pub fn with_status(status: i32, message: impl Into<String>) -> Self {
        Self { message: message.into(), status }
    }

    pub fn usage(message: impl Into<String>) -> Self {
        Self::with_status(2, message)
    }

    pub fn not_simulated(what: &str) -> Self {
        Self::usage(format!("{what} is not simulated"))
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::new(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::new(message)
    }
}

/// A command that takes many steps. A step does little, and one that is blocked can be taken again at any time.
pub trait Utility: CloneUtility {
    fn step(&mut self, cx: &mut Context) -> Outcome;

    /// About the memory that it keeps between steps.
    fn bytes(&self) -> usize {
        0
    }

    /// A descriptor that it has opened for itself.
    fn descriptor(&self) -> Option<&Descriptor> {
        None
    }

    /// Called when it will not be stepped again.
    fn cancel(&self, _host: &mut dyn Host) {}

    /// SIGTERM, while it stands in the place of PID 1.
    fn terminate(&self, _host: &mut dyn Host) {}
}

pub trait CloneUtility {
    fn clone_boxed(&self) -> Box<dyn Utility>;
}

impl<T: Utility + Clone + 'static> CloneUtility for T {
    fn clone_boxed(&self) -> Box<dyn Utility> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Utility> {
    fn clone(&self) -> Self {
        (**self).clone_boxed()
    }
}

pub fn find(table: &[(&'static str, Main)], name: &str) -> Option<(&'static str, Main)> {
    table.iter().find(|(known, _)| *known == name).copied()
}

/// `sh` for `/bin/sh`: the commands are in no folder, but scripts name them as if they were.
pub fn without_bin_folder(name: &str) -> &str {
    let folders = ["/bin/", "/usr/bin/", "/usr/local/bin/", "/sbin/", "/usr/sbin/"];
    folders.into_iter().find_map(|folder| name.strip_prefix(folder)).unwrap_or(name)
}

/// Does something for each operand, complains of those that fail, and fails if any did.
pub fn each(cx: &mut Context, operands: &[String], act: &dyn Fn(&mut Context, &str) -> Result<(), String>) -> Outcome {
    let mut success = true;
    for operand in operands {
        if let Err(message) = act(cx, operand) {
            cx.complain(&message);
            success = false;
        }
    }
    Ok(Step::succeeded(success))
}
