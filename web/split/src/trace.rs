//! A module that notes which of its functions have run.

use anyhow::Result;
use wasm_encoder::{ConstExpr, ExportKind, GlobalType, ValType};

use crate::source::{Numbering, Source};

/// Function 7 sets a global that is exported as `ran 7`.
pub fn module(source: &Source) -> Result<Vec<u8>> {
    let mut numbering = Numbering::of(0..source.defined().end);
    let mut traced = source.frame(&mut numbering)?;
    for function in source.defined() {
        let mark = traced.globals.len();
        traced
            .globals
            .global(GlobalType { val_type: ValType::I32, mutable: true, shared: false }, &ConstExpr::i32_const(0));
        traced.exports.export(&format!("ran {function}"), ExportKind::Global, mark);
        source.copy(function, &mut traced, &mut numbering, |body| {
            body.instructions().i32_const(1).global_set(mark);
        })?;
    }
    Ok(traced.finish())
}
