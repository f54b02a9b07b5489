//! `wget`, as busybox has it.

use lexopt::{Arg, Parser, ValueExt};
use shell::Io;

use super::{Ending, Exchange, Loss, Origin, Outcome, milliseconds, not_simulated, save, status_line};
use crate::Cluster;

#[derive(Default)]
struct Options {
    url: Option<String>,
    output: Option<String>,
    timeout: Option<f64>,
    quiet: bool,
    headers: bool,
    spider: bool,
}

fn options(parser: &mut Parser) -> Result<Options, lexopt::Error> {
    use Arg::{Long, Short, Value};
    let mut options = Options::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('q') | Long("quiet" | "no-verbose") => options.quiet = true,
            Short('S') | Long("server-response") => options.headers = true,
            Long("spider") => options.spider = true,
            Short('O') | Long("output-document") => options.output = Some(parser.value()?.string()?),
            Short('T') | Long("timeout") => options.timeout = Some(parser.value()?.parse()?),
            Short('t' | 'U') | Long("tries" | "header" | "user-agent" | "post-data") => drop(parser.value()?),
            Value(url) if options.url.is_none() => options.url = Some(url.string()?),
            other => return Err(not_simulated(other)),
        }
    }
    Ok(options)
}

pub(super) fn run(parser: &mut Parser, cluster: &mut Cluster, origin: &Origin, io: &mut Io) -> Outcome {
    let options = options(parser)?;
    let Exchange { url, reached } = Exchange::new(options.url.clone(), cluster, origin)?;
    let failure = |after, error: String| Ok(Ending { after, error: format!("wget: {error}\n"), status: 1 });
    let authority = if url.port == 80 { url.host.to_string() } else { format!("{}:{}", url.host, url.port) };
    let Some((ip, result)) = reached else { return failure(0, format!("bad address '{authority}'")) };
    let note = |io: &mut Io, line: String| io.err(if options.quiet { "" } else { &line });
    note(io, format!("Connecting to {authority} ({ip}:{})\n", url.port));
    let response = match result {
        Ok(response) => response,
        Err(Loss::Timeout) => return failure(milliseconds(options.timeout), "download timed out".into()),
        Err(_) => return failure(0, format!("can't connect to remote host ({ip}): Connection refused")),
    };
    if options.headers {
        io.err(&format!("  {}\n  Content-Length: {}\n  \n", status_line(&response), response.body.len()));
    }
    let name = url.target.rsplit('/').next().filter(|name| !name.is_empty()).unwrap_or("index.html");
    match options.output.as_deref().unwrap_or(name) {
        _ if response.status >= 400 => return failure(0, format!("server returned error: {}", status_line(&response))),
        _ if options.spider => note(io, "remote file exists\n".into()),
        "-" => {
            note(io, "writing to stdout\n".into());
            io.out(&response.body);
            note(io, "written to stdout\n".into());
        }
        file => {
            note(io, format!("saving to '{file}'\n"));
            save(io, file, &response.body)?;
            note(io, format!("'{file}' saved\n"));
        }
    }
    Ok(Ending::default())
}
