//! An exercise's file, read but not yet run.

use std::hash::Hasher;
use std::rc::Rc;

use api::Cause;
use api::yaml::{self, Document};
use fnv::FnvHasher;

use crate::format::{self, FIELDS, Field, MOST_BYTES, Read, VERSION};
use crate::{Flaw, Localised, Problem, Task, Variant};

#[derive(Clone)]
pub struct Exercise {
    source: Rc<str>,
    document: Rc<Document>,
    fixed_seed: Option<u64>,
    sample: Rc<Variant>,
}

impl Exercise {
    pub const MOST_BYTES: usize = MOST_BYTES;

    /// A file in any encoding but UTF-8 is refused, since its text would be garbled.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        match str::from_utf8(bytes) {
            Err(error) if bytes.len() <= MOST_BYTES => {
                Err(Problem::at(bytes[..error.valid_up_to()].split(|byte| *byte == b'\n').count(), Flaw::NotUtf8))
            }
            _ => Self::read(&String::from_utf8_lossy(bytes)),
        }
    }

    /// Reads YAML that may come from anyone.
    pub fn read(source: &str) -> Result<Self, Problem> {
        if source.len() > MOST_BYTES {
            return Err(Problem::at(1, Flaw::TooLarge { kibibytes: MOST_BYTES >> 10 }));
        }
        let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let document = parse(&source)?;
        let root = Field::root(&document);
        let version = root.required("version")?;
        if version.value.as_int() != Some(VERSION) {
            return Err(version.problem(Flaw::Version { found: version.value.to_string() }));
        }
        root.allow_only(FIELDS)?;
        let fixed_seed = root.optional("seed", |seed| seed.number(0..=u32::MAX.into()))?.map(i64::unsigned_abs);
        let sample = vary(&document, fixed_seed.unwrap_or_default())?.into();
        Ok(Self { source: source.into(), document: document.into(), fixed_seed, sample })
    }

    pub fn id(&self) -> &str {
        &self.sample.id
    }

    pub fn title(&self) -> &Localised {
        &self.sample.title
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn fixed_seed(&self) -> Option<u64> {
        self.fixed_seed
    }

    /// The variant of seed 0, or of the fixed seed, to show where there is no reader.
    pub fn sample(&self) -> &Variant {
        &self.sample
    }

    /// A hash of its contents, which comments and layout do not alter.
    pub(crate) fn fingerprint(&self) -> String {
        let mut hasher = FnvHasher::default();
        hasher.write(self.document.value.to_string().as_bytes());
        format!("{:016x}", hasher.finish())
    }

    /// An exercise that fixes its seed ignores this one.
    pub(crate) fn variant(&self, seed: u64) -> Result<Variant, Problem> {
        vary(&self.document, self.fixed_seed.unwrap_or(seed))
    }

    /// Runs the set-up of a seed's variant.
    pub fn task(&self, seed: u64) -> Result<Task, Problem> {
        Task::new(self.variant(seed)?, self.fingerprint())
    }
}

fn vary(document: &Document, seed: u64) -> Read<Variant> {
    Variant::read(&format::fill(&Field::root(document), seed)?, seed)
}

/// kubectl would let a key that is given twice pass, but here it would silently drop a goal or a hint.
fn parse(source: &str) -> Read<Document> {
    let problem = |line, cause: &Cause| Problem { line, field: String::new(), seed: None, message: cause.message() };
    let document = yaml::parse(source).map_err(|error| problem(error.position.line, &error.cause))?;
    match document.oddities.iter().find(|(_, cause)| matches!(cause, Cause::DuplicateKey { .. })) {
        Some((position, cause)) => Err(problem(position.line, cause)),
        None => Ok(document),
    }
}
