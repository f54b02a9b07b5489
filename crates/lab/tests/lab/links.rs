//! A lab in a URL.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use lab::{Lab, Output, RecordError, link};
use miniz_oxide::deflate::compress_to_vec_zlib;

/// As version 1 shared it: a node, an image and a file of its own, and inputs of every kind. Every later release must
/// open this link.
const VERSION_1: &str = include_str!("version-1.link").trim_ascii_end();

#[test]
fn a_link_of_version_1_opens_whole() {
    let (mut lab, goal) = Lab::open(&link::decode(VERSION_1).unwrap()).unwrap();
    lab.finish(goal);
    let last = &lab.world().terminals()[1].blocks().back().unwrap().output;
    let Output::Text(_, printed) = last else { panic!("{last:?}") };
    assert_eq!(printed, "from the lab\n我的\nedited\nshop 1.0\n");
    assert_eq!(lab.world().cluster().store().pods_on("only").count(), 3);
}

#[test]
fn a_record_comes_back_from_its_link() {
    let record = link::decode(VERSION_1).unwrap();
    assert_eq!(link::decode(&link::encode(&record).unwrap()), Ok(record));
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    for length in [0, 1, 100, VERSION_1.len() - 1] {
        assert_eq!(link::decode(&VERSION_1[..length]), Err(RecordError::Malformed));
    }
}

#[test]
fn a_link_holds_a_million_bytes_and_no_more() {
    let spaces = vec![b' '; 1_000_001];
    assert_eq!(link::expand(&link::compress(&spaces[1..]).unwrap()).unwrap(), spaces[1..]);
    assert_eq!(link::compress(&spaces), None);
    let inflates_too_far = BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&spaces, 1));
    assert_eq!(link::decode(&inflates_too_far), Err(RecordError::OutOfRange));
}
