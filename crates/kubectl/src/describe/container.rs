//! The containers of a Pod or a template.

use api::{Object, Quantity, Value};

use super::Sheet;
use super::template::sorted_lines;
use crate::print::cell::{self, NONE};
use crate::print::go;

#[derive(Clone, Copy)]
pub enum Setting<'a> {
    Pod(&'a Object),
    Template,
}

impl Setting<'_> {
    pub fn level(self) -> usize {
        matches!(self, Self::Template).into()
    }

    /// Opens a container or a volume. In a template its name is one space further in.
    pub fn name(self, sheet: &mut Sheet, item: &Value) {
        sheet.heading(1, &(" ".repeat(self.level()) + item["name"].str()));
    }
}

pub fn all(sheet: &mut Sheet, spec: &Value, setting: Setting) {
    let groups = [
        ("Init Containers", "initContainers", "initContainerStatuses"),
        ("Containers", "containers", "containerStatuses"),
    ];
    for (title, field, statuses) in groups.into_iter().filter(|(_, field, _)| !spec[*field].is_zero()) {
        sheet.heading(setting.level(), title);
        for container in spec[field].items() {
            let status = match setting {
                Setting::Pod(pod) => pod.status()[statuses].find("name", container["name"].str()),
                Setting::Template => &Value::Null,
            };
            setting.name(sheet, container);
            program(sheet, container, status);
            progress(sheet, status);
            resources(sheet, 2, &container["resources"]);
            probes(sheet, container);
            environment_sources(sheet, container);
            section(
                sheet,
                "Environment",
                container["env"].items().iter().map(|it| variable(it, container, setting)).collect(),
            );
            section(sheet, "Mounts", sorted_lines(&container["volumeMounts"], "mountPath", mount));
        }
    }
}

fn section(sheet: &mut Sheet, label: &str, lines: Vec<String>) {
    if lines.is_empty() {
        return sheet.text(2, label, NONE);
    }
    sheet.heading(2, label);
    lines.iter().for_each(|line| sheet.line(3, line));
}

fn program(sheet: &mut Sheet, container: &Value, status: &Value) {
    if status.is_set() {
        sheet.field(2, "Container ID", &status["containerID"]);
    }
    sheet.field(2, "Image", &container["image"]);
    if status.is_set() {
        sheet.field(2, "Image ID", &status["imageID"]);
    }
    let ports = container["ports"].items();
    for (label, field) in [("Port", "containerPort"), ("Host Port", "hostPort")] {
        let words: Vec<_> = ports.iter().map(|it| port(it, field)).collect();
        let plural = if ports.len() > 1 { "s" } else { "" };
        sheet.text(2, &[label, plural].concat(), &cell::or_none(words.join(", ")));
    }
    seccomp(sheet, 2, container);
    for (label, words) in [("Command", &container["command"]), ("Args", &container["args"])] {
        if !words.is_zero() {
            section(sheet, label, words.items().iter().flat_map(|it| it.str().split('\n')).map(Into::into).collect());
        }
    }
}

fn port(port: &Value, field: &str) -> String {
    let name = port["name"].as_str().map(|name| format!(" ({name})")).unwrap_or_default();
    format!("{}/{}{name}", port[field].int(), port["protocol"].str())
}

pub fn seccomp(sheet: &mut Sheet, level: usize, holder: &Value) {
    let profile = &holder["securityContext"]["seccompProfile"];
    sheet.optional(level, "SeccompProfile", &profile["type"]);
    sheet.optional(if level == 0 { 0 } else { level + 1 }, "LocalhostProfile", &profile["localhostProfile"]);
}

fn progress(sheet: &mut Sheet, status: &Value) {
    if status.is_null() {
        return;
    }
    state(sheet, "State", &status["state"]);
    if status["lastState"]["terminated"].is_set() {
        state(sheet, "Last State", &status["lastState"]);
    }
    sheet.text(2, "Ready", api::conditions::word(status["ready"].is_true()));
    sheet.field_or(2, "Restart Count", &status["restartCount"], "0");
}

fn state(sheet: &mut Sheet, label: &str, state: &Value) {
    let end = &state["terminated"];
    if state["running"].is_set() {
        sheet.text(2, label, "Running");
        sheet.time(3, "Started", &state["running"]["startedAt"]);
    } else if end.is_set() {
        sheet.text(2, label, "Terminated");
        sheet.optional(3, "Reason", &end["reason"]);
        sheet.optional(3, "Message", &end["message"]);
        sheet.field_or(3, "Exit Code", &end["exitCode"], "0");
        sheet.optional(3, "Signal", &end["signal"]);
        sheet.time(3, "Started", &end["startedAt"]);
        sheet.time(3, "Finished", &end["finishedAt"]);
    } else {
        sheet.text(2, label, "Waiting");
        sheet.optional(3, "Reason", &state["waiting"]["reason"]);
    }
}

pub fn resources(sheet: &mut Sheet, level: usize, resources: &Value) {
    for (label, amounts) in [("Limits", &resources["limits"]), ("Requests", &resources["requests"])] {
        if !amounts.is_zero() {
            sheet.heading(level, label);
        }
        amounts.entries().iter().for_each(|(name, amount)| sheet.field(level + 1, name, amount));
    }
}

fn probes(sheet: &mut Sheet, container: &Value) {
    for (label, field) in [("Liveness", "livenessProbe"), ("Readiness", "readinessProbe"), ("Startup", "startupProbe")]
    {
        let probe = &container[field];
        if probe.is_set() {
            let fields =
                ["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"];
            let [delay, timeout, period, success, failure] = fields.map(|field| probe[field].int());
            let timing =
                format!("delay={delay}s timeout={timeout}s period={period}s #success={success} #failure={failure}");
            sheet.text(2, label, &format!("{} {timing}", probe_action(probe)));
        }
    }
}

fn probe_action(probe: &Value) -> String {
    let address = |action: &Value| format!("{}:{}", action["host"].str(), cell::text(&action["port"]));
    let (http, grpc) = (&probe["httpGet"], &probe["grpc"]);
    if probe["exec"].is_set() {
        format!("exec {}", go::plain(&probe["exec"]["command"]))
    } else if http.is_set() {
        let path = http["path"].str();
        let path = path.strip_prefix('/').unwrap_or(path).replace('%', "%25").replace('?', "%3F").replace(' ', "%20");
        format!("http-get {}://{}/{path}", http["scheme"].str().to_ascii_lowercase(), address(http))
    } else if grpc.is_set() {
        format!("grpc <pod>:{} {}", grpc["port"].int(), grpc["service"].str())
    } else {
        format!("tcp-socket {}", address(&probe["tcpSocket"]))
    }
}

fn environment_sources(sheet: &mut Sheet, container: &Value) {
    let line = |source: &Value| {
        let (kind, from) = match &source["secretRef"] {
            Value::Null => ("ConfigMap", &source["configMapRef"]),
            secret => ("Secret", secret),
        };
        let prefix = source["prefix"].as_str().map(|prefix| format!(" with prefix '{prefix}'")).unwrap_or_default();
        format!("{}\t{kind}{prefix}\tOptional: {}", from["name"].str(), from["optional"].is_true())
    };
    if !container["envFrom"].is_zero() {
        section(sheet, "Environment Variables from", container["envFrom"].items().iter().map(line).collect());
    }
}

fn variable(variable: &Value, container: &Value, setting: Setting) -> String {
    let key_of = |place: &str, source: &Value| {
        let (key, name, optional) = (source["key"].str(), source["name"].str(), source["optional"].is_true());
        format!("<set to the key '{key}' {place} '{name}'>\tOptional: {optional}")
    };
    let value = match variable["valueFrom"].entries().first().map(|(kind, source)| (kind.as_str(), source)) {
        Some(("secretKeyRef", source)) => key_of("in secret", source),
        Some(("configMapKeyRef", source)) => key_of("of config map", source),
        Some(("resourceFieldRef", source)) => {
            format!("{} ({})", resource_amount(source, container), source["resource"].str())
        }
        Some(("fieldRef", source)) => {
            let path = source["fieldPath"].str();
            // kubectl resolves only a Pod's plain metadata, and leaves the rest blank.
            let value = match (setting, path.strip_prefix("metadata.")) {
                (Setting::Pod(pod), Some(field)) => pod.metadata()[field].str(),
                _ => "",
            };
            format!("{value} ({}:{path})", source["apiVersion"].str())
        }
        _ => variable["value"].str().replace('\n', "\n      \t"),
    };
    format!("{}:\t{value}", variable["name"].str())
}

fn resource_amount(source: &Value, container: &Value) -> String {
    let resource = source["resource"].str();
    let (bound, name) = resource.split_once('.').unwrap_or_default();
    let amount = Quantity::read(&container["resources"][bound][name]).milli();
    let divisor = Some(Quantity::read(&source["divisor"]).milli()).filter(|divisor| *divisor > 0).unwrap_or(1000);
    match amount.unsigned_abs().div_ceil(divisor.unsigned_abs()) {
        0 if matches!(resource, "limits.cpu" | "limits.memory") => "node allocatable".into(),
        units => units.to_string(),
    }
}

fn mount(mount: &Value) -> String {
    let access = if mount["readOnly"].is_true() { "ro" } else { "rw" };
    let part = mount["subPath"].as_str().map(|path| format!(",path={}", go::quote(path))).unwrap_or_default();
    format!("{} from {} ({access}{part})", mount["mountPath"].str(), mount["name"].str())
}
