//! Whether a command should wait for a busy terminal, which is found out by running a copy of the world ahead.

use crate::lab::HORIZON;
use crate::{Input, Moment, Terminal, World};

/// The look ahead holds up the page, so it gives up after this many steps and writes.
const MOST_EFFORT: u64 = 15_000;

impl World {
    /// The input that runs a command after all that a terminal has been given, or at once if that would not end.
    pub fn in_turn(&self, terminal: usize, command: &str) -> Input {
        let text = command.into();
        match self.foresee(terminal, |terminal| !terminal.is_busy()) {
            Some(_) => Input::Command { terminal, text },
            None => Input::Click { terminal, text },
        }
    }

    /// When the last command that waits for a terminal will have begun.
    pub fn last_turn(&self, terminal: usize) -> Option<Moment> {
        self.foresee(terminal, |terminal| terminal.typed_ahead().is_empty())
    }

    /// The first moment at which something holds of a terminal, if the reader does nothing more.
    fn foresee(&self, terminal: usize, holds: fn(&Terminal) -> bool) -> Option<Moment> {
        let mut world = self.clone();
        while !world.terminals.get(terminal).is_none_or(holds) {
            if world.effort - self.effort > MOST_EFFORT {
                return None;
            }
            if world.make_move().is_none() {
                world.begin_tick(world.next_tick().filter(|tick| *tick - self.now() <= HORIZON)?);
            }
        }
        Some(world.moment())
    }
}
