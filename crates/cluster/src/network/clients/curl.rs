//! `curl`. It shows no progress meter.

use lexopt::{Arg, Parser, ValueExt};
use shell::Io;

use super::{Ending, Exchange, Loss, Origin, Outcome, Url, milliseconds, not_simulated, save, status_line};
use crate::{Cluster, Response};

#[derive(Default)]
struct Options {
    url: Option<String>,
    output: Option<String>,
    write_out: String,
    timeout: Option<f64>,
    silent: bool,
    show_error: bool,
    fail: bool,
    headers: bool,
    head_only: bool,
}

fn options(parser: &mut Parser) -> Result<Options, lexopt::Error> {
    use Arg::{Long, Short, Value};
    let mut options = Options::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('s') | Long("silent") => options.silent = true,
            Short('S') | Long("show-error") => options.show_error = true,
            Short('f') | Long("fail") => options.fail = true,
            Short('i') | Long("include") => options.headers = true,
            Short('I') | Long("head") => (options.headers, options.head_only) = (true, true),
            Short('o') | Long("output") => options.output = Some(parser.value()?.string()?),
            Short('w') | Long("write-out") => options.write_out = parser.value()?.string()?,
            Short('m') | Long("max-time" | "connect-timeout") => options.timeout = Some(parser.value()?.parse()?),
            Short('L' | 'k' | '4') | Long("location" | "insecure" | "no-progress-meter") => {}
            Short('H' | 'A' | 'X' | 'd') | Long("header" | "user-agent" | "request" | "data") => drop(parser.value()?),
            Value(url) if options.url.is_none() => options.url = Some(url.string()?),
            other => return Err(not_simulated(other)),
        }
    }
    Ok(options)
}

pub(super) fn run(parser: &mut Parser, cluster: &mut Cluster, origin: &Origin, io: &mut Io) -> Outcome {
    let options = options(parser)?;
    let Exchange { url: Url { host, port, .. }, reached } = Exchange::new(options.url.clone(), cluster, origin)?;
    let (ip, result) = reached.unzip();
    let code = result.iter().flatten().map(|response| response.status).next().unwrap_or(0);
    let after = if result == Some(Err(Loss::Timeout)) { milliseconds(options.timeout) } else { 0 };
    let (status, error) = match result {
        None => (6, format!("Could not resolve host: {host}")),
        Some(Err(Loss::Timeout)) => (28, format!("Connection timed out after {after} milliseconds")),
        Some(Err(_)) => (7, format!("Failed to connect to {host} port {port} after 0 ms: Could not connect to server")),
        Some(Ok(_)) if options.fail && code >= 400 => (22, format!("The requested URL returned error: {code}")),
        Some(Ok(response)) => {
            save(io, options.output.as_deref().unwrap_or("-"), &text(&response, &options))?;
            (0, String::new())
        }
    };
    let (code, ip) = (format!("{code:03}"), ip.unwrap_or_default());
    let fields =
        [("%{http_code}", &*code), ("%{response_code}", &code), ("%{remote_ip}", &ip), ("\\n", "\n"), ("\\t", "\t")];
    io.out(&fields.iter().fold(options.write_out.clone(), |text, (field, value)| text.replace(field, value)));
    let is_shown = status != 0 && (!options.silent || options.show_error);
    Ok(Ending { after, error: if is_shown { format!("curl: ({status}) {error}\n") } else { String::new() }, status })
}

fn text(response: &Response, options: &Options) -> String {
    let head = || format!("{}\r\nContent-Length: {}\r\n\r\n", status_line(response), response.body.len());
    options.headers.then(head).unwrap_or_default() + if options.head_only { "" } else { &response.body }
}
