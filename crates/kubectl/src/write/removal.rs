//! Deleting objects and waiting until they are gone, for `delete` and for `--force`.

use api::{Key, Object, Time};
use cluster::{Cascade, Cluster, DeleteOptions};

use super::DryRun;
use crate::Context;
use crate::cli::{Args, Flag};
use crate::error::{Result, fail};
use crate::task::{Progress, Wait, timed_out_on};

pub const REMOVAL_FLAGS: &[Flag] = &[
    Flag::text("cascade", "What becomes of the objects that it owns")
        .choices(&["background", "foreground", "orphan"])
        .default("background")
        .bare("background"),
    Flag::number("grace-period", "Seconds that a Pod gets to stop, in place of its own setting"),
    Flag::duration("timeout", "Stop waiting for the deletion after this long"),
];

/// Reads [`REMOVAL_FLAGS`].
#[derive(Clone, Copy)]
pub struct Removal {
    options: DeleteOptions,
    dry_run: DryRun,
    deadline: Option<Time>,
}

impl Removal {
    pub fn new(args: &Args, dry_run: DryRun, context: &mut Context) -> Result<Self> {
        let cascade = match args.text("cascade") {
            "" | "background" => Cascade::Background,
            "foreground" => Cascade::Foreground,
            "orphan" => Cascade::Orphan,
            old @ ("true" | "false") => {
                let (new, cascade) =
                    if old == "true" { ("background", Cascade::Background) } else { ("orphan", Cascade::Orphan) };
                context.complain(&format!(
                    "warning: --cascade={old} is deprecated (boolean value) and can be replaced with --cascade={new}."
                ));
                cascade
            }
            other => fail!("invalid cascade value ({other}). Must be \"background\", \"foreground\", or \"orphan\""),
        };
        let grace_period = args.number("grace-period").filter(|seconds| *seconds >= 0);
        let options = DeleteOptions { cascade, grace_period, dry_run: dry_run == DryRun::Server };
        let deadline = Some(args.duration("timeout")).filter(|it| *it != 0).map(|it| context.cluster.now() + it);
        Ok(Self { options, dry_run, deadline })
    }

    pub fn grace_period(&self) -> Option<i64> {
        self.options.grace_period
    }

    pub fn with_grace_period(mut self, seconds: Option<i64>) -> Self {
        self.options.grace_period = seconds;
        self
    }

    /// Gives the object if it is still there, terminating.
    pub fn delete(&self, key: &Key, cluster: &mut Cluster) -> Result<Option<Object>> {
        if self.dry_run != DryRun::Client {
            cluster.delete(key, self.options)?;
        }
        Ok(cluster.store().get(key).filter(|_| self.dry_run == DryRun::No).cloned())
    }

    /// `pod "web" deleted from default namespace`
    pub fn describe(&self, key: &Key) -> String {
        let force = if self.options.grace_period == Some(0) { "force " } else { "" };
        let place = if key.kind.is_namespaced() { format!(" from {} namespace", key.namespace) } else { String::new() };
        format!("{} \"{}\" {force}deleted{place}{}", key.kind.qualified(), key.name, self.dry_run.suffix())
    }

    pub fn departure(&self, mut objects: Vec<Object>) -> Departure {
        objects.reverse();
        Departure { objects, deadline: self.deadline }
    }
}

/// Deleted objects that have yet to go. A new object of the same name is not waited for.
#[derive(Clone)]
pub struct Departure {
    /// The next one is last.
    objects: Vec<Object>,
    deadline: Option<Time>,
}

impl Departure {
    /// `None` once they are all gone.
    pub fn poll(&mut self, context: &Context) -> Result<Option<Progress>> {
        let is_gone =
            |old: &mut Object| context.cluster.store().get(old.key()).is_none_or(|now| now.uid() != old.uid());
        while self.objects.pop_if(is_gone).is_some() {}
        let Some(next) = self.objects.last() else { return Ok(None) };
        Progress::until(self.deadline, context, &timed_out_on(next.key())).map(Some)
    }

    pub fn waiting_for(&self) -> Wait {
        self.objects.last().map_or(Wait::Input, |object| Wait::Deletion { object: object.key().clone() })
    }
}
