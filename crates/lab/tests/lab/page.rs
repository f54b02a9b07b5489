//! What the page is told: the picture, previews, completion and drafts.

use api::{Key, Kind, Time};
use lab::difference::Mark;
use lab::picture::{Density, Picture};
use lab::{Drafts, Input, Lab, Scenario, Stride, Timeline};

const WEB: &str = "kubectl create deployment web --image=nginx:1.25 --replicas=2\nsleep 10";

fn lab(setup: &str) -> Lab {
    Lab::new(Scenario { setup: setup.into(), ..Scenario::default() }, 0).unwrap()
}

fn type_in(lab: &mut Lab, text: &str) {
    lab.input(Input::Command { terminal: 0, text: text.into() });
}

/// A line for each row of Pods: its revision, and each Pod's colour, health and countdown.
fn rows(setup: &str) -> String {
    let picture = Picture::by_owner(lab(setup).world().cluster());
    let row = |group: &lab::picture::Group| {
        let pods = group.crowd.figures.iter().map(|pod| {
            let countdown = pod.countdown.map(|countdown| format!("/{}", countdown.to)).unwrap_or_default();
            format!(" {}:{}{countdown}", pod.hue.0, pod.health.id())
        });
        format!("rev {}{}\n", group.revision, pods.collect::<String>())
    };
    picture.workloads.iter().flat_map(|workload| &workload.groups).map(row).collect()
}

#[test]
fn a_template_keeps_its_colour_and_its_row_through_an_undo() {
    let undone = "kubectl set image deploy/web nginx=nginx:1.26\nsleep 20\nkubectl rollout undo deploy/web\nsleep 20";
    assert_eq!(rows(&format!("{WEB}\n{undone}")), "rev 3 1:available 1:available\nrev 2\n");
}

#[test]
fn a_waiting_pod_counts_down_to_what_it_waits_for() {
    let setup = format!(
        r#"{WEB}
        kubectl patch deploy web -p '{{"spec":{{"minReadySeconds":500}}}}'
        kubectl run crasher --image=busybox -- false
        kubectl run deaf --image=busybox -- sleep 999
        sleep 20
        kubectl delete pod deaf --wait=false
        sleep 1"#
    );
    assert_eq!(
        rows(&setup),
        "rev 1 1:maturing/availability 1:maturing/availability\nrev 0 0:failing/restart 0:leaving/kill\n"
    );
}

#[test]
fn the_drawing_keeps_its_scale_through_a_surge() {
    let mut lab = lab(&format!("{WEB}\nkubectl scale deploy web --replicas=6\nsleep 10"));
    type_in(&mut lab, "kubectl set image deploy/web nginx=nginx:no-such-tag");
    lab.finish(lab.after(5000));
    assert_eq!(lab.world().cluster().store().count(Kind::Pod), 8);
    assert_eq!(Picture::by_owner(lab.world().cluster()).density, Density::Cards);
}

#[test]
fn a_preview_flags_a_field_without_effect_on_its_line() {
    let text =
        "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  hostPID: true\n  containers: [{name: a, image: a}]";
    let hints = lab("").world().preview_apply("pod.yaml", text).hints;
    let flags: Vec<_> = hints.iter().map(|hint| (hint.cause.message().id, hint.at.as_ref().unwrap().1.line)).collect();
    assert_eq!(flags, [("hint.WithoutEffect", 5)]);
}

#[test]
fn a_preview_says_what_apply_would_do_and_does_none_of_it() {
    let lab = lab(&format!(
        "{WEB}\nkubectl create deploy web --image=nginx:1.25 --replicas=2 --dry-run=client -o yaml > web.yaml"
    ));
    let (text, digest) = (Drafts::default().text(lab.world(), "web.yaml").unwrap(), lab.world().digest());
    let preview = |old, new| lab.world().preview_apply("my file's.yaml", &text.replace(old, new));
    let effects = |old, new| preview(old, new).effects.iter().map(|it| it.message().id).collect::<Vec<_>>().join(" ");
    assert_eq!(effects("", ""), "");
    assert_eq!(effects("replicas: 2", "replicas: 3"), "effect.Scales");
    assert_eq!(effects("1.25", "1.26"), "effect.RollsOut");
    assert_eq!(effects("name: web", "name: other"), "effect.Creates");
    assert!(preview("replicas:", "replica:").is_refused);

    let line =
        |line: &lab::difference::Line| format!("{}{}\n", if line.mark == Mark::Added { '+' } else { ' ' }, line.text);
    let difference: String = preview("replicas: 2", "replicas: 3").difference.iter().map(line).collect();
    assert_eq!(difference, " spec:\n   replicas: 2\n+  replicas: 3\n");
    assert_eq!(lab.world().digest(), digest);
}

#[test]
fn every_fault_on_offer_is_a_command_that_works() {
    let lab = lab("kubectl create ns shop\nkubectl -n shop create deployment web --image=nginx\nsleep 10");
    let commands: Vec<_> =
        lab.world().faults().into_iter().flat_map(|(_, faults)| faults).map(|it| it.command).collect();
    assert!(commands.len() >= 8);
    for command in commands {
        assert!(!lab.world().preview(&command).is_refused, "{command}");
    }
}

#[test]
fn why_ends_at_the_cause_of_a_stuck_rollout() {
    let lab = lab(&format!("{WEB}\nkubectl set image deploy/web nginx=nginx:no-such-tag\nsleep 30"));
    let web = Key::new(Kind::Deployment, "default", "web");
    assert!(lab.world().is_waiting(&web));
    assert_eq!(lab.world().why(&web).last().unwrap().key.kind, Kind::Pod);
}

#[test]
fn tab_carries_a_word_on_as_far_as_the_candidates_agree() {
    let lab = lab(&format!("{WEB}\nmkdir 清单\ntouch 清单/甲.yaml 清单/乙.yaml"));
    let complete = |typed| {
        let completion = lab.world().complete(0, typed);
        format!("{}{}", completion.text, completion.choices.join("|"))
    };
    assert_eq!(complete("echo | kubec"), "echo | kubectl ");
    assert_eq!(complete("watch k get deploy w"), "watch k get deploy web ");
    assert_eq!(complete("kubectl apply -f 清"), "kubectl apply -f 清单/");
    assert_eq!(complete("cat 清单/"), "cat 清单/清单/乙.yaml|清单/甲.yaml");
    assert_eq!(complete("sim node disconnect w"), "sim node disconnect worker-worker-1|worker-2|worker-3");
    assert_eq!(complete("cat nothing"), "cat nothing");
}

#[test]
fn suggestions_follow_the_indentation_of_an_unfinished_manifest() {
    let offers = |text: &str, label| {
        let last = text.rsplit('\n').next().unwrap();
        lab::suggest(text, text.split('\n').count(), last.chars().count() + 1).iter().any(|it| it.label == label)
    };
    let pod = "kind: Service\n---\nkind: Pod\nspec:\n  containers:\n  - name: a # 名字\n    ports:\n    - containerPort: 80\n";
    assert!(offers(&format!("{pod}      pro"), "protocol"));
    assert!(offers(&format!("{pod}      protocol: "), "UDP"));
    assert!(offers(&format!("{pod}    ima"), "image"));
    assert!(offers(&format!("{pod}  rest"), "restartPolicy"));
    assert!(!offers(&format!("{pod}  ima"), "image"));
}

#[test]
fn typed_text_outlives_a_rewind_and_a_reload_but_yields_to_a_command() {
    let (mut lab, mut drafts) = (lab(""), Drafts::default());
    let shown = |drafts: &Drafts, lab: &Lab| drafts.text(lab.world(), "a.txt").unwrap();
    drafts.write("a.txt", "typed\n".into());
    let (mut reopened, goal) = Lab::open(&drafts.record(&lab)).unwrap();
    reopened.finish(goal);
    assert_eq!(shown(&Drafts::default(), &reopened), "typed\n");

    drafts.save(&mut lab);
    type_in(&mut lab, "sed -i s/typed/changed/ a.txt");
    assert_eq!(shown(&drafts, &lab), "changed\n");
    lab.finish(lab.previous(Stride::Change).unwrap());
    lab.finish(lab::Goal::At(lab.start().moment()));
    assert_eq!(shown(&drafts, &lab), "typed\n");
}

#[test]
fn a_quiet_hour_leaves_room_for_a_rollout_and_every_place_leads_back_to_its_time() {
    let timeline = Timeline::new(Time(0), Time(3_604_000), vec![Time(3_602_000), Time(3_600_000)]);
    assert!(timeline.place(Time(3_604_000)) - timeline.place(Time(3_600_000)) > 0.2);
    for time in [0, 1_800_000, 3_601_000, 3_604_000].map(Time) {
        assert_eq!(timeline.time_at(timeline.place(time)), time);
    }
    assert_eq!(timeline.time_at(1.0), Time(3_604_000));
}

#[test]
fn a_command_waits_its_turn_only_behind_one_that_ends() {
    for (running, waits) in [
        ("sleep 300", true),
        ("timeout 5 kubectl get pods -w", true),
        ("kubectl set image deploy/web nginx=nginx:1.26; kubectl rollout status deploy/web", true),
        ("sleep 2; kubectl get pods -w", false),
        ("kubectl logs -f deploy/web", false),
        ("kubectl exec -it deploy/web -- sh", false),
        ("kubectl edit deploy/web", false),
        ("while :; do sleep 1; done", false),
        ("while :; do :; done", false),
    ] {
        let mut lab = lab(WEB);
        type_in(&mut lab, running);
        lab.input(lab.world().in_turn(0, "echo next"));
        assert_eq!(lab.world().terminals()[0].typed_ahead().len(), usize::from(waits), "{running}");
    }
}

#[test]
fn the_last_turn_is_when_the_last_command_begins() {
    let mut lab = lab("");
    ["sleep 3", "sleep 4", "sleep 5"].into_iter().for_each(|command| type_in(&mut lab, command));
    assert_eq!(lab.world().last_turn(0).unwrap().time() - lab.world().now(), 7000);
}

#[test]
fn a_run_that_is_held_back_is_explained() {
    let mut lab = lab(r#"kubectl create cronjob slow --image=busybox --schedule='* * * * *' -- sleep 600
        kubectl patch cronjob slow -p '{"spec": {"concurrencyPolicy": "Forbid"}}'"#);
    lab.finish(lab.after(150_000));
    let shown = lab.showing(Stride::Change).unwrap();
    assert_eq!(shown.writes[0].after().unwrap()["reason"], "JobAlreadyActive");
}

#[test]
fn resetting_the_traffic_clears_its_counts_and_leaves_its_outages_on_the_chart() {
    let lab = lab("kubectl create service clusterip web --tcp=80; sim traffic start web; sleep 5; sim traffic reset");
    let flow = lab.world().cluster().flows().values().next().unwrap();
    assert_eq!((flow.total_failed(), flow.outages.len()), (0, 1));
}
