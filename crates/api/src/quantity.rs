//! Quantities of a resource, such as `500m` and `1Gi`.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quantity {}
