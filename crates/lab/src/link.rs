//! A lab in a URL's fragment: its record as JSON, compressed with zlib, in URL-safe base64.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::{Record, RecordError};

/// Once inflated. Even if it does not compress at all, that is within the 2 MB that Chromium allows a URL.
const MOST_BYTES: usize = 1_000_000;

pub fn encode(record: &Record) -> Option<String> {
    compress(&serde_json::to_vec(record).ok()?)
}

pub fn compress(bytes: &[u8]) -> Option<String> {
    (bytes.len() <= MOST_BYTES).then(|| BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 9)))
}

pub fn expand(link: &str) -> Result<Vec<u8>, RecordError> {
    let compressed = BASE64_URL_SAFE_NO_PAD.decode(link).map_err(|_| RecordError::Malformed)?;
    decompress_to_vec_zlib_with_limit(&compressed, MOST_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => RecordError::OutOfRange,
        _ => RecordError::Malformed,
    })
}

pub fn decode(link: &str) -> Result<Record, RecordError> {
    Record::read(&expand(link)?)
}
