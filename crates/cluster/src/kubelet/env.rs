//! A container's environment variables, fixed when it starts.

use std::collections::BTreeMap;

use api::{Kind, Object, Value};

use super::fields;
use super::pass::Pass;

/// Linux refuses a longer variable or argument, and expansion stops there.
const LONGEST_VALUE: usize = 128 << 10;

/// For all the variables, and again for all the arguments. Linux allows as much for both together.
const MOST_BYTES: usize = 2 << 20;

/// About what it takes to keep a text besides its bytes, and a shell to keep the variables of one Service.
const TEXT_BYTES: usize = 32;
const SERVICE_BYTES: usize = 1024;

#[derive(Clone, Default)]
pub(crate) struct Environment {
    declared: BTreeMap<String, String>,
    /// Their variables are spelt out only for a container that reads them.
    services: Vec<Object>,
}

impl Environment {
    pub(super) fn new(pass: &mut Pass, container: &Value) -> Result<Self, String> {
        let mut env = Self { declared: BTreeMap::new(), services: linked_services(pass) };
        let mut room = MOST_BYTES;
        for from in container["envFrom"].items() {
            let (kind, reference) = either(from, "configMapRef", "secretRef");
            let Some(source) = fields::source(pass, kind, reference["name"].str(), reference)? else { continue };
            for (key, bytes) in fields::contents(&source) {
                let name = fit(format!("{}{key}", from["prefix"].str()), &mut room)?;
                env.declared.insert(name, fit(text(&bytes), &mut room)?);
            }
        }
        for variable in container["env"].items() {
            let value = match variable.get("valueFrom") {
                Some(from) => value_from(pass, from, container)?,
                None => Some(env.expand(variable["value"].str())),
            };
            if let Some(value) = value {
                env.declared.insert(variable["name"].str().into(), fit(value, &mut room)?);
            }
        }
        Ok(env)
    }

    pub fn all(&self) -> BTreeMap<String, String> {
        self.services.iter().flat_map(service_variables).chain(self.declared.clone()).collect()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let linked = || self.services.iter().flat_map(service_variables).find(|(other, _)| other == name);
        self.declared.get(name).cloned().or_else(|| Some(linked()?.1))
    }

    /// About the memory that these variables and some arguments take. A shell holds two more copies of them, and has
    /// the Services' variables spelt out.
    pub(super) fn bytes(&self, arguments: &[String], has_shell: bool) -> usize {
        let texts = self.declared.keys().chain(self.declared.values()).chain(arguments);
        let own: usize = texts.map(|text| TEXT_BYTES + text.len()).sum();
        if has_shell { 3 * own + SERVICE_BYTES * self.services.len() } else { own + 8 * self.services.len() }
    }

    /// A container's `command` and then its `args`, expanded.
    pub(super) fn arguments(&self, container: &Value) -> Result<Vec<String>, String> {
        let (mut arguments, mut room) = (Vec::new(), MOST_BYTES);
        for word in container["command"].items().iter().chain(container["args"].items()) {
            arguments.push(fit(self.expand(word.str()), &mut room)?);
        }
        Ok(arguments)
    }

    /// Fills in `$(NAME)` where NAME is defined. `$$` stands for `$`.
    pub fn expand(&self, mut text: &str) -> String {
        let mut expanded = String::new();
        while let Some((before, after)) = text.split_once('$').filter(|_| expanded.len() < LONGEST_VALUE) {
            expanded.push_str(before);
            let reference = after.strip_prefix('(').and_then(|inside| inside.split_once(')'));
            let (piece, rest) = match reference {
                Some((name, rest)) => (self.get(name).unwrap_or_else(|| format!("$({name})")), rest),
                None => ("$".into(), after.strip_prefix('$').unwrap_or(after)),
            };
            expanded.push_str(&piece);
            text = rest;
        }
        expanded + text
    }
}

fn fit(text: String, room: &mut usize) -> Result<String, String> {
    let refusal = || format!("the simulator's limit is {MOST_BYTES} bytes of variables, or of arguments");
    *room = room.checked_sub(text.len()).ok_or_else(refusal)?;
    Ok(text)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn either<'a>(from: &'a Value, config_map: &str, secret: &str) -> (Kind, &'a Value) {
    from.get(secret).map_or((Kind::ConfigMap, &from[config_map]), |reference| (Kind::Secret, reference))
}

fn value_from(pass: &mut Pass, from: &Value, container: &Value) -> Result<Option<String>, String> {
    let (kind, reference) = either(from, "configMapKeyRef", "secretKeyRef");
    if reference.is_null() {
        return Ok(Some(fields::downward(pass, from, container)));
    }
    let Some(source) = fields::source(pass, kind, reference["name"].str(), reference)? else { return Ok(None) };
    let key = reference["key"].str();
    match fields::contents(&source).find(|(name, _)| *name == key) {
        None if !reference["optional"].is_true() => {
            Err(format!("couldn't find key {key} in {} {}/{}", kind.name(), source.namespace(), source.name()))
        }
        found => Ok(found.map(|(_, bytes)| text(&bytes))),
    }
}

/// The API server's own Service, and unless the Pod declines them, those of its namespace that have an address.
fn linked_services(pass: &Pass) -> Vec<Object> {
    let store = &pass.cluster.store;
    let api_server = store.get(&api::Key::new(Kind::Service, "default", "kubernetes"));
    let wanted = pass.spec()["enableServiceLinks"].as_bool().unwrap_or(true);
    let neighbours = store.list(Kind::Service, pass.pod.namespace()).take_while(|_| wanted);
    let has_address = |service: &&Object| !matches!(service.spec()["clusterIP"].str(), "" | "None");
    api_server.into_iter().chain(neighbours.filter(has_address)).cloned().collect()
}

fn service_variables(service: &Object) -> Vec<(String, String)> {
    let shout = |name: &str| name.to_uppercase().replace('-', "_");
    let (name, ip) = (shout(service.name()), service.spec()["clusterIP"].str());
    let mut variables = Vec::new();
    let mut add = |suffix: &str, value: &str| variables.push((format!("{name}_{suffix}"), value.to_owned()));
    add("SERVICE_HOST", ip);
    for (at, port) in service.spec()["ports"].items().iter().enumerate() {
        let (number, protocol) = (port["port"].int().to_string(), port["protocol"].str());
        let (link, url) = (format!("PORT_{number}_{protocol}"), format!("{}://{ip}:{number}", protocol.to_lowercase()));
        if at == 0 {
            add("SERVICE_PORT", &number);
            add("PORT", &url);
        }
        if let Some(port_name) = port["name"].as_str() {
            add(&format!("SERVICE_PORT_{}", shout(port_name)), &number);
        }
        for (suffix, value) in [("", &*url), ("_PROTO", &protocol.to_lowercase()), ("_PORT", &number), ("_ADDR", ip)] {
            add(&format!("{link}{suffix}"), value);
        }
    }
    variables
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_defined_and_unescaped_name_is_expanded() {
        let env = Environment { declared: [("A".into(), "1".into())].into(), services: Vec::new() };
        assert_eq!(env.expand("$(A) $(B) $$(A) $$$(A) $A $(date $(A)) $( $"), "1 $(B) $(A) $1 $A $(date $(A)) $( $");
    }
}
