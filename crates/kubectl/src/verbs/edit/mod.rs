//! `kubectl edit`

mod program;
mod saving;

use api::{Object, yaml};

use self::program::Program;
use self::saving::{Draft, Saved};
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Result, fail};
use crate::target::Query;
use crate::task::{Outcome, Progress, Task, Wait};
use crate::write::Client;
use crate::{Context, Editor, print};

pub const COMMAND: Command = Command {
    name: "edit",
    about: "Open an object in the editor, and send the changes when it is saved",
    usage: "(TYPE NAME | -f FILE)",
    examples: "edit deployment web",
    flags: &[
        flags::FILES,
        &[
            flags::FIELD_MANAGER,
            flags::RECORD,
            flags::SAVE_CONFIG,
            flags::VALIDATE,
            Flag::text("output", "Edit in this format").short('o').choices(&["json", "yaml"]),
            Flag::not_simulated("output-patch"),
            Flag::not_simulated("show-managed-fields"),
            Flag::not_simulated("subresource"),
            Flag::not_simulated("windows-line-endings"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

const HEADER: &str = "# Please edit the object below. Lines beginning with a '#' will be ignored,
# and an empty file will abort the edit. If an error occurs while saving this file will be
# reopened with the relevant failures.
#
";

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let client = Client::new(&args.without("output"), context)?;
    let objects = Query::listing(args.words(), args, context)?.find(context.cluster).all()?;
    let whole = match &objects[..] {
        [] => fail!("edit cancelled, no objects found"),
        [only] => only.to_value(),
        several => print::list(several.iter().map(Object::to_value).collect()),
    };
    let (extension, header, original) = match args.get("output").unwrap_or("yaml") {
        "yaml" => ("yaml", HEADER, yaml::to_yaml(&whole)),
        "json" => ("json", "", yaml::to_indented_json(&whole) + "\n"),
        _ => fail!("the flag 'output' must be one of yaml|json"),
    };
    let path = format!("/tmp/kubectl-edit-{}.{extension}", context.cluster.store().version());
    let draft = Draft { objects, original: original.clone(), refused: None, path, client };
    let mut editing = Editing { draft, header, program: None };
    editing.open(format!("{header}{original}"), context)?;
    Ok(Outcome::pending(editing))
}

#[derive(Clone)]
struct Editing {
    draft: Draft,
    header: &'static str,
    /// Where there is no page: the command in `$KUBE_EDITOR`.
    program: Option<Program>,
}

impl Editing {
    fn open(&mut self, text: String, context: &mut Context) -> Result<()> {
        match context.editor {
            Editor::Absent => self.program = Some(Program::start(&self.draft.path, &text, context)?),
            Editor::Idle => *context.editor = Editor::Open { name: shell::path::name(&self.draft.path).into(), text },
            _ => fail!("the editor is busy with another kubectl edit"),
        }
        Ok(())
    }
}

impl Task for Editing {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        let text = match (&mut self.program, &*context.editor) {
            (Some(program), _) => match program.poll(&self.draft.path, context)? {
                Some(text) => text,
                None => return Ok(Progress::Waiting { until: Some(context.cluster.now()) }),
            },
            (None, Editor::Open { .. }) => return Ok(Progress::Waiting { until: None }),
            (None, Editor::Saved(text)) => text.clone(),
            (None, _) => self.draft.refused.as_ref().unwrap_or(&self.draft.original).clone(),
        };
        if *context.editor != Editor::Absent {
            *context.editor = Editor::Idle;
        }
        match self.draft.save(&text, context)? {
            Saved::Ended(outcome) => Ok(Progress::Ended(outcome)),
            Saved::Refused { comments, text } => {
                let comments = if self.header.is_empty() { "" } else { &comments };
                self.open(format!("{}{comments}{text}", self.header), context)?;
                Ok(Progress::Waiting { until: self.program.as_ref().map(|_| context.cluster.now()) })
            }
        }
    }

    fn waiting_for(&self) -> Wait {
        Wait::Editor
    }
}
