//! What differs from one run of a real cluster to the next. Everything else must match.

use std::sync::LazyLock;

use fancy_regex::Regex;

use crate::Transcript;
use crate::format::Step;

/// From 0 s to 19 minutes.
const AGE: &str = r"(?:\d+s|[2-9]m(?:\d+s)?|1\dm)";

const MASKS: [(&str, &str); 15] = [
    (r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "UID"),
    (r"(\w+://|sha256:)?[0-9a-f]{64}", "DIGEST"),
    (r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z|\w{3}, \d\d \w{3} \d{4} [\d:]{8} \+0000", "TIME"),
    (r#"(resourceVersion"?: )"\d+""#, "${1}VERSION"),
    (r#""[4-9]{6,10}"|(?<![\w.])[4-9bcdf]{6,10}\b(?! bytes)"#, "HASH"),
    (r"-[bcdfghjklmnpqrstvwxz24-9]{5}\b", "-SUFFIX"),
    (r"-[23]\d{7}\b", "-MINUTE"),
    (r"\b(10\.244|10\.96|172\.18)\.\d+\.\d+", "IP"),
    (r"(:|[nN]odePort: )3[0-2]\d{3}\b", "${1}NODEPORT"),
    (r"(Node: +|nodeName: |assigned \S+ to |IP +)worker-\d", "${1}NODE"),
    (r"\(<age> ago\)", "(AGE ago)"),
    (r"(^|(?<=  ))<age>( \(x\d+ over <age>\))?(?=  |$)", "AGE"),
    (r"in [\d.]+m?s \([\d.]+m?s including waiting\)\. Image size: \d+ bytes", "in TIME"),
    (r"ErrImagePull", "ImagePullBackOff"),
    (r"(?<=\S) {2,}", "  "),
];

fn compile(pattern: &str) -> Regex {
    Regex::new(&pattern.replace("<age>", AGE)).expect("the masks are valid")
}

static COMPILED: LazyLock<[(Regex, &str); MASKS.len()]> =
    LazyLock::new(|| MASKS.map(|(pattern, mask)| (compile(pattern), mask)));

static RANDOM_NAME: LazyLock<Regex> = LazyLock::new(|| compile(r"^(pod )?\S*-(HASH|SUFFIX)"));

impl Transcript {
    pub(crate) fn masked(&self) -> Self {
        Self(self.0.iter().cloned().map(masked).collect())
    }
}

fn masked(mut step: Step) -> Step {
    // Which progress lines a watch catches depends on timing.
    if !step.command.join(" ").contains("--watch=false") {
        step.output.retain(|line| !line.starts_with("Waiting for "));
    }
    for line in &mut step.output {
        for (pattern, mask) in COMPILED.iter() {
            *line = pattern.replace_all(line.trim_end(), *mask).into_owned();
        }
    }
    // Rows are listed by name, so rows with random names come in random order.
    let is_random = |line: &String| RANDOM_NAME.is_match(line).unwrap_or(false);
    step.output.chunk_by_mut(|a, b| is_random(a) && is_random(b)).for_each(<[String]>::sort);
    step
}

#[cfg(test)]
mod tests {
    use crate::Transcript;

    fn differ(a: &str, b: &str) -> bool {
        let [a, b] = [a, b].map(|rows| format!("$ kubectl get pods\n{rows}").parse::<Transcript>().unwrap());
        a.differences(&b).is_some()
    }

    #[test]
    fn names_ages_and_their_order_are_masked_and_states_are_not() {
        let recorded = "web-f65bc46d8-88p96   1/1   Running   3s\nweb-f65bc46d8-q87mq   0/1   Pending   3s";
        assert!(!differ(
            recorded,
            "web-6494b8f899-bcdfg   0/1   Pending   2m5s\nweb-6494b8f899-zzzzz   1/1   Running   9s"
        ));
        assert!(differ(recorded, &recorded.replace("0/1", "1/1")));
        assert!(differ(recorded, &recorded.replace("3s", "25m")));
    }
}
