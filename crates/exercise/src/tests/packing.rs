use miniz_oxide::inflate::decompress_to_vec;
use rawzip::ZipArchive;
use wording::Language;

use super::{FOUR_READY, WEB, assert_has};
use crate::Exercise;
use crate::pack::{self, FILES, Files, INDEX};

const MARKUP: &str = "</script><!--<script src=\"book.js\"></script> & 练习";

/// The real page, with each other file holding its own name.
fn site() -> Files {
    let mut site: Files = FILES.iter().chain(&["worker.js"]).map(|name| ((*name).into(), (*name).into())).collect();
    site.insert(INDEX.into(), include_str!("../../../../web/index.html").into());
    site
}

fn exercise() -> Exercise {
    Exercise::read(&format!("{}goals: [{FOUR_READY}]", WEB.replace("title: Web", &format!("title: {MARKUP}")))).unwrap()
}

fn unzip(zip: &[u8]) -> Files {
    let archive = ZipArchive::from_slice(zip).unwrap();
    let (mut entries, mut files) = (archive.entries(), Files::new());
    while let Some(entry) = entries.next_entry().unwrap() {
        let bytes = decompress_to_vec(archive.get_entry(entry.wayfinder()).unwrap().data()).unwrap();
        assert_eq!(rawzip::crc32(&bytes), entry.crc32());
        files.insert(entry.file_path().try_normalize().unwrap().as_ref().into(), bytes);
    }
    files
}

#[test]
fn one_file_holds_the_exercise_as_text_and_refers_to_no_other_file() {
    let page = String::from_utf8(pack::page_of(&exercise(), site()).unwrap()).unwrap();
    let json = page.split(r#"id="exercises">"#).nth(1).and_then(|rest| rest.split('<').next()).unwrap();
    assert_eq!(serde_json::from_str::<Vec<String>>(json).unwrap(), [exercise().source()]);
    assert_has(&page, r#"data-first-page="embed/pack""#);
    assert_has(&page, r#"data-asset="app_bg.wasm">data:application/wasm;base64,"#);
    assert!(!page.contains("<script src") && !page.contains("stylesheet") && !page.contains("worker.js"));
}

#[test]
fn a_zip_holds_the_site_and_a_manifest_that_lists_it() {
    let mut files = unzip(&pack::zip_of(&exercise(), site(), Language::En).unwrap());
    let manifest = String::from_utf8(files.remove("imsmanifest.xml").unwrap()).unwrap();
    assert_eq!(files, pack::exercises(site(), &[exercise()]).unwrap());
    FILES.iter().for_each(|name| assert_has(&manifest, &format!(r#"<file href="{name}"/>"#)));
    assert_has(&manifest, r#"adlcp:scormtype="sco" href="index.html""#);
    assert_has(
        &manifest,
        "<title>&lt;/script&gt;&lt;!--&lt;script src=&quot;book.js&quot;&gt;&lt;/script&gt; &amp; 练习</title>",
    );
}

#[test]
fn an_incomplete_site_is_refused_by_name() {
    let mut site = site();
    site.remove("app.js");
    assert_has(&pack::page_of(&exercise(), site).unwrap_err().to_string(), "it lacks `app.js`");
}
