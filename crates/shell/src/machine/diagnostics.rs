//! Error messages, as bash and busybox word them.

use super::Context;
use super::launch::Speaker;
use crate::syntax::{Problem, SyntaxError};

impl Context<'_> {
    /// A message from the shell itself, such as `deploy.sh: line 3: …`.
    pub fn report(&mut self, message: &str) {
        let scope = &self.task.scope;
        let line = if scope.numbered { format!("line {}: ", scope.line) } else { String::new() };
        self.err(&format!("{}: {line}{message}\n", scope.name));
    }

    pub fn command_name(&self) -> &'static str {
        if let Some(Speaker::Builtin(name) | Speaker::Utility(name)) = self.speaker { name } else { "" }
    }

    /// A message from the command that is running.
    pub fn complain(&mut self, message: &str) {
        let scope = &self.task.scope;
        match self.speaker {
            Some(Speaker::Utility(name)) => self.err(&format!("{name}: {message}\n")),
            Some(Speaker::Builtin("[" | "test" | "kill" | "printf" | "echo")) if self.is_busybox() => {
                self.err(&format!("sh: {message}\n"));
            }
            Some(Speaker::Builtin(name)) if self.is_busybox() => {
                let line = scope.line.saturating_sub((!scope.numbered).into());
                self.err(&format!("{}: {name}: line {line}: {message}\n", scope.name));
            }
            Some(Speaker::Builtin(name)) => self.report(&format!("{name}: {message}")),
            Some(Speaker::Program) | None => self.report(message),
        }
    }

    pub(super) fn report_syntax(&mut self, SyntaxError { line, problem }: SyntaxError) {
        self.task.scope.line = line;
        let message = match (problem, self.is_busybox()) {
            (Problem::Refused(message), _) => message,
            (Problem::Unexpected { token, source }, false) => {
                self.report(&format!("syntax error near unexpected token `{token}'"));
                if !self.task.scope.numbered {
                    return;
                }
                format!("`{source}'")
            }
            (Problem::EndOfFile { .. }, false) => "syntax error: unexpected end of file".into(),
            (Problem::Unmatched(close), false) => format!("unexpected EOF while looking for matching `{close}'"),
            (Problem::Unexpected { token, .. }, true) if token == "newline" => {
                "syntax error: unexpected newline".into()
            }
            (Problem::Unexpected { token, .. }, true) => format!("syntax error: unexpected \"{token}\""),
            (Problem::EndOfFile { expecting: "" }, true) => "syntax error: unexpected end of file".into(),
            (Problem::EndOfFile { expecting }, true) => {
                format!("syntax error: unexpected end of file (expecting \"{expecting}\")")
            }
            (Problem::Unmatched('\'' | '"'), true) => "syntax error: unterminated quoted string".into(),
            (Problem::Unmatched(close), true) => format!("syntax error: missing '{close}'"),
        };
        self.report(&message);
    }

    /// A line of `set -x`.
    pub(super) fn trace(&mut self, text: &str) {
        let depth = self.wording(self.task.scope.substitutions + 1, 1);
        self.err(&format!("{} {text}\n", "+".repeat(depth)));
    }
}
