//! The whole site as one HTML file, which works from `file://`, where nothing else can be fetched.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::html;

use crate::Error;
use crate::source::{files_under, read_text};

const STYLES: &str = r#"<link rel="stylesheet" href="book.css" />"#;
const SCRIPT: &str = r#"<script src="book.js"></script>"#;

/// Puts the styles and the script inside `index.html`, with each file that the script asks for as a `data:` URL.
pub fn single_file(site: &Path) -> Result<String, Error> {
    let mut assets = String::new();
    for path in files_under(site)? {
        let parts: Vec<_> =
            path.strip_prefix(site).unwrap_or(&path).iter().map(|part| part.to_string_lossy()).collect();
        let name = parts.join("/");
        let Some(media_type) = media_type(&name) else { continue };
        let bytes = fs::read(&path).map_err(|error| Error::in_file(&path, error))?;
        let url = format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes));
        assets += &html! { script type="text/plain" data-asset=(name) { (url) } }.0;
    }
    let index = site.join("index.html");
    let page = read_text(&index)?;
    if let Some(missing) = [STYLES, SCRIPT].into_iter().find(|tag| !page.contains(tag)) {
        return Err(Error::in_file(index, format!("it lacks {missing}")));
    }
    let styles = format!("<style>{}</style>", read_text(&site.join("book.css"))?);
    let script = format!("{assets}<script>{}</script>", read_text(&site.join("book.js"))?);
    Ok(page.replacen(STYLES, &styles, 1).replacen(SCRIPT, &script, 1))
}

fn media_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')? {
        ("book", _) => None,
        (_, "js") => Some("text/javascript"),
        (_, "wasm") => Some("application/wasm"),
        (_, "txt") => Some("text/plain"),
        (_, "json") => Some("application/json"),
        (page, "html") if page.starts_with("book/") => Some("text/html"),
        _ => None,
    }
}
