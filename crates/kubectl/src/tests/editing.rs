use super::{Desk, words};
use crate::{Editor, Kubectl};

fn start_editing() -> (Desk, Kubectl) {
    let (mut desk, mut kubectl) = (Desk::new(), Kubectl::new(&words("edit deploy web")));
    assert_eq!(desk.poll(&mut kubectl), "…");
    (desk, kubectl)
}

fn shown(desk: &Desk) -> &str {
    let Editor::Open { text, .. } = &desk.editor else { panic!("the editor is {:?}", desk.editor) };
    text
}

fn save(desk: &mut Desk, from: &str, to: &str) {
    desk.editor = Editor::Saved(shown(desk).replace(from, to));
}

#[test]
fn a_save_sends_only_what_the_reader_changed() {
    let (mut desk, mut kubectl) = start_editing();
    desk.run("label deploy web meanwhile=yes");
    save(&mut desk, "image: nginx", "image: redis");
    assert_eq!(desk.poll(&mut kubectl), "deployment.apps/web edited\n");
    assert_eq!(desk.run("get deploy web -o jsonpath={..image}/{..meanwhile}"), "redis/yes");
    assert_eq!(desk.editor, Editor::Idle);
}

#[test]
fn an_invalid_save_opens_again_with_the_reason_and_the_readers_text() {
    let (mut desk, mut kubectl) = start_editing();
    save(&mut desk, "  replicas: 0", "  replicas: -1");
    assert_eq!(desk.poll(&mut kubectl), "error: deployments.apps \"web\" is invalid\n…");
    assert!(shown(&desk).contains("# * spec.replicas: Invalid value: -1"));
    save(&mut desk, "  replicas: -1", "  replicas: 1");
    assert_eq!(desk.poll(&mut kubectl), "deployment.apps/web edited\n");
}

#[test]
fn cancelling_changes_nothing() {
    let (mut desk, mut kubectl) = start_editing();
    desk.editor = Editor::Cancelled;
    assert_eq!(desk.poll(&mut kubectl), "Edit cancelled, no changes made.\n");
}

#[test]
fn a_second_edit_leaves_the_first_open_and_an_interrupt_closes_it() {
    let (mut desk, mut kubectl) = start_editing();
    assert_eq!(desk.run("edit deploy web"), "error: the editor is busy with another kubectl edit\n");
    assert!(shown(&desk).contains("kind: Deployment"));
    kubectl.cancel(&mut desk.cluster, &mut desk.editor);
    assert_eq!(desk.editor, Editor::Idle);
}
