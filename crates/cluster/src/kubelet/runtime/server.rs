//! The server that an image describes, run without a shell: a short list of things that will happen to it.

use api::{Order, Quantity, SECOND, Time};
use shell::FileSystem;

use super::serving::{Listener, Site};
use super::{Address, Container};
use crate::Cluster;
use crate::kubelet::images::{Image, Reference};

pub(super) const MEBIBYTE: i64 = 1 << 20;
const MINUTE: i64 = 60 * SECOND;

/// How long a program that is not simulated takes where it is expected to end.
const TASK_TIME: i64 = 2 * SECOND;

#[derive(Clone, Copy, PartialEq)]
enum Milestone {
    Listen,
    Warm,
    Hang,
    OutOfMemory,
    /// The ending that the image describes.
    End,
    Finish,
}

#[derive(Clone)]
pub(super) struct Server {
    since: Time,
    /// The next one last.
    ahead: Vec<(Time, Milestone)>,
    /// Bytes, before any leak.
    memory: i64,
    is_pid_one: bool,
    pub is_warm: bool,
    /// Set when a server that a shell started has ended.
    pub status: Option<i32>,
}

impl Server {
    fn new(container: &Container, argv: &[String], now: Time) -> Self {
        let (plan, image) = (&container.plan, &*container.plan.image);
        let after = |seconds: u32| now.plus_seconds(seconds.into());
        let memory = i64::from(image.memory_mi) * MEBIBYTE + allocation(argv);
        let (room, leak) = (plan.memory_limit.saturating_sub(memory), leak_per_minute(image));
        let out_of_memory = match room {
            ..0 => Some(now + SECOND),
            _ => room.saturating_mul(MINUTE).checked_div(leak).map(|wait| now + wait),
        };
        let finishes = plan.is_task && !argv.is_empty() && image.name.is_empty();
        let milestones = [
            (out_of_memory, Milestone::OutOfMemory),
            (image.exit.as_ref().map(|exit| after(exit.after_seconds)), Milestone::End),
            (finishes.then_some(now + TASK_TIME), Milestone::Finish),
            (image.hang_after_seconds.map(after), Milestone::Hang),
            (Some(after(image.start_seconds.saturating_add(image.warm_seconds))), Milestone::Warm),
            (Some(after(image.start_seconds)), Milestone::Listen),
        ];
        let mut ahead: Vec<_> = milestones.into_iter().filter_map(|(time, what)| Some((time?, what))).collect();
        ahead.order_by_key(|(time, _)| std::cmp::Reverse(*time));
        Self { since: now, ahead, memory, is_pid_one: argv.is_empty(), is_warm: false, status: None }
    }

    pub fn next_milestone(&self) -> Option<Time> {
        self.ahead.last().map(|(time, _)| *time)
    }

    pub fn memory(&self, image: &Image, now: Time) -> i64 {
        self.memory.saturating_add(leak_per_minute(image).saturating_mul(now - self.since) / MINUTE)
    }
}

fn leak_per_minute(image: &Image) -> i64 {
    i64::from(image.leak_mi_per_minute) * MEBIBYTE
}

/// The bytes that `stress --vm-bytes 250M` takes, which is how tutorials show a memory limit at work.
fn allocation(argv: &[String]) -> i64 {
    let amount = argv.iter().skip_while(|word| *word != "--vm-bytes").nth(1);
    let binary = amount.map(|amount| format!("{}i", amount.to_uppercase()));
    binary.and_then(|amount| Quantity::parse(&amount).ok()).map_or(0, |bytes| bytes.whole().clamp(0, 1 << 50))
}

impl Container {
    /// Fills in `{tag}`.
    pub(super) fn with_tag(&self, text: &str) -> String {
        text.replace("{tag}", Reference::new(self.plan.spec["image"].str()).tag)
    }

    fn say(&mut self, lines: &[String], now: Time) {
        for line in lines {
            let line = self.with_tag(line) + "\n";
            self.log.write(now, &line);
        }
    }

    fn open_ports(&mut self) {
        let declared = self.plan.spec["ports"].items().iter().map(|port| port["containerPort"].int());
        let own = self.plan.image.ports.iter().map(|port| i64::from(*port));
        let ports = own.chain(declared.filter(|_| self.plan.image.ports.is_empty()));
        self.listeners.extend(ports.map(|port| Listener { port, site: Site::Server }));
    }

    fn close_ports(&mut self) {
        self.listeners.retain(|listener| listener.site != Site::Server);
    }
}

impl Cluster {
    /// `argv` is the command that started it, if one did.
    pub(super) fn start_server(&mut self, at: &Address, argv: &[String]) {
        let Some(container) = self.kubelets.runtime.container_mut(at) else { return };
        let image = container.plan.image.clone();
        container.server = Some(Server::new(container, argv, self.now));
        container.say(&image.log, self.now);
        let unset = image.needs_env.iter().find(|name| container.plan.env.get(name).is_none_or(|it| it.is_empty()));
        if let Some(name) = unset {
            return self.fail_server(at, &format!("{name} is not set"));
        }
        let absent = |path: &&String| self.open_disk(at).is_none_or(|disk| disk.entry(path).is_err());
        if let Some(path) = image.needs_files.iter().find(absent) {
            self.fail_server(at, &format!("open {path}: no such file or directory"));
        }
    }

    pub(super) fn advance_server(&mut self, at: &Address) {
        let is_due = |container: &Container, now| container.next_milestone().is_some_and(|time| time <= now);
        while self.kubelets.runtime.container(at).is_some_and(|container| is_due(container, self.now)) {
            self.pass_milestone(at);
        }
    }

    fn pass_milestone(&mut self, at: &Address) -> Option<()> {
        let container = self.kubelets.runtime.container_mut(at)?;
        let (image, server) = (container.plan.image.clone(), container.server.as_mut()?);
        match server.ahead.pop()?.1 {
            _ if container.hung => {}
            Milestone::Listen => container.open_ports(),
            Milestone::Warm => {
                server.is_warm = true;
                self.finish_warming(at, &image);
            }
            Milestone::Hang => self.alter(at, |container| container.hung = true),
            Milestone::OutOfMemory => self.kill_for_memory(at),
            Milestone::End => {
                let ending = image.exit.as_ref()?;
                container.say(&ending.log, self.now);
                self.end_server(at, ending.code.into());
            }
            Milestone::Finish => self.end_server(at, 0),
        }
        Some(())
    }

    fn finish_warming(&mut self, at: &Address, image: &Image) -> Option<()> {
        if !image.ready_file.is_empty() {
            let mut disk = self.open_disk(at)?;
            if let Err(error) = disk.write(&image.ready_file, b"") {
                self.fail_server(at, &format!("open {}: {}", image.ready_file, error.to_string().to_lowercase()));
                return None;
            }
            self.save_disk(at, &mut disk);
        }
        if !image.warm_log.is_empty() {
            self.kubelets.runtime.container_mut(at)?.say(&image.warm_log, self.now);
        }
        Some(())
    }

    pub(super) fn terminate_server(&mut self, at: &Address) {
        let now = self.now;
        self.alter(at, |container| {
            let image = container.plan.image.clone();
            let Some(server) = container.server.as_mut().filter(|_| !image.ignores_sigterm) else { return };
            server.ahead = vec![(now.plus_seconds(image.stop_seconds.into()), Milestone::Finish)];
            container.close_ports();
            container.say(&image.stop_log, now);
        });
    }

    fn fail_server(&mut self, at: &Address, error: &str) {
        let now = self.now;
        self.alter(at, |container| container.log.write(now, &format!("fatal: {error}\n")));
        self.end_server(at, 1);
    }

    pub(super) fn end_server(&mut self, at: &Address, code: i32) {
        let server = self.kubelets.runtime.container(at).and_then(|container| container.server.as_ref());
        if server.is_some_and(|server| server.is_pid_one) {
            return self.end_container(at, code);
        }
        self.alter(at, |container| {
            container.close_ports();
            if let Some(server) = &mut container.server {
                server.ahead.clear();
                server.status = Some(code);
            }
        });
    }
}
