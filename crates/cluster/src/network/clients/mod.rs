//! `curl`, `wget` and `nslookup`, for the terminal and for containers. Every request is answered as a GET.

mod curl;
mod nslookup;
mod wget;

use std::rc::Rc;

use api::{Text, Time};
use shell::{Io, Poll};

use super::{Loss, Origin};
use crate::{Cluster, Response, TICK};

pub const CLIENTS: [&str; 3] = ["curl", "nslookup", "wget"];

/// Linux gives up on a connection that gets no answer after about this many seconds.
const CONNECT_TIMEOUT: f64 = 130.0;

#[derive(Clone)]
pub struct Client(State);

#[derive(Clone)]
enum State {
    New(Rc<[String]>),
    Ending(Time, Ending),
}

/// How a client ends, and after how many milliseconds.
#[derive(Clone, Default)]
struct Ending {
    after: i64,
    error: String,
    status: i32,
}

impl Client {
    pub fn new(argv: &[String]) -> Option<Self> {
        CLIENTS.contains(&shell::path::name(argv.first()?)).then(|| Self(State::New(argv.into())))
    }

    pub fn poll(&mut self, cluster: &mut Cluster, origin: &Origin, io: &mut Io) -> Poll {
        if let State::New(argv) = &self.0 {
            let (name, mut parser) = (shell::path::name(&argv[0]), lexopt::Parser::from_args(&argv[1..]));
            let run = match name {
                "curl" => curl::run,
                "wget" => wget::run,
                _ => nslookup::run,
            };
            let refusal = |error| Ending { after: 0, error: format!("{name}: {error}\n"), status: 2 };
            let ending = run(&mut parser, cluster, origin, io).unwrap_or_else(refusal);
            // In a Pod a request takes a tick, so that a loop with no sleep in it makes ten a second.
            let after = ending.after.max(if origin.ip.is_some() { TICK } else { 0 });
            self.0 = State::Ending(cluster.now + after, ending);
        }
        match &self.0 {
            State::Ending(time, ending) if *time <= cluster.now => {
                io.err(&ending.error);
                Poll::Exit(ending.status)
            }
            State::Ending(time, _) => Poll::Wait { until: Some(time.0) },
            State::New(_) => Poll::Wait { until: None },
        }
    }
}

type Outcome = Result<Ending, lexopt::Error>;

fn not_simulated(flag: lexopt::Arg) -> lexopt::Error {
    match flag {
        lexopt::Arg::Short(letter) => format!("the option -{letter} is not simulated"),
        lexopt::Arg::Long(name) => format!("the option --{name} is not simulated"),
        lexopt::Arg::Value(_) => "more than one address is not simulated".into(),
    }
    .into()
}

struct Url {
    host: Text,
    port: i64,
    target: String,
}

/// A request, and what came of it.
struct Exchange {
    url: Url,
    /// `None` if the host has no address.
    reached: Option<(Text, Result<Response, Loss>)>,
}

impl Exchange {
    fn new(url: Option<String>, cluster: &mut Cluster, origin: &Origin) -> Result<Self, lexopt::Error> {
        let url = url.ok_or("no URL specified")?;
        let (scheme, rest) = url.split_once("://").unwrap_or(("http", &url));
        if scheme != "http" {
            return Err(format!("{scheme} is not simulated; the lab speaks plain http, inside the cluster only").into());
        }
        let (authority, target) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        let (host, port) = authority.split_once(':').unwrap_or((authority, "80"));
        let port = port.parse::<u16>().map_err(|_| format!("bad port '{port}'"))?.into();
        let url = Url { host: host.into(), port, target: format!("/{}", target.trim_start_matches('/')) };
        let reached = cluster.resolve(host, origin).map(|ip| (ip.clone(), cluster.send(&ip, port, &url.target)));
        Ok(Self { url, reached })
    }
}

fn status_line(response: &Response) -> String {
    let phrase = match response.status {
        200 => "OK",
        400 => "Bad Request",
        401 => "Unauthorized",
        403 => "Forbidden",
        404 => "Not Found",
        500 => "Internal Server Error",
        502 => "Bad Gateway",
        503 => "Service Unavailable",
        _ => "",
    };
    format!("HTTP/1.1 {} {phrase}", response.status)
}

fn milliseconds(seconds: Option<f64>) -> i64 {
    (seconds.filter(|seconds| *seconds > 0.0).map_or(CONNECT_TIMEOUT, |it| it.min(CONNECT_TIMEOUT)) * 1000.0) as i64
}

/// `-` is standard output.
fn save(io: &mut Io, file: &str, text: &str) -> Result<(), lexopt::Error> {
    match file {
        "-" | "/dev/stdout" => io.out(text),
        "/dev/null" => {}
        _ => io.write(file, text.as_bytes()).map_err(|error| format!("can't open '{file}': {error}"))?,
    }
    Ok(())
}
