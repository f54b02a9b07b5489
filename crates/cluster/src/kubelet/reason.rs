//! What the kubelet can say of a step. Times are in seconds.

use api::{Text, messages};

messages! {
    pub enum Reason in "kubelet" {
        NoRoom { node: Text, resource: Text, requested: String, used: String, capacity: String },
        Misplaced { node: Text, why: &'static str },
        MountFailed { volume: Text, error: String, retry: f64 },
        Mounted,
        VolumeRefreshed { volume: Text },

        Pull { container: Text, image: Text, node: Text },
        PullAlways { container: Text, image: Text },
        Cached { container: Text, image: Text, node: Text, policy: Text },
        PullFailed { image: Text, error: String, back_off: i64, retry: i64 },
        PullBackOff { image: Text, back_off: i64, waited: i64 },
        CannotCreate { container: Text, reason: &'static str, error: Text, retry: i64 },

        StartedInit { container: Text },
        Started { container: Text, probed: bool },
        Restarted { container: Text, restarts: i64 },
        PostStartDone { container: Text },
        HookFailed { container: Text, hook: &'static str, error: String },
        ImageChanged { container: Text, old: Text, new: Text },

        InitDone { container: Text },
        OutOfMemory { container: Text, limit: Text },
        Exited { container: Text, code: i64, policy: Text },
        Finished { container: Text, code: i64, policy: Text },
        CrashBackOff { container: Text, restarts: i64, back_off: i64, retry: i64, left: i64 },

        StartupPassed { container: Text, seconds: i64 },
        Ready { container: Text, threshold: i64 },
        ProbeFailed { container: Text, probe: &'static str, error: String, failures: i64, threshold: i64 },
        Unready { container: Text, error: String, threshold: i64, period: i64 },
        StillUnready { container: Text, error: String, period: i64 },
        ProbeKills { container: Text, probe: &'static str, error: String, threshold: i64, period: i64, budget: i64 },
        ProbeBroken { container: Text, probe: &'static str, error: String },
        GateClosed { gate: Text },

        Deleted { grace: i64 },
        Vanished { grace: i64 },
        DeadlineExceeded { seconds: i64 },
        PreStop { container: Text, grace: i64 },
        Sigterm { container: Text, grace: i64, used: i64, left: i64 },
        Sigkill { container: Text, grace: i64 },
        Stopped { container: Text, code: i64 },
        Concluded { phase: &'static str },
        Removed,
        HeldByFinalizers { finalizers: api::Value },

        Reported,
        CutOff { node: Text },
    }
}
