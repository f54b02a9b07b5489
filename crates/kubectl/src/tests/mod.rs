//! What no transcript can show: hints, refusals, help, completion and the page's editor.

mod command_line;
mod editing;
mod manifests;

use api::Hint;
use cluster::{Cluster, Setup, TICK};
use shell::{Files, Io, Poll, Process};

use crate::{Config, Context, Editor, Kubectl};

struct Desk {
    cluster: Cluster,
    config: Config,
    files: Files,
    hints: Vec<Hint>,
    editor: Editor,
}

fn words(line: &str) -> Vec<String> {
    ["kubectl"].into_iter().chain(line.split(' ')).map(str::to_owned).collect()
}

impl Desk {
    /// A default cluster with a Deployment, `web`, of no Pods.
    fn new() -> Self {
        let (cluster, editor) = (Cluster::new(&Setup::default()), Editor::Idle);
        let mut desk =
            Self { cluster, config: Config::default(), files: Files::with_home("/"), hints: Vec::new(), editor };
        desk.run("create deployment web --image=nginx --replicas=0");
        desk
    }

    /// What the command prints in one poll, and `…` if it then waits. A tick passes afterwards.
    fn poll(&mut self, kubectl: &mut Kubectl) -> String {
        let mut process = Process::default();
        let Self { cluster, config, files, hints, editor } = self;
        let poll = kubectl.poll(&mut Context {
            cluster,
            config,
            io: Io::new(&mut process, files),
            hints,
            editor,
            descriptions: None,
        });
        cluster.run_until(cluster.now() + TICK);
        process.printed() + if matches!(poll, Poll::Wait { .. }) { "…" } else { "" }
    }

    fn run(&mut self, line: &str) -> String {
        let mut kubectl = Kubectl::new(&words(line));
        let printed = self.poll(&mut kubectl);
        kubectl.cancel(&mut self.cluster, &mut self.editor);
        printed
    }

    /// `hint.Tab web.yaml:3:1`, a line for each.
    fn take_hints(&mut self) -> String {
        let line = |hint: Hint| {
            let place = hint.at.map(|(file, at)| format!(" {file}:{}:{}", at.line, at.column));
            format!("{}{}\n", hint.cause.message().id, place.unwrap_or_default())
        };
        self.hints.drain(..).map(line).collect()
    }
}
