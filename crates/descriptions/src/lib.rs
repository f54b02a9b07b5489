//! Kubernetes' own descriptions of its types and fields, for `kubectl explain` and the editor's field help.
//!
//! They are the Kubernetes authors' prose, under the Apache License 2.0, and are taken from the k8s-openapi crate at
//! build time. They are large, so only the command line links them in. The page fetches [`TEXT`] as a file.

/// What `api::schema::Descriptions` reads.
pub const TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/descriptions.txt"));

#[cfg(test)]
mod tests {
    use api::Kind;
    use api::schema::{Descriptions, Type};

    #[test]
    fn every_kind_and_every_field_of_a_container_is_described() {
        let descriptions = Descriptions::new(super::TEXT);
        for kind in Kind::ALL {
            assert!(descriptions.of_type(Type::of(*kind)).is_some(), "{kind}");
        }
        let container = Type::of(Kind::Pod).field_at("spec.containers").unwrap().of;
        for field in container.fields() {
            assert!(descriptions.of_field(container, field.name).is_some(), "{}", field.name);
        }
        assert!(descriptions.of_field(container, "imagePullPolicy").unwrap().contains("IfNotPresent"));
        assert!(descriptions.of_type(container.field_at("resources.limits").unwrap().of).unwrap().contains("Quantity"));
    }
}
