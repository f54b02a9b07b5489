//! `kubectl create secret`

use api::{Kind, Value, yaml};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::data::{APPEND_HASH, FROM_FILE, SOURCES, fill_secret};
use super::{CREATION, generate_object};
use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Result, fail};
use crate::target::read_file;

pub const COMMAND: Command = Command {
    name: "secret",
    about: "Create a Secret",
    subcommands: &[&DOCKER_REGISTRY, &GENERIC, &TLS],
    ..Command::BLANK
};

const GENERIC: Command = Command {
    name: "generic",
    about: "Create a Secret from literals and files",
    usage: "NAME [--from-literal=KEY=VALUE]... [--from-file=[KEY=]PATH]...",
    examples: "create secret generic access --from-literal=token=abc",
    flags: &[flags::OUTPUT, CREATION, SOURCES, &[Flag::text("type", "The Secret's type")]],
    run: |args, context| generate_object(Kind::Secret, fill_secret, args, context),
    ..Command::BLANK
};

const DOCKER_REGISTRY: Command = Command {
    name: "docker-registry",
    about: "Create a Secret for pulling images",
    usage: "NAME --docker-username=USER --docker-password=PASSWORD [--docker-server=HOST]",
    examples: "create secret docker-registry pull --docker-server=registry.example.com --docker-username=me --docker-password=abc",
    flags: &[
        flags::OUTPUT,
        CREATION,
        &[
            APPEND_HASH,
            FROM_FILE,
            Flag::text("docker-server", "The registry").default("https://index.docker.io/v1/"),
            Flag::text("docker-username", "The user's name"),
            Flag::text("docker-password", "The user's password"),
            Flag::text("docker-email", "The user's email address"),
        ],
    ],
    run: |args, context| generate_object(Kind::Secret, docker_registry, args, context),
    ..Command::BLANK
};

const TLS: Command = Command {
    name: "tls",
    about: "Create a Secret from a certificate and its key",
    usage: "NAME --cert=FILE --key=FILE",
    examples: "create secret tls web --cert=tls.crt --key=tls.key",
    flags: &[
        flags::OUTPUT,
        CREATION,
        &[APPEND_HASH, Flag::text("cert", "The certificate, in PEM"), Flag::text("key", "Its private key, in PEM")],
    ],
    run: |args, context| generate_object(Kind::Secret, tls, args, context),
    ..Command::BLANK
};

const DOCKER_KEY: &str = ".dockerconfigjson";

fn docker_registry(secret: &mut Value, args: &Args, context: &mut Context) -> Result<()> {
    let config = match ["docker-server", "docker-username", "docker-password"].map(|flag| args.get(flag)) {
        _ if args.has("from-file") => {
            fill_secret(secret, args, context)?;
            secret.remove("data").entries().first().map(|(_, content)| content.clone()).unwrap_or_default()
        }
        [Some(server), Some(user), Some(password)] => {
            let auth = BASE64_STANDARD.encode(format!("{user}:{password}"));
            let quote = |text: &str| yaml::to_json(&text.into());
            // Not a `Value`, because the fields are not in alphabetical order.
            let fields =
                [("username", user), ("password", password), ("email", args.text("docker-email")), ("auth", &auth)];
            let fields = fields.iter().filter(|(_, text)| !text.is_empty());
            let fields: Vec<_> = fields.map(|(name, text)| format!("\"{name}\":{}", quote(text))).collect();
            BASE64_STANDARD.encode(format!("{{\"auths\":{{{}:{{{}}}}}}}", quote(server), fields.join(","))).into()
        }
        _ => fail!(
            "either --from-file or the combination of --docker-username, --docker-password and --docker-server is \
             required"
        ),
    };
    secret["data"].set(DOCKER_KEY, config);
    secret.set("type", "kubernetes.io/dockerconfigjson");
    Ok(())
}

/// kubectl also checks that the key fits the certificate. Here each need only look like PEM.
fn tls(secret: &mut Value, args: &Args, context: &mut Context) -> Result<()> {
    let (Some(certificate), Some(key)) = (args.get("cert"), args.get("key")) else {
        fail!("key and cert must be specified");
    };
    for (path, field, noun) in [(certificate, "tls.crt", "certificate"), (key, "tls.key", "key")] {
        let bytes =
            read_file(path, &mut context.io).map_err(|it| it.prefixed(&format!("Cannot read file {path}, ")))?;
        if !String::from_utf8_lossy(&bytes).contains("-----BEGIN ") {
            fail!("tls: failed to find any PEM data in {noun} input");
        }
        secret["data"].set(field, BASE64_STANDARD.encode(bytes));
    }
    secret.set("type", "kubernetes.io/tls");
    Ok(())
}
