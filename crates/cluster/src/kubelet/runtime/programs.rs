//! The programs that a container's shell can run, beyond its own utilities.

use shell::{Io, Poll, path};

use super::serving::{Listener, Site};
use super::{Address, Container, Purpose};
use crate::{CLIENTS, Client, Cluster, Origin};

const FOR_EVER: Poll = Poll::Wait { until: None };
const NOT_FOUND: i32 = 127;
const TERMINATED: i32 = 143;

#[derive(Clone)]
pub(super) enum Program {
    /// Starts the image's server.
    StartServer(Vec<String>),
    Server,
    Httpd(Vec<String>),
    Netcat(Vec<String>),
    /// Holds a port open.
    Listening(i64),
    /// A probe's or a hook's program that is not simulated, such as `pg_isready`. It succeeds.
    Assumed,
    /// `nginx -s quit`
    StopServer,
    /// Prints this on standard error, and exits with this status.
    Remark(String, i32),
    Client(Client),
}

impl Program {
    pub fn find(container: &Container, purpose: Purpose, argv: &[String]) -> Option<Self> {
        let (name, arguments) = (path::name(argv.first()?), argv[1..].to_vec());
        let known = |name: &str| container.plan.image.programs.iter().any(|program| program == name);
        match name {
            "httpd" => Some(Self::Httpd(arguments)),
            "nc" if has_flag(&arguments, 'l') => Some(Self::Netcat(arguments)),
            _ if CLIENTS.contains(&name) => Client::new(argv).map(Self::Client),
            _ if known(name) => Some(match option(&arguments, 's') {
                Some("quit" | "stop") => Self::StopServer,
                _ if arguments == ["-v"] => {
                    Self::Remark(container.with_tag(&format!("{name} version: {name}/{{tag}}\n")), 0)
                }
                _ if purpose != Purpose::Main || has_flag(&arguments, 't') => Self::Assumed,
                _ => Self::StartServer(argv.to_vec()),
            }),
            _ if known("*") && is_installation(name, &arguments) => {
                Some(Self::Remark(format!("[simulator] {name} is not simulated, and installs nothing\n"), 0))
            }
            _ if known("*") && purpose == Purpose::Main => Some(Self::StartServer(argv.to_vec())),
            _ if known("*") && purpose == Purpose::Handler => Some(Self::Assumed),
            _ => None,
        }
    }

    /// What becomes of a command whose own program does not exist, so that there is no shell to complain.
    pub fn missing(name: &str, purpose: Purpose) -> Self {
        let message = match purpose {
            Purpose::Main | Purpose::Handler => format!("env: can't execute '{name}': No such file or directory\n"),
            Purpose::Exec | Purpose::Prompt => format!("exec: {name:?}: executable file not found in $PATH\n"),
        };
        Self::Remark(message, NOT_FOUND)
    }

    /// Whether its result depends on more than its own Pod, so that a probe which runs it has to keep running.
    pub fn reaches_out(&self) -> bool {
        matches!(self, Self::Client(_))
    }

    pub fn poll(&mut self, cluster: &mut Cluster, at: &Address, io: &mut Io) -> Poll {
        match self {
            Self::StartServer(argv) => {
                start_server(cluster, at, argv, io);
                *self = Self::Server;
                self.poll(cluster, at, io)
            }
            Self::Server => {
                let server = cluster.kubelets.runtime.container(at).and_then(|container| container.server.as_ref());
                server.and_then(|server| server.status).map_or(FOR_EVER, Poll::Exit)
            }
            Self::Httpd(arguments) => {
                let site = Site::Folder(path::resolve(io.cwd(), option(arguments, 'h').unwrap_or(".")));
                let (port, stays) = (option(arguments, 'p').unwrap_or("80").to_owned(), has_flag(arguments, 'f'));
                let poll = self.listen(cluster, at, io, ("httpd", &port), site);
                if stays || poll != FOR_EVER { poll } else { Poll::Exit(0) }
            }
            Self::Netcat(arguments) => {
                let Some(input) = io.stdin() else { return FOR_EVER };
                let port = option(arguments, 'p').or(arguments.last().map(String::as_str)).unwrap_or_default();
                let (port, site) = (port.to_owned(), Site::Raw(reply(arguments, &input)));
                self.listen(cluster, at, io, ("nc", &port), site)
            }
            Self::Client(client) => {
                let Some(sandbox) = cluster.kubelets.runtime.sandbox(&at.sandbox) else { return Poll::Exit(1) };
                let origin = Origin { namespace: sandbox.pod.namespace.clone(), ip: Some(sandbox.ip.clone()) };
                client.poll(cluster, &origin, io)
            }
            Self::Listening(_) => FOR_EVER,
            Self::Remark(text, status) => {
                io.err(text);
                Poll::Exit(*status)
            }
            Self::Assumed => Poll::Exit(0),
            Self::StopServer => {
                cluster.terminate_server(at);
                Poll::Exit(0)
            }
        }
    }

    pub fn kill(self, cluster: &mut Cluster, at: &Address) {
        match self {
            Self::Server => cluster.end_server(at, TERMINATED),
            Self::Listening(port) => cluster.alter(at, |it| it.listeners.retain(|listener| listener.port != port)),
            _ => {}
        }
    }

    fn listen(&mut self, cluster: &mut Cluster, at: &Address, io: &mut Io, command: (&str, &str), site: Site) -> Poll {
        let (name, address) = command;
        let port = address.rsplit(':').next().and_then(|port| port.parse::<u16>().ok()).map(i64::from);
        let error = match port {
            None => format!("bad port '{address}'"),
            Some(port) if cluster.kubelets.runtime.accepts(&at.sandbox, port) => "bind: Address already in use".into(),
            Some(port) => {
                cluster.alter(at, |container| container.listeners.push(Listener { port, site }));
                *self = Self::Listening(port);
                return FOR_EVER;
            }
        };
        io.err(&format!("{name}: {error}\n"));
        Poll::Exit(1)
    }
}

/// A script often installs packages before it starts its server, and must get past that.
fn is_installation(name: &str, arguments: &[String]) -> bool {
    let installs = arguments.first().is_some_and(|verb| verb == "install" || verb == "ci");
    installs || ["apk", "apt", "apt-get", "dnf", "yum"].contains(&name)
}

fn start_server(cluster: &mut Cluster, at: &Address, argv: &[String], io: &mut Io) {
    if let Some(plan) = cluster.kubelets.runtime.container(at).map(|it| &it.plan).filter(|it| it.image.name.is_empty())
    {
        let stand_in = if plan.is_task { "a task that succeeds" } else { "a healthy server" };
        io.out(&format!("[simulator] {} is not simulated, and runs as {stand_in}\n", argv[0]));
    }
    cluster.start_server(at, argv);
    cluster.advance_server(at);
}

/// What `nc -l` sends: its input, or the response that is written out in the command of its `-e`.
fn reply(arguments: &[String], input: &[u8]) -> String {
    let scripted = arguments.iter().find_map(|word| Some(&word[word.find("HTTP/")?..]));
    let unescape = |text: &str| text.trim_end_matches(['"', '\'']).replace("\\r", "\r").replace("\\n", "\n");
    scripted.map_or_else(|| String::from_utf8_lossy(input).into_owned(), unescape)
}

fn short_flags(word: &str) -> &str {
    word.strip_prefix('-').filter(|flags| !flags.starts_with('-')).unwrap_or_default()
}

fn has_flag(arguments: &[String], flag: char) -> bool {
    arguments.iter().any(|word| short_flags(word).contains(flag))
}

/// The value of `-p 80`, `-p80` or `-lp 80`.
fn option(arguments: &[String], flag: char) -> Option<&str> {
    let at = arguments.iter().position(|word| short_flags(word).contains(flag))?;
    let (_, attached) = arguments[at].split_once(flag)?;
    if attached.is_empty() { arguments.get(at + 1).map(String::as_str) } else { Some(attached) }
}
