//! `base64`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::command::{Outcome, SUCCESS};
use crate::filter::{self, Fed, Filter, Flow};
use crate::flags::Flags;
use crate::machine::Context;

#[derive(Clone)]
struct Encode {
    /// Bytes that do not yet make a group of three.
    held: Vec<u8>,
    width: u32,
    column: u32,
}

#[derive(Clone)]
struct Decode {
    /// Characters that do not yet make a group of four.
    held: Vec<u8>,
}

pub fn base64(_: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "d,decode w,wrap=")?;
    if flags.has("d") {
        return filter::run(Decode { held: Vec::new() }, &flags.operands);
    }
    filter::run(Encode { held: Vec::new(), width: flags.number("w")?.unwrap_or(76), column: 0 }, &flags.operands)
}

impl Encode {
    fn print(&mut self, cx: &mut Context, bytes: usize) {
        let mut wrapped = String::new();
        for c in STANDARD.encode(self.held.drain(..bytes).as_slice()).chars() {
            wrapped.push(c);
            self.column = (self.column + 1).checked_rem(self.width).unwrap_or(0);
            wrapped.extend((self.width > 0 && self.column == 0).then_some('\n'));
        }
        cx.out(wrapped);
    }
}

impl Filter for Encode {
    fn by_line(&self) -> bool {
        false
    }

    fn feed(&mut self, cx: &mut Context, data: &[u8]) -> Fed {
        self.held.extend(data);
        self.print(cx, self.held.len() / 3 * 3);
        Ok(Flow::More)
    }

    fn finish(&mut self, cx: &mut Context) -> Outcome {
        self.print(cx, self.held.len());
        cx.out(if self.column > 0 { "\n" } else { "" });
        SUCCESS
    }
}

impl Filter for Decode {
    fn by_line(&self) -> bool {
        false
    }

    /// Group by group, since padded values are often joined, as when each key of a Secret is printed.
    fn feed(&mut self, cx: &mut Context, data: &[u8]) -> Fed {
        self.held.extend(data.iter().filter(|&&byte| byte != b'\n'));
        let groups = self.held.drain(..self.held.len() / 4 * 4);
        let mut decoded = Vec::new();
        let valid =
            groups.as_slice().chunks(4).try_for_each(|group| STANDARD.decode(group).map(|bytes| decoded.extend(bytes)));
        cx.out(decoded);
        valid.map(|()| Flow::More).map_err(|_| "invalid input".into())
    }

    fn finish(&mut self, cx: &mut Context) -> Outcome {
        if self.held.is_empty() {
            return SUCCESS;
        }
        self.held.resize(4, b'=');
        self.feed(cx, &[])?;
        Err("invalid input".into())
    }
}
