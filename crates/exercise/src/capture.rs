//! What someone has done in a lab, as a script that does it again: the builder's set-up and solution.

use api::SECOND;
use lab::{Goal, HOME, Input, Lab, Moment, Scenario, Stamped};
use shell::{FileSystem, Progress, path};

/// Commands that only look, by their first words.
const LOOKS: [&str; 10] = [
    "kubectl get",
    "kubectl describe",
    "kubectl logs",
    "kubectl explain",
    "kubectl events",
    "kubectl top",
    "kubectl diff",
    "ls",
    "cat",
    "clear",
];

/// The scenario that begins where this lab now is. A new file is one of its files, and the rest is its set-up.
pub fn capture_start(lab: &Lab) -> Scenario {
    let mut scenario = lab.scenario().clone();
    for step in steps(lab) {
        match step {
            Step::NewFile { path, text } if !scenario.files.contains_key(&path) => {
                drop(scenario.files.insert(path, text))
            }
            other => scenario.setup += &other.script(),
        }
    }
    scenario
}

/// The script that takes a lab from its start to where it now is.
pub fn capture_solution(lab: &Lab) -> String {
    let mut steps = steps(lab);
    steps.pop_if(|step| matches!(step, Step::Wait { .. }));
    steps.iter().map(Step::script).collect()
}

enum Step {
    Command(String),
    NewFile { path: String, text: String },
    Wait { seconds: i64 },
}

impl Step {
    fn script(&self) -> String {
        match self {
            Self::Command(command) => format!("{}\n", command.trim_end()),
            Self::NewFile { path, text } => write_file(path, text),
            Self::Wait { seconds } => format!("sleep {seconds}\n"),
        }
    }
}

/// Only what had an effect is kept, and only as much waiting as the cluster needed.
fn steps(lab: &Lab) -> Vec<Step> {
    let inputs = lab.inputs_taken();
    let kept: Vec<_> = (0..inputs.len()).filter_map(|at| Some((inputs[at].at, step(lab, &inputs[at..])?))).collect();
    let ends = kept.iter().skip(1).map(|(at, _)| *at).chain([lab.world().moment()]).collect::<Vec<_>>();
    let mut steps = Vec::new();
    for ((began, step), end) in kept.into_iter().zip(ends) {
        let later = rewound(lab, end);
        let last_write = later.world().journal().iter().rfind(|entry| !entry.writes.is_empty());
        let busy = last_write.map_or(0, |entry| entry.after.ms - began.ms);
        steps.push(step);
        steps.extend((busy >= SECOND).then(|| Step::Wait { seconds: busy / SECOND + 1 }));
    }
    steps
}

/// The step for the first of these inputs.
fn step(lab: &Lab, inputs: &[Stamped]) -> Option<Step> {
    match &inputs[0].input {
        Input::Command { terminal, text } | Input::Click { terminal, text } => {
            let is_kept =
                !only_looks(text) && !text.starts_with("kubectl edit") && worked(lab, *terminal, &inputs[1..]);
            is_kept.then(|| Step::Command(text.clone()))
        }
        Input::File { path, text: Some(text) } => {
            let exists = rewound(lab, inputs[0].at).world().files().read(&path::resolve(HOME, path)).is_ok();
            Some(if exists {
                Step::Command(write_file(path, text))
            } else {
                Step::NewFile { path: path.clone(), text: text.clone() }
            })
        }
        Input::File { path, text: None } => Some(Step::Command(format!("rm -f {}", quoted(path)))),
        Input::Edit { text } => {
            // These would tie the script to one run.
            let is_portable =
                |line: &&str| !["#", "  resourceVersion:", "  uid:"].iter().any(|it| line.starts_with(it));
            let manifest: String = text.as_ref()?.split_inclusive('\n').filter(is_portable).collect();
            Some(Step::Command(fed("kubectl replace -f -", &manifest)))
        }
        Input::Interrupt { .. } => None,
    }
}

fn only_looks(command: &str) -> bool {
    let begins_with = |words: &&str| format!("{} ", command.trim()).starts_with(&format!("{words} "));
    command.trim().is_empty() || (LOOKS.iter().any(begins_with) && !command.trim().contains(['>', '|', ';', '&', '\n']))
}

/// Whether a terminal's command was neither refused nor interrupted, going by what came after it.
fn worked(lab: &Lab, number: usize, later: &[Stamped]) -> bool {
    let next = later.iter().find(|next| match next.input {
        Input::Command { terminal, .. } | Input::Click { terminal, .. } | Input::Interrupt { terminal } => {
            terminal == number
        }
        Input::File { .. } | Input::Edit { .. } => false,
    });
    let then = rewound(lab, next.map_or(lab.world().moment(), |next| next.at));
    match then.world().terminals().get(number).map(lab::Terminal::progress) {
        Some(Progress::Idle { status } | Progress::Exited { status }) => status == 0,
        _ => !next.is_some_and(|next| matches!(next.input, Input::Interrupt { .. })),
    }
}

fn rewound(lab: &Lab, to: Moment) -> Lab {
    let mut lab = lab.clone();
    lab.finish(Goal::At(to));
    lab
}

fn write_file(path: &str, text: &str) -> String {
    fed(&format!("cat > {}", quoted(path)), text)
}

/// A command with a here-document.
fn fed(command: &str, text: &str) -> String {
    let mut end = "EOF".to_owned();
    while text.lines().any(|line| line == end) {
        end.push('_');
    }
    format!("{command} <<'{end}'\n{}\n{end}\n", text.strip_suffix('\n').unwrap_or(text))
}

fn quoted(path: &str) -> String {
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c));
    if is_plain { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A lab that has taken each of these, a minute apart. `^C` interrupts, and `NAME=TEXT` saves a file.
    fn lab_after(acts: &[&str]) -> Lab {
        let mut lab = Lab::new(Scenario::default(), 0).unwrap();
        for act in acts {
            lab.input(match act.split_once(".txt=") {
                Some((name, text)) => Input::File { path: format!("{name}.txt"), text: Some(text.into()) },
                None if *act == "^C" => Input::Interrupt { terminal: 0 },
                None => Input::Command { terminal: 0, text: (*act).into() },
            });
            lab.finish(lab.after(60 * SECOND));
        }
        lab
    }

    #[test]
    fn looks_refusals_and_interrupted_commands_are_left_out() {
        let acts = ["kubectl get pods", "kubectl scale nothing", "sleep 999", "^C", "kubectl create configmap a"];
        assert_eq!(capture_solution(&lab_after(&acts)), "kubectl create configmap a\n");
    }

    #[test]
    fn a_captured_start_has_the_same_files_and_running_pods() {
        let start = capture_start(&lab_after(&["a b.txt=one\n", "kubectl run solo --image=nginx", "a b.txt=EOF\n"]));
        assert_eq!(start.files["a b.txt"], "one\n");
        let mut session = lab::Session::new(&start, 1, shell::Options::default()).unwrap();
        let (printed, _) = session.capture("cat 'a b.txt'; kubectl get pod solo -o jsonpath={.status.phase}").unwrap();
        assert_eq!(printed, "EOF\nRunning");
    }
}
