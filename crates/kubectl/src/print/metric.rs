//! An autoscaler's metrics, each beside its latest reading.

use api::{Object, Value};

use super::cell::{self, UNKNOWN};

const MOST_NAMED: usize = 2;

struct Metric<'a> {
    /// `resource`, `containerResource`, `pods`, `object` or `external`.
    origin: &'a str,
    wanted: &'a Value,
    reading: &'a Value,
}

impl Metric<'_> {
    /// The field that holds the target, and the reading too.
    fn measure(&self) -> &'static str {
        let measures = ["averageValue", "value"];
        measures.into_iter().find(|measure| self.wanted["target"][*measure].is_set()).unwrap_or("averageUtilization")
    }

    fn amount(&self, side: &Value) -> String {
        match &side[self.measure()] {
            Value::Int(percent) => format!("{percent}%"),
            quantity => cell::text_or(quantity, UNKNOWN),
        }
    }

    fn brief(&self) -> String {
        let ratio = format!("{}/{}", self.amount(self.reading), self.amount(&self.wanted["target"]));
        match (self.origin, self.measure()) {
            ("resource" | "containerResource", _) => format!("{}: {ratio}", self.wanted["name"].str()),
            ("object" | "external", "averageValue") => format!("{ratio} (avg)"),
            _ => ratio,
        }
    }

    fn subject(&self) -> String {
        let (resource, name) = (self.wanted["name"].str(), self.wanted["metric"]["name"].str());
        let (share, average) = match self.measure() {
            "averageUtilization" => ("  (as a percentage of request)", ""),
            "averageValue" => ("", "average "),
            _ => ("", ""),
        };
        match self.origin {
            "resource" => format!("resource {resource} on pods{share}"),
            "containerResource" => {
                format!("resource {resource} of container {} on pods{share}", self.wanted["container"])
            }
            "pods" => format!("\"{name}\" on pods"),
            "object" => {
                format!("\"{name}\" on {} (target {average}value)", cell::reference(&self.wanted["describedObject"]))
            }
            _ => format!("\"{name}\" (target {average}value)"),
        }
    }

    fn described(&self) -> String {
        let mut reading = self.amount(self.reading);
        if self.reading[self.measure()].as_int().is_some() {
            reading += &format!(" ({})", self.reading["averageValue"].str());
        }
        format!("{}:\t{reading} / {}", self.subject(), self.amount(&self.wanted["target"]))
    }
}

fn metrics(autoscaler: &Object) -> impl Iterator<Item = Metric<'_>> {
    autoscaler.spec()["metrics"].items().iter().enumerate().filter_map(|(at, metric)| {
        let (origin, wanted) = metric.entries().iter().find(|(_, source)| source.is_map())?;
        Some(Metric { origin, wanted, reading: &autoscaler.status()["currentMetrics"][at][origin.as_str()]["current"] })
    })
}

/// `cpu: 40%/80%`
pub fn targets(autoscaler: &Object) -> String {
    let briefs: Vec<_> = metrics(autoscaler).map(|metric| metric.brief()).collect();
    cell::or_none(cell::first_few(&briefs, MOST_NAMED, ", "))
}

/// A line of `kubectl describe` for each metric.
pub fn described(autoscaler: &Object) -> impl Iterator<Item = String> {
    metrics(autoscaler).map(|metric| metric.described())
}
