//! The ways in which a command fails, each printed in kubectl's own form.

use std::collections::BTreeSet;

use api::{ApiError, Failure, Hint, Text};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// `error: …`
    Client(String),
    /// `Error from server (NotFound): …`
    Server(ApiError),
    /// Printed as it is.
    Verbatim(String),
    /// A line each.
    Several(Vec<Error>),
}

/// Returns an [`Error::Client`], formatted as by `format!`.
macro_rules! fail {
    ($($format:tt)*) => {
        return Err($crate::error::Error::Client(format!($($format)*)))
    };
}
pub(crate) use fail;

impl Error {
    pub fn not_simulated(what: &str) -> Self {
        Self::Client(format!("{what} is not simulated"))
    }

    /// `Ok` if there are none.
    pub fn all(mut errors: Vec<Error>) -> Result<()> {
        match errors.len() {
            0 => Ok(()),
            1 => Err(errors.remove(0)),
            _ => Err(Self::Several(errors)),
        }
    }

    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Server(error) if error.reason == Failure::NotFound)
    }

    /// Passes on the server's hints, where there is no file to point into.
    pub fn explain(&self, hints: &mut Vec<Hint>) {
        if let Self::Server(error) = self {
            hints.extend(error.causes.iter().map(|(_, cause)| Hint { cause: cause.clone(), at: None }));
        }
    }

    /// The bare message, as it reads inside another.
    pub fn message(&self) -> String {
        match self {
            Self::Client(message) | Self::Verbatim(message) => message.clone(),
            Self::Server(error) => error.message.clone(),
            Self::Several(errors) => format!("[{}]", errors.iter().map(Self::message).collect::<Vec<_>>().join(", ")),
        }
    }

    /// The same kind of error, with `prefix` before its message.
    pub fn prefixed(self, prefix: &str) -> Self {
        let message = format!("{prefix}{}", self.message());
        match self {
            Self::Server(error) => Self::Server(ApiError { message, ..error }),
            _ => Self::Client(message),
        }
    }

    /// What kubectl prints as it exits.
    pub fn report(&self) -> String {
        let text = match self {
            Self::Client(message) if !message.starts_with("error: ") => format!("error: {message}"),
            // This one keeps the blank line after a diff.
            Self::Server(error) if error.reason == Failure::Invalid => return invalid(error),
            Self::Several(_) => return self.listed(),
            other => other.listed(),
        };
        text.strip_suffix('\n').unwrap_or(&text).to_owned()
    }

    /// As one of several, an error loses its `error: `, and an invalid object its list.
    fn listed(&self) -> String {
        match self {
            Self::Client(message) | Self::Verbatim(message) => message.clone(),
            Self::Server(error) if error.reason == Failure::Unexplained => format!("Error from server: {error}"),
            Self::Server(error) => format!("Error from server ({:?}): {}", error.reason, error.message),
            Self::Several(errors) => errors.iter().map(Self::listed).collect::<Vec<_>>().join("\n"),
        }
    }
}

/// `The Deployment "web" is invalid: …`, from a message that holds `Deployment.apps "web" is invalid: …`.
fn invalid(error: &ApiError) -> String {
    let subject = error.message.split_once("\" is invalid: ").and_then(|(subject, _)| subject.rsplit_once(" \""));
    let Some((before, name)) = subject else { return format!("The request is invalid: {}", error.message) };
    if before.ends_with(' ') || before.is_empty() {
        return format!("The request is invalid: {}", faults(error));
    }
    let kind = before.rsplit(' ').next().and_then(|kind| kind.split('.').next()).unwrap_or_default();
    format!("The {kind} \"{name}\" is invalid: {}", faults(error))
}

fn faults(error: &ApiError) -> String {
    let mut seen = BTreeSet::<Text>::new();
    let faults: Vec<_> =
        error.fields.iter().map(ToString::to_string).filter(|fault| seen.insert(fault.as_str().into())).collect();
    let bullet = if faults.len() == 1 { "" } else { "\n* " };
    format!("{bullet}{}", faults.join(bullet))
}

impl From<ApiError> for Error {
    fn from(error: ApiError) -> Self {
        Self::Server(error)
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Client(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::Client(message.into())
    }
}
