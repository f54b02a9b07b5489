//! Field selectors: `status.phase=Running,metadata.name!=web`.

use api::{Kind, Object};

#[derive(Clone, Debug)]
struct Term {
    field: String,
    value: String,
    negated: bool,
}

#[derive(Clone, Debug)]
pub struct FieldSelector(Vec<Term>);

impl FieldSelector {
    pub fn parse(kind: Kind, text: &str) -> Result<Self, String> {
        let term = |part: &str| {
            let Some((field, value)) = part.split_once('=') else {
                return Err(format!("invalid selector: '{text}'; can't understand '{part}'"));
            };
            let (field, value, negated) = match field.strip_suffix('!') {
                Some(field) => (field, value, true),
                None => (field, value.strip_prefix('=').unwrap_or(value), false),
            };
            check_field(kind, field)?;
            Ok(Term { field: field.into(), value: value.into(), negated })
        };
        text.split(',').filter(|part| !part.is_empty()).map(term).collect::<Result<_, _>>().map(Self)
    }

    pub fn matches(&self, object: &Object) -> bool {
        self.0.iter().all(|term| (read(object, &term.field) == term.value) != term.negated)
    }
}

/// The server can select by only a few fields of each kind.
fn check_field(kind: Kind, field: &str) -> Result<(), String> {
    let own = match kind {
        Kind::Pod => {
            "spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName spec.hostNetwork \
            status.phase status.podIP status.nominatedNodeName"
        }
        Kind::Event => {
            "involvedObject.kind involvedObject.namespace involvedObject.name involvedObject.uid \
            involvedObject.apiVersion involvedObject.resourceVersion involvedObject.fieldPath reason \
            reportingComponent source type"
        }
        Kind::Job => "status.successful",
        Kind::Namespace => "status.phase",
        Kind::Node => "spec.unschedulable",
        Kind::Secret => "type",
        Kind::Service => "spec.clusterIP spec.type",
        _ => "",
    };
    if own.split_whitespace().chain(["metadata.name", "metadata.namespace"]).any(|known| known == field) {
        return Ok(());
    }
    Err(match kind {
        Kind::Job => format!("field label {field:?} not supported for Job"),
        _ if own.is_empty() => {
            format!("{field:?} is not a known field selector: only \"metadata.name\", \"metadata.namespace\"")
        }
        _ => format!("field label not supported: {field}"),
    })
}

fn read(object: &Object, field: &str) -> String {
    match field {
        "spec.hostNetwork" | "spec.unschedulable" => object.at(field).is_true().to_string(),
        "status.successful" => object.at("status.succeeded").int().to_string(),
        "source" => object.at("source.component").as_str().unwrap_or(object.at("reportingComponent").str()).to_owned(),
        _ => object.at(field).str().to_owned(),
    }
}
