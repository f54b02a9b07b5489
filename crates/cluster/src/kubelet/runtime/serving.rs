//! How a Pod answers on its ports, right now.

use api::Text;
use shell::path;

use super::{Container, Runtime, Sandbox};
use crate::Cluster;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Listener {
    pub port: i64,
    pub site: Site,
}

/// What is behind a port.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Site {
    /// The image's own server.
    Server,
    /// `httpd`, serving this folder.
    Folder(String),
    /// `nc -l`, with the text that it sends.
    Raw(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    pub status: u16,
    pub body: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unanswered {
    /// Nothing listens on the port.
    Refused,
    /// The client waits until it gives up.
    Hangs,
}

impl Response {
    fn plain(status: u16) -> Self {
        let body = match status {
            200 => "ok\n",
            403 => "403 Forbidden\n",
            404 => "404 Not Found\n",
            503 => "503 Service Unavailable\n",
            _ => "",
        };
        Self { status, body: body.into() }
    }

    fn ok(body: String) -> Self {
        Self { status: 200, body }
    }

    /// Reads a response that a script wrote by hand.
    fn parse(text: &str) -> Option<Self> {
        let status = text.strip_prefix("HTTP/")?.split_whitespace().nth(1)?.parse().ok()?;
        let body = text.split_once("\r\n\r\n").or(text.split_once("\n\n")).map_or("", |(_, body)| body);
        Some(Self { status, body: body.into() })
    }
}

impl Sandbox {
    fn listener(&self, port: i64) -> Option<(&Container, &Site)> {
        self.running().find_map(|container| {
            container.listeners.iter().find(|listener| listener.port == port).map(|it| (container, &it.site))
        })
    }
}

impl Runtime {
    /// The kernel accepts a connection even for a process that hangs.
    pub fn accepts(&self, uid: &Text, port: i64) -> bool {
        self.sandbox(uid).and_then(|sandbox| sandbox.listener(port)).is_some()
    }

    pub fn answer(&self, uid: &Text, port: i64, target: &str) -> Result<Response, Unanswered> {
        let sandbox = self.sandbox(uid).ok_or(Unanswered::Refused)?;
        let (container, site) = sandbox.listener(port).ok_or(Unanswered::Refused)?;
        let path = path::resolve("/", target.split(['?', '#']).next().unwrap_or_default());
        match site {
            _ if container.hung => Err(Unanswered::Hangs),
            Site::Server => Ok(self.answer_as_server(sandbox, container, &path)),
            Site::Folder(folder) => Ok(self.page(container, folder, &path).map_or(Response::plain(404), Response::ok)),
            Site::Raw(text) => Response::parse(text).ok_or(Unanswered::Hangs),
        }
    }

    fn answer_as_server(&self, sandbox: &Sandbox, container: &Container, path: &str) -> Response {
        let image = &container.plan.image;
        let is_warm = container.server.as_ref().is_some_and(|server| server.is_warm);
        match image.paths.iter().find(|route| route.path == path) {
            route if !is_warm && !route.is_some_and(|route| route.while_cold) => Response::plain(503),
            Some(route) if !route.needs_file.is_empty() && self.read(container, &route.needs_file).is_none() => {
                Response::plain(503)
            }
            Some(route) => {
                let body = container.with_tag(&route.body).replace("{pod}", &sandbox.hostname);
                Response { status: route.status, body }
            }
            None if image.web_root.is_empty() => Response::plain(image.other_paths),
            None => match self.page(container, &image.web_root, path) {
                Some(body) => Response::ok(body),
                None => Response::plain(if path == "/" { 403 } else { image.other_paths }),
            },
        }
    }

    fn page(&self, container: &Container, folder: &str, path: &str) -> Option<String> {
        let file = [folder.trim_end_matches('/'), path].concat();
        self.read(container, &path::join(&file, "index.html")).or_else(|| self.read(container, &file))
    }
}

impl Cluster {
    /// What the Pod with this UID answers to `GET target`, whether or not its node can be reached.
    pub(crate) fn request(&self, uid: &Text, port: i64, target: &str) -> Result<Response, Unanswered> {
        self.kubelets.runtime.answer(uid, port, target)
    }
}
