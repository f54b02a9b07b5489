//! What a container has printed.

use api::{ApiError, Failure, Object, Text, Time, Value};
use rpds::Queue;

use super::Address;
use crate::Cluster;

/// Past either of these, the oldest lines go.
const MOST_LINES: usize = 1000;
const MOST_BYTES: usize = 256 << 10;

/// What a log keeps when it has been cut.
const FEW_LINES: usize = 20;
const FEW_BYTES: usize = 2 << 10;

/// About what it takes to keep a line, besides its text.
const LINE_BYTES: usize = 96;

/// A longer line is kept in pieces.
const LONGEST_LINE: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct LogLine {
    pub time: Time,
    /// With its line break.
    pub text: Text,
}

#[derive(Clone, Default)]
pub struct Log {
    lines: Queue<LogLine>,
    bytes: usize,
    written: u64,
    unfinished: String,
    /// Stands for the lines that a cut has dropped.
    notice: Option<LogLine>,
}

/// Which run of a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Latest,
    Previous,
}

impl Log {
    /// How many lines it has ever had.
    pub fn written(&self) -> u64 {
        self.written
    }

    pub fn last(&self, count: usize) -> impl Iterator<Item = &LogLine> {
        let notice = self.notice.as_ref().filter(|_| count > self.lines.len());
        notice.into_iter().chain(self.lines.iter().skip(self.lines.len().saturating_sub(count)))
    }

    /// About the memory that it takes.
    pub(super) fn weight(&self) -> usize {
        self.bytes + self.lines.len() * LINE_BYTES + self.unfinished.capacity()
    }

    /// Drops all but its last few lines, because all logs together are past `limit`.
    pub(super) fn cut(&mut self, now: Time, limit: usize) {
        let before = self.weight();
        self.keep(FEW_LINES, FEW_BYTES);
        if self.unfinished.len() > FEW_BYTES {
            self.unfinished = String::new();
        }
        if self.weight() < before {
            let text = format!("[simulator] lines were dropped: the limit is {} MiB for all logs\n", limit >> 20);
            self.notice = Some(LogLine { time: self.lines.peek().map_or(now, |first| first.time), text: text.into() });
        }
    }

    pub(super) fn write(&mut self, now: Time, text: &str) {
        for mut rest in text.split_inclusive('\n') {
            while !rest.is_empty() {
                let (piece, after) = rest.split_at(rest.floor_char_boundary(LONGEST_LINE));
                self.unfinished.push_str(piece);
                if piece.ends_with('\n') || self.unfinished.len() >= LONGEST_LINE {
                    self.push(now);
                }
                rest = after;
            }
        }
    }

    /// Ends a last line that has no line break.
    pub(super) fn flush(&mut self, now: Time) {
        if !self.unfinished.is_empty() {
            self.write(now, "\n");
        }
    }

    fn push(&mut self, time: Time) {
        let text = Text::from(std::mem::take(&mut self.unfinished));
        (self.bytes, self.written) = (self.bytes + text.len(), self.written + 1);
        self.lines.enqueue_mut(LogLine { time, text });
        self.keep(MOST_LINES, MOST_BYTES);
    }

    fn keep(&mut self, lines: usize, bytes: usize) {
        while self.lines.len() > lines || self.bytes > bytes {
            self.bytes -= self.lines.peek().map_or(0, |line| line.text.len());
            self.lines.dequeue_mut();
        }
    }
}

/// The entry of a Pod's status for one container, or null.
pub(super) fn container_status<'a>(pod: &'a Object, name: &str) -> &'a Value {
    let found = pod.status()["containerStatuses"].find("name", name);
    if found.is_set() { found } else { pod.status()["initContainerStatuses"].find("name", name) }
}

impl Cluster {
    /// The run that a request for a container's log means, going by the Pod's status.
    pub fn find_log(&self, pod: &Object, container: &str, run: Run) -> Result<Address, ApiError> {
        self.reach_kubelet(pod)?;
        let (status, subject) = (container_status(pod, container), format!("{container:?} in pod {:?}", pod.name()));
        let (state, before) = (&status["state"], &status["lastState"]["terminated"]["containerID"]);
        let refusal = |message: String| Err(ApiError::new(Failure::BadRequest, message));
        let id = match run {
            _ if status.is_null() => return refusal(format!("container {subject} is not available")),
            Run::Previous if before.is_null() => {
                return refusal(format!("previous terminated container {subject} not found"));
            }
            Run::Previous => before,
            Run::Latest if state["waiting"].is_null() => &status["containerID"],
            Run::Latest if before.is_set() => before,
            Run::Latest => {
                let why = match state["waiting"]["reason"].str() {
                    "ErrImagePull" => "image can't be pulled",
                    "ImagePullBackOff" => "trying and failing to pull image",
                    reason => reason,
                };
                return refusal(format!("container {subject} is waiting to start: {why}"));
            }
        };
        if id.is_null() {
            return refusal(format!("container {subject} is terminated"));
        }
        Ok(Address { sandbox: pod.uid().clone(), id: id.text() })
    }

    /// `None` once the runtime has let the container go.
    pub fn log(&self, at: &Address) -> Option<&Log> {
        self.kubelets.runtime.container(at).map(|container| &container.log)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_keeps_only_its_last_lines() {
        let mut log = Log::default();
        (0..5000).for_each(|number| log.write(Time(0), &format!("line {number}\n")));
        assert_eq!((log.written(), log.last(usize::MAX).count()), (5000, MOST_LINES));
        assert_eq!(log.last(1).next().map(|line| line.text.as_str()), Some("line 4999\n"));
    }

    #[test]
    fn a_line_without_end_does_not_grow_a_log() {
        let mut log = Log::default();
        log.write(Time(0), &"好".repeat(1 << 20));
        assert!(log.bytes <= MOST_BYTES && log.unfinished.len() < LONGEST_LINE);
    }
}
