//! Flags that many commands share.

use super::Flag;

pub const GLOBAL: &[Flag] = &[
    Flag::text("namespace", "Work in this namespace").short('n'),
    Flag::text("context", "Use this context of the kubeconfig"),
    Flag::switch("help", "Show help").short('h'),
    Flag::text("cluster", "").moot(),
    Flag::text("user", "").moot(),
    Flag::text("cache-dir", "").moot(),
    Flag::text("request-timeout", "").moot(),
    Flag::switch("disable-compression", "").moot(),
    Flag::switch("insecure-skip-tls-verify", "").moot(),
    Flag::switch("match-server-version", "").moot(),
    Flag::not_simulated("as"),
    Flag::not_simulated("as-group"),
    Flag::not_simulated("as-uid"),
    Flag::not_simulated("certificate-authority"),
    Flag::not_simulated("client-certificate"),
    Flag::not_simulated("client-key"),
    Flag::not_simulated("kubeconfig"),
    Flag::not_simulated("kuberc"),
    Flag::not_simulated("log-flush-frequency"),
    Flag::not_simulated("password"),
    Flag::not_simulated("profile"),
    Flag::not_simulated("profile-output"),
    Flag::not_simulated("server").short('s'),
    Flag::not_simulated("tls-server-name"),
    Flag::not_simulated("token"),
    Flag::not_simulated("username"),
    Flag::not_simulated("v").short('v'),
    Flag::not_simulated("vmodule"),
    Flag::not_simulated("warnings-as-errors"),
];

pub const FILES: &[Flag] = &[
    Flag::text("filename", "Take the objects from this file or folder, or from standard input with -").short('f'),
    Flag::switch("recursive", "Look into the folders inside a folder too").short('R'),
    Flag::not_simulated("kustomize").short('k'),
];

pub const OUTPUT: &[Flag] = &[
    Flag::text("output", "Print the object in this format").short('o').choices(&["json", "jsonpath=", "name", "yaml"]),
    Flag::text("template", "The template for -o jsonpath"),
    Flag::switch("allow-missing-template-keys", "Let a template name a field that is absent").default("true"),
    Flag::not_simulated("show-managed-fields"),
];

/// [`OUTPUT`] without `-o`, for a command that has more formats.
pub const TEMPLATE: &[Flag] = OUTPUT.split_at(1).1;

pub const NO_HEADERS: Flag = Flag::switch("no-headers", "Leave out the line of headings");
pub const SELECTOR: Flag = Flag::text("selector", "Only objects with these labels, such as app=web").short('l');
pub const FIELD_SELECTOR: Flag =
    Flag::text("field-selector", "Only objects with these fields, such as status.phase=Running");
pub const ALL: Flag = Flag::switch("all", "Every object of the type in the namespace");
pub const ALL_NAMESPACES: Flag = Flag::switch("all-namespaces", "Look in every namespace").short('A');
pub const CHUNK_SIZE: Flag = Flag::number("chunk-size", "").moot();

pub const DRY_RUN: Flag = Flag::text("dry-run", "Change nothing: stop in kubectl, or after the server's checks")
    .choices(&["client", "none", "server"])
    .default("none")
    .bare("unchanged");
pub const FIELD_MANAGER: Flag = Flag::text("field-manager", "").moot();
pub const LOCAL: Flag = Flag::switch("local", "Change the object from -f and print it, without the server");
pub const RECORD: Flag = Flag::switch("record", "").deprecated("--record will be removed in the future");
pub const SAVE_CONFIG: Flag = Flag::switch("save-config", "Note the object in an annotation, for a later apply");
pub const VALIDATE: Flag = Flag::text("validate", "What an unknown field brings: an error, a warning or nothing")
    .choices(&["strict", "warn", "ignore"])
    .default("strict")
    .bare("strict");
