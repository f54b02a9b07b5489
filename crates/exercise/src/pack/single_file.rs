//! A whole site as one HTML file, which works from `file://`, where nothing else can be fetched.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Files, INDEX, SCRIPT, escaped, replace, text_of};
use crate::Problem;

const STYLES: &str = r#"<link rel="stylesheet" href="book.css" />"#;

/// Puts the styles and the script inside `index.html`, with each file that the script asks for as a `data:` URL.
/// Those three are among them, so that the builder can pack an exercise from inside the one file too.
pub fn single_file(site: &Files) -> Result<String, Problem> {
    let mut script = String::new();
    for (name, bytes) in site {
        let Some(media_type) = media_type(name) else { continue };
        let url = format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes));
        script += &format!(r#"<script type="text/plain" data-asset="{}">{url}</script>"#, escaped(name));
    }
    script += &format!("<script>{}</script>", text_of(site, "book.js")?);
    let styled = replace(text_of(site, INDEX)?, STYLES, &format!("<style>{}</style>", text_of(site, "book.css")?))?;
    replace(&styled, SCRIPT, &script)
}

fn media_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')? {
        ("worker" | "release" | "THIRD-PARTY-LICENSES", _) => None,
        (_, "css") => Some("text/css"),
        (_, "js") => Some("text/javascript"),
        (_, "wasm") => Some("application/wasm"),
        (_, "txt") => Some("text/plain"),
        (_, "json") => Some("application/json"),
        (page, "html") if name == INDEX || page.starts_with("book/") => Some("text/html"),
        _ => None,
    }
}
