//! A DaemonSet's rolling update, node by node: the old Pod goes first (`maxUnavailable`), or last (`maxSurge`).

use api::{pod, rollout};

use super::posts::{Daemon, Post, Standing};
use super::{Daemons, Reason};

/// A node's old Pod and its new one.
fn pair(post: &Post) -> (Option<&Daemon>, Option<&Daemon>) {
    (post.live().find(|daemon| !daemon.is_new), post.live().find(|daemon| daemon.is_new))
}

impl Daemons<'_> {
    /// `maxSurge` and `maxUnavailable` in nodes. Both percentages round up.
    pub fn limits(&self) -> (i64, i64) {
        let (limits, nodes) = (&self.set.spec()["updateStrategy"]["rollingUpdate"], self.eligible().count() as i64);
        let [surge, unavailable] =
            ["maxSurge", "maxUnavailable"].map(|limit| rollout::scaled_up(&limits[limit], nodes));
        (surge, unavailable.max((surge == 0).into()))
    }

    pub fn is_on_delete(&self) -> bool {
        self.set.spec()["updateStrategy"]["type"] == "OnDelete"
    }

    pub fn roll(&mut self) {
        let old = self.posts.iter().filter(|post| pair(post).0.is_some()).count();
        match self.limits() {
            _ if old == 0 => {}
            _ if self.is_on_delete() => self.cluster.explain(Reason::LeftToDelete { old }),
            (0, most) => self.make_way(most, old),
            (most, _) => self.surge(most, old),
        }
    }

    fn make_way(&mut self, most: i64, old: usize) {
        let (mut unavailable, mut victims, mut healthy) = (0, Vec::new(), Vec::new());
        for post in self.posts.iter().filter(|post| post.standing == Standing::Eligible || !post.daemons.is_empty()) {
            match pair(post) {
                (Some(old), None) if old.is_available => healthy.push(&old.pod),
                (None, Some(new)) if new.is_available => {}
                (old, _) => {
                    unavailable += 1;
                    victims.extend(old.map(|old| old.pod.clone()));
                }
            }
        }
        let spare = (most - unavailable).max(0);
        victims.extend(healthy.into_iter().take(spare as usize).cloned());
        if victims.is_empty() {
            self.cluster.explain(Reason::Held { most, busy: unavailable, old });
        }
        self.delete(&victims, |pods| Reason::Retired { most, unavailable, spare, pods });
    }

    fn surge(&mut self, most: i64, old: usize) {
        let (mut surging, mut superseded, mut nodes, mut healthy) = (0, Vec::new(), Vec::new(), Vec::new());
        for post in &self.posts {
            match pair(post) {
                (Some(old), Some(new)) if new.is_available || !pod::is_ready(&old.pod) => {
                    superseded.push(old.pod.clone())
                }
                (Some(_), Some(_)) => surging += 1,
                (Some(old), None) if post.standing == Standing::Eligible => {
                    if old.is_available { &mut healthy } else { &mut nodes }.push(post.node.clone());
                }
                _ => {}
            }
        }
        let spare = (most - surging).max(0);
        nodes.extend(healthy.into_iter().take(spare as usize));
        if nodes.is_empty() && superseded.is_empty() {
            self.cluster.explain(Reason::Held { most, busy: surging, old });
        }
        self.delete(&superseded, |pods| Reason::Superseded { pods });
        self.create(nodes, |nodes| Reason::Surged { most, surging, spare, nodes });
    }
}
