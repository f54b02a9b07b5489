//! Scripts beside what they printed on real systems: bash 5.2 with coreutils 9.1 and mawk 1.3.4, or busybox 1.35.
//! To record one, run it as `script.sh` in an empty folder with both streams in one pipe, and add a last line
//! `[status]` unless it exits with 0.

use reconcile_shell::Flavour;

use crate::host::run;

macro_rules! recorded {
    ($($claim:ident: $flavour:ident $name:literal,)*) => {$(
        #[test]
        fn $claim() {
            let script = include_str!(concat!("recorded/", $name, ".sh"));
            assert_eq!(run(Flavour::$flavour, script), include_str!(concat!("recorded/", $name, ".out")));
        }
    )*};
}

recorded! {
    words_expand_as_in_bash: Bash "words",
    control_flows_as_in_bash: Bash "control",
    corners_of_the_language_match_bash: Bash "corners",
    text_utilities_match_gnu: Bash "text",
    file_utilities_match_gnu: Bash "files",
    awk_matches_mawk: Bash "awk",
    errors_are_worded_as_in_busybox: Busybox "busybox",
}

#[test]
fn a_script_with_crlf_and_a_bom_runs_as_a_clean_one() {
    let saved = format!("\u{feff}{}", include_str!("recorded/words.sh").replace('\n', "\r\n"));
    assert_eq!(run(Flavour::Bash, &saved), include_str!("recorded/words.out"));
}
