//! One look at one Pod: the step under way, as the parts of the kubelet share it.

use api::{Object, Text, Time, Value, pod};

use super::Reason;
use super::slot::Slot;
use crate::Cluster;
use crate::events::Report;

pub(super) struct Pass<'a> {
    pub cluster: &'a mut Cluster,
    /// As the kubelet last saw it.
    pub pod: Object,
    pub now: Time,
    /// When the kubelet took the Pod on. Probes count their periods from here.
    pub admitted: Time,
    pub is_connected: bool,
    /// Whether the Pod is being stopped for good.
    pub is_ending: bool,
    /// Whether the container in hand goes round a loop, so that nothing it waits for keeps the cluster from settling.
    pub is_looping: bool,
    /// Whether there may be something new to report.
    pub has_news: bool,
    /// Seconds of pulling that containers ahead in the spec have begun in this pass.
    pub pulling: i64,
    pending: Option<Time>,
    routine: Option<Time>,
}

fn bring_forward(timer: &mut Option<Time>, time: Time) {
    *timer = Some(timer.map_or(time, |other| other.min(time)));
}

impl<'a> Pass<'a> {
    pub fn new(cluster: &'a mut Cluster, pod: Object, admitted: Time) -> Self {
        Self {
            now: cluster.now,
            is_connected: cluster.is_connected(pod::node(&pod)),
            cluster,
            pod,
            admitted,
            is_ending: false,
            is_looping: false,
            has_news: false,
            pulling: 0,
            pending: None,
            routine: None,
        }
    }

    pub fn spec(&self) -> &Value {
        self.pod.spec()
    }

    pub fn node(&self) -> Text {
        self.spec()["nodeName"].text()
    }

    /// `web_default(UID)`, as the kubelet names a Pod in its messages.
    pub fn pod_label(&self) -> String {
        format!("{}_{}({})", self.pod.name(), self.pod.namespace(), self.pod.uid())
    }

    pub fn explain(&mut self, reason: Reason) {
        self.has_news = true;
        self.cluster.explain(reason);
    }

    pub fn normal(&mut self, slot: &Slot, reason: &'static str, message: impl Into<String>) {
        self.record(Report { field_path: slot.field_path.clone(), ..Report::normal("kubelet", reason, message) });
    }

    pub fn warn(&mut self, slot: &Slot, reason: &'static str, message: impl Into<String>) {
        self.record(Report { field_path: slot.field_path.clone(), ..Report::warning("kubelet", reason, message) });
    }

    pub fn record(&mut self, report: Report) {
        if self.is_connected {
            self.cluster.record(&self.pod, Report { host: pod::node(&self.pod).clone(), ..report });
        }
    }

    /// Asks for another look, for something that is under way.
    pub fn wake_at(&mut self, time: Time) {
        bring_forward(if self.is_looping { &mut self.routine } else { &mut self.pending }, time);
    }

    /// Asks for another look, for something that may go on for ever.
    pub fn revisit_at(&mut self, time: Time) {
        bring_forward(&mut self.routine, time);
    }

    pub fn set_timer(self) {
        if let Some(time) = self.pending {
            self.cluster.wake_at(crate::Actor::Kubelet, self.pod.key(), time);
        }
        if let Some(time) = self.routine.filter(|routine| self.pending.is_none_or(|pending| *routine < pending)) {
            self.cluster.revisit_at(crate::Actor::Kubelet, self.pod.key(), time);
        }
    }
}
