//! A DaemonSet's rolling update, node by node: the old Pod goes first (`maxUnavailable`), or last (`maxSurge`).

use api::{Object, rollout};

use super::posts::{Post, Standing};
use super::{Daemons, Reason};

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

    /// A node's old Pod and its new one.
    fn pair<'a>(&self, post: &'a Post) -> (Option<&'a Object>, Option<&'a Object>) {
        (post.live().find(|pod| !self.is_new(pod)), post.live().find(|pod| self.is_new(pod)))
    }

    pub fn roll(&mut self) {
        let old = self.posts.iter().filter(|post| self.pair(post).0.is_some()).count();
        match self.limits() {
            _ if old == 0 => {}
            _ if self.is_on_delete() => self.cluster.explain(Reason::LeftToDelete { old }),
            (0, most) => self.make_way(most, old),
            (most, _) => self.surge(most, old),
        }
    }

    fn make_way(&mut self, most: i64, old: usize) {
        let (mut unavailable, mut victims, mut healthy) = (0, Vec::new(), Vec::new());
        for post in self.posts.iter().filter(|post| post.standing == Standing::Eligible || !post.pods.is_empty()) {
            match self.pair(post) {
                (Some(old), None) if self.is_available(old) => healthy.push(old.clone()),
                (None, Some(new)) if self.is_available(new) => {}
                (old, _) => {
                    unavailable += 1;
                    victims.extend(old.cloned());
                }
            }
        }
        let spare = (most - unavailable).max(0);
        victims.extend(healthy.into_iter().take(spare as usize));
        if victims.is_empty() {
            self.cluster.explain(Reason::Held { most, busy: unavailable, old });
        }
        self.delete(&victims, |pods| Reason::Retired { most, unavailable, spare, pods });
    }

    fn surge(&mut self, most: i64, old: usize) {
        let (mut surging, mut superseded, mut nodes, mut healthy) = (0, Vec::new(), Vec::new(), Vec::new());
        for post in &self.posts {
            match self.pair(post) {
                (Some(old), Some(new)) if self.is_available(new) || !api::pod::is_ready(old) => {
                    superseded.push(old.clone())
                }
                (Some(_), Some(_)) => surging += 1,
                (Some(old), None) if post.standing == Standing::Eligible => {
                    if self.is_available(old) { &mut healthy } else { &mut nodes }.push(post.node.clone());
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
