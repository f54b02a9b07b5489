//! A site as a SCORM 1.2 package: a zip with `imsmanifest.xml` at its root.

use std::hash::Hasher;
use std::io::Write;

use fnv::FnvHasher;
use miniz_oxide::deflate::compress_to_vec;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use super::{Files, INDEX, escaped};

/// SCORM 1.2 allows a title no more characters.
const LONGEST_TITLE: usize = 200;

/// An entry in the learning platform's table of contents.
pub struct Lesson {
    pub title: String,
    /// The file that it opens.
    pub page: String,
    pub scoring: Scoring,
}

#[derive(Clone, Copy)]
pub enum Scoring {
    Scored,
    /// The platform shows the page, and expects to hear nothing from it.
    Unscored,
}

impl Lesson {
    /// The one lesson of a site of exercises.
    pub fn whole(title: &str) -> Self {
        Self { title: title.into(), page: INDEX.into(), scoring: Scoring::Scored }
    }
}

pub fn scorm(site: &Files, title: &str, lessons: &[Lesson]) -> Vec<u8> {
    let manifest = manifest(site, title, lessons);
    let files = site.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
    zip([("imsmanifest.xml", manifest.as_bytes())].into_iter().chain(files)).expect("a zip in memory can be written")
}

fn manifest(site: &Files, title: &str, lessons: &[Lesson]) -> String {
    let heading = |text: &str| escaped(&text.chars().take(LONGEST_TITLE).collect::<String>());
    let (mut items, mut resources) = (String::new(), String::new());
    for (Lesson { title, page, scoring }, number) in lessons.iter().zip(1..) {
        let (title, page) = (heading(title), escaped(page));
        let kind = if matches!(scoring, Scoring::Scored) { "sco" } else { "asset" };
        items += &format!(
            "<item identifier=\"item-{number}\" identifierref=\"lesson-{number}\"><title>{title}</title></item>\n"
        );
        resources += &format!(
            "<resource identifier=\"lesson-{number}\" type=\"webcontent\" adlcp:scormtype=\"{kind}\" href=\"{page}\">\
             <file href=\"{page}\"/><dependency identifierref=\"site\"/></resource>\n"
        );
    }
    let files: String = site.keys().map(|name| format!("<file href=\"{}\"/>\n", escaped(name))).collect();
    // Some platforms take two packages with one identifier for the same course.
    let mut identity = FnvHasher::default();
    identity.write(site.get(INDEX).map_or(&[], Vec::as_slice));
    identity.write(items.as_bytes());
    let (identity, title) = (identity.finish(), heading(title));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="reconcile-{identity:016x}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="contents"><organization identifier="contents"><title>{title}</title>
{items}</organization></organizations>
<resources>
{resources}<resource identifier="site" type="webcontent" adlcp:scormtype="asset">
{files}</resource>
</resources>
</manifest>
"#
    )
}

/// Every file has the same date, so the same site always makes the same zip.
fn zip<'f>(files: impl Iterator<Item = (&'f str, &'f [u8])>) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let date = UtcDateTime::from_unix(cluster::START.0 / api::SECOND);
    for (name, bytes) in files {
        let (mut entry, _) =
            archive.new_file(name).compression_method(CompressionMethod::DEFLATE).last_modified(date).start()?;
        entry.write_all(&compress_to_vec(bytes, 6))?;
        entry.finish(DataDescriptorOutput::new(rawzip::crc32(bytes), bytes.len() as u64))?;
    }
    archive.finish()
}
