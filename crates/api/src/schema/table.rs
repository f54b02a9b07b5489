//! The Go types behind each kind, from the table that `tests/oracle/schema.py` records.
//!
//! A row `core/v1.Container` starts a struct, and the indented rows below it are its fields: a name, a type and marks.
//! A row `v1.PullPolicy string Always IfNotPresent Never` names another type and lists its values, if they are fixed.

use std::fmt;
use std::sync::LazyLock;

use crate::Kind;

struct Definition {
    name: &'static str,
    /// What follows the name in its row. Empty for a struct.
    meaning: &'static str,
    rows: &'static str,
    fields: std::sync::OnceLock<Vec<Field>>,
}

/// Sorted by name. A struct's fields are read when they are first needed.
static DEFINITIONS: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    let definitions = include_str!("types.txt").split("\n\n").map(|block| {
        let (head, rows) = block.split_once('\n').unwrap_or((block, ""));
        let (name, meaning) = head.split_once(' ').unwrap_or((head, ""));
        Definition { name, meaning, rows, fields: Default::default() }
    });
    definitions.collect()
});

/// The type of an object or a field. It displays as `kubectl explain` names it: `[]Container`, `integer`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Type(&'static str);

/// What a type holds, behind any pointer or name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    Bool,
    Int32,
    Int64,
    Text,
    Bytes,
    Quantity,
    IntOrString,
    Time,
    MicroTime,
    Anything,
    List(Type),
    Map(Type),
    Struct,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub of: Type,
    pub required: bool,
    marks: &'static str,
}

impl Field {
    fn read(row: &'static str) -> Self {
        let mut parts = row.trim_start().splitn(3, ' ');
        let [name, of, marks] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        Self { name, of: Type(of), required: marks.contains("required"), marks }
    }

    /// The values of an enumeration, or none.
    pub fn choices(&self) -> Vec<&'static str> {
        self.of.definition().map_or(Vec::new(), |definition| definition.meaning.split(' ').skip(1).collect())
    }

    /// `always` if Go prints even its zero, `omitzero`, or a patch strategy: `merge`, `replace`, `retainKeys`.
    pub(crate) fn is_marked(&self, mark: &str) -> bool {
        self.marks.split(' ').any(|known| known == mark)
    }

    pub(crate) fn merge_key(&self) -> Option<&'static str> {
        self.marks.split_once("key=").map(|(_, key)| key)
    }
}

impl Type {
    pub fn of(kind: Kind) -> Self {
        Self::served_as(kind.api_version(), kind.name()).unwrap_or_default()
    }

    /// The type with this `apiVersion` and `kind`. It knows autoscaling/v1, which no [`Kind`] is stored as.
    pub fn served_as(api_version: &str, kind: &str) -> Option<Self> {
        let (group, version) = api_version.split_once('/').unwrap_or(("core", api_version));
        let definition = find(&format!("{}/{version}.{kind}", group.trim_end_matches(".k8s.io")))?;
        Some(Self(definition.name))
            .filter(|found| found.field("apiVersion").is_some() && found.field("metadata").is_some())
    }

    /// The fields of a struct, or of the structs in a list, in the order that Go declares them.
    pub fn fields(self) -> &'static [Field] {
        let Some(definition) = self.element().definition() else { return &[] };
        definition.fields.get_or_init(|| definition.rows.lines().map(Field::read).collect())
    }

    pub fn field(self, name: &str) -> Option<&'static Field> {
        self.fields().iter().find(|field| field.name == name)
    }

    /// The field at a path such as `spec.containers[0].image` or `spec.containers.image`.
    pub fn field_at(self, path: &str) -> Option<&'static Field> {
        let mut names = path.split('.').map(|step| step.split_once('[').map_or(step, |(name, _)| name));
        let first = self.field(names.next()?)?;
        names.try_fold(first, |field, name| field.of.field(name))
    }

    pub fn is_list(self) -> bool {
        matches!(self.shape(), Shape::List(_))
    }

    /// The name of the type, or of its items, with its package: `core/v1.Container`.
    pub(super) fn id(self) -> &'static str {
        self.element().pointee()
    }

    fn element(self) -> Self {
        Self(self.0.trim_start_matches(['[', ']']))
    }

    pub(crate) fn is_pointer(self) -> bool {
        self.0.starts_with('*')
    }

    fn pointee(self) -> &'static str {
        self.0.trim_start_matches('*')
    }

    fn definition(self) -> Option<&'static Definition> {
        find(self.pointee())
    }

    pub(crate) fn shape(self) -> Shape {
        match self.pointee() {
            "bool" => Shape::Bool,
            "int32" => Shape::Int32,
            "int64" => Shape::Int64,
            "string" => Shape::Text,
            "[]uint8" => Shape::Bytes,
            "resource.Quantity" => Shape::Quantity,
            "intstr.IntOrString" => Shape::IntOrString,
            "v1.Time" => Shape::Time,
            "v1.MicroTime" => Shape::MicroTime,
            name if name.starts_with("[]") => Shape::List(self.element()),
            name => match (name.strip_prefix("map[string]"), self.definition()) {
                (Some(values), _) => Shape::Map(Self(values)),
                (_, Some(Definition { meaning: "", .. })) => Shape::Struct,
                (_, Some(definition)) => Self(definition.meaning.split(' ').next().unwrap_or_default()).shape(),
                (_, None) => Shape::Anything,
            },
        }
    }

    /// As Go's errors name it: `[]v1.Container`.
    pub(crate) fn go_name(self) -> String {
        match self.pointee().split_once('/') {
            Some((_, name)) if self.is_list() => format!("[]{name}"),
            Some((_, name)) => name.to_owned(),
            None => self.pointee().to_owned(),
        }
    }

    /// `Container`
    pub(crate) fn bare_name(self) -> &'static str {
        self.0.rsplit('.').next().unwrap_or_default()
    }
}

fn find(name: &str) -> Option<&'static Definition> {
    DEFINITIONS.binary_search_by_key(&name, |definition| definition.name).ok().map(|at| &DEFINITIONS[at])
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.shape() {
            Shape::Bool => f.write_str("boolean"),
            Shape::Int32 | Shape::Int64 => f.write_str("integer"),
            Shape::Text | Shape::Bytes | Shape::Time | Shape::MicroTime => f.write_str("string"),
            Shape::List(item) => write!(f, "[]{item}"),
            Shape::Map(field) => write!(f, "map[string]{field}"),
            Shape::Quantity | Shape::IntOrString | Shape::Anything | Shape::Struct => f.write_str(self.bare_name()),
        }
    }
}
