use super::Desk;

const POD: &str =
    "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\nspec:\n  containers:\n  - name: a\n    image: nginx\n";

/// What `apply` prints, and its hints.
fn apply(text: &str) -> (String, String) {
    let mut desk = Desk::new();
    desk.files.put("/a.yaml", text.as_bytes()).unwrap();
    (desk.run("apply -f a.yaml"), desk.take_hints())
}

#[test]
fn a_kind_that_is_not_simulated_is_skipped_and_the_rest_applies() {
    let ingress = "apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata: {name: door}\n";
    let (printed, hints) = apply(&format!("{ingress}---\n{POD}"));
    assert_eq!(printed, "pod/a created\nerror: skipped \"door\" from \"a.yaml\": the kind Ingress is not simulated\n");
    assert_eq!(hints, "hint.NotSimulated a.yaml:2:1\n");
}

#[test]
fn each_error_about_a_manifest_points_at_its_line() {
    let hints = |from, to| apply(&POD.replace(from, to)).1;
    assert_eq!(hints("image:", "imgae:"), "hint.Misspelt a.yaml:8:5\n");
    assert_eq!(hints("- name: a", "- name: A"), "hint.Field a.yaml:7:5\n");
    assert_eq!(hints("    image", "\timage"), "hint.Tab a.yaml:8:1\n");
    assert_eq!(hints("v1", "apps/v1"), "hint.WrongVersion a.yaml:1:1\n");
    assert_eq!(hints("Pod", "pod"), "hint.KindSpelling a.yaml:2:1\n");
    assert_eq!(hints("a\nspec", "a\n  namespace: shop\nspec"), "hint.Field a.yaml:5:3\n");
}

#[test]
fn a_conflict_points_at_the_stale_version() {
    let mut desk = Desk::new();
    desk.run("run a --image=nginx");
    desk.files.put("/a.yaml", POD.replace("a\nspec", "a\n  resourceVersion: '1'\nspec").as_bytes()).unwrap();
    assert!(desk.run("replace -f a.yaml").contains("(Conflict)"));
    assert_eq!(desk.take_hints(), "hint.Field a.yaml:5:3\n");
}

#[test]
fn an_item_of_a_list_is_pointed_at_in_place() {
    let list = "apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: Namespace\n  metadata:\n    name: A\n";
    assert_eq!(apply(list).1, "hint.Field a.yaml:7:5\n");
}

#[test]
fn curly_quotes_get_a_hint_though_the_object_is_created() {
    let (printed, hints) = apply(&POD.replace("nginx", "“nginx”"));
    assert_eq!((printed.as_str(), hints.as_str()), ("pod/a created\n", "hint.CurlyQuotes a.yaml:8:12\n"));
}
