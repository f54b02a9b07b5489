//! The two modules. The second imports what it needs from the first, and fills a table through which the first calls it.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use anyhow::{Context, Result};
use wasm_encoder::reencode::Reencode;
use wasm_encoder::{BlockType, ConstExpr, Elements, EntityType, ExportKind, Function, RefType, TableType, ValType};

use crate::source::{Numbering, Sections, Source};

/// The app's own export, which has the page load the second module before it returns.
const LOADER: &str = "load_rest";

/// What the second module calls the first in its imports.
const FIRST: &str = "first";

struct Plan<'a> {
    source: &'a Source<'a>,
    early: Vec<u32>,
    late: Vec<u32>,
    /// The late functions that the first module refers to. Each has a stub there, and a place in the table.
    doors: Vec<u32>,
    /// The early and imported functions that late ones call.
    lent: Vec<u32>,
}

pub fn modules(source: &Source, ran: &BTreeSet<u32>) -> Result<[Vec<u8>; 2]> {
    // Copies of one generic function are much alike, and gzip looks back only 32 kB.
    let mut functions: Vec<_> = source.defined().collect();
    functions.sort_by_key(|function| source.name(*function));
    let kept = with_small_neighbours(source, ran)?;
    let (early, late): (Vec<_>, Vec<_>) = functions.into_iter().partition(|function| kept.contains(function));
    let referred = &source.called_by(&early)? | &source.entrances()?;
    let doors = late.iter().copied().filter(|function| referred.contains(function)).collect();
    let needed = source.called_by(&late)?;
    let lent = source.imported().chain(early.iter().copied()).filter(|function| needed.contains(function)).collect();

    let plan = Plan { source, early, late, doors, lent };
    let (mut first, mut rest) = (plan.first()?, plan.rest()?);
    plan.link(&mut first, &mut rest)?;
    Ok([first.finish(), rest.finish()])
}

/// A browser strays a little from the rehearsal, and a small function costs hardly more than its stub.
fn with_small_neighbours(source: &Source, ran: &BTreeSet<u32>) -> Result<BTreeSet<u32>> {
    const SMALL: usize = 64;
    let (mut kept, mut reached) = (ran.clone(), source.entrances()?);
    let mut fresh = Vec::from_iter(ran.iter().copied());
    while !fresh.is_empty() {
        reached.extend(source.called_by(&fresh)?);
        let small =
            std::mem::take(&mut reached).into_iter().filter(|it| source.size(*it).is_some_and(|size| size <= SMALL));
        fresh = small.filter(|function| kept.insert(*function)).collect();
    }
    Ok(kept)
}

impl Plan<'_> {
    fn first_numbering(&self) -> Numbering {
        Numbering::of(self.source.imported().chain(self.early.iter().chain(&self.doors).copied()))
    }

    fn table_index(&self) -> u32 {
        self.source.tables.len() as u32
    }

    fn table_type(&self) -> TableType {
        let minimum = self.doors.len() as u64;
        TableType { element_type: RefType::FUNCREF, table64: false, minimum, maximum: None, shared: false }
    }

    fn first(&self) -> Result<Sections> {
        let (source, table, mut numbering) = (self.source, self.table_index(), self.first_numbering());
        let mut first = source.frame(&mut numbering)?;
        first.tables.table(self.table_type());
        self.early.iter().try_for_each(|function| source.copy(*function, &mut first, &mut numbering, |_| ()))?;

        let doorman = numbering.0.len() as u32;
        for (door, function) in (0..).zip(&self.doors) {
            let (signature, mut stub) = (source.signatures[*function as usize], Function::new([]));
            for parameter in 0..source.arities[signature as usize] {
                stub.instructions().local_get(parameter);
            }
            stub.instructions().i32_const(door).call(doorman).call_indirect(table, signature).end();
            first.define(signature, &stub);
        }

        // The doorman takes a place in the table, and gives it back once it is filled.
        let loader = source.exports.iter().find(|export| export.name == LOADER).context("the app has no loader")?;
        let mut body = Function::new([]);
        body.instructions().local_get(0).table_get(table).ref_is_null().if_(BlockType::Empty);
        body.instructions().call(numbering.0[&loader.index]).end().local_get(0).end();
        first.types.ty().function([ValType::I32], [ValType::I32]);
        first.define(source.arities.len() as u32, &body);
        Ok(first)
    }

    fn rest(&self) -> Result<Sections> {
        let (mut rest, mut numbering) =
            (Sections::default(), Numbering::of(self.lent.iter().chain(&self.late).copied()));
        rest.types = self.source.fixed.types.clone();
        self.late.iter().try_for_each(|function| self.source.copy(*function, &mut rest, &mut numbering, |_| ()))?;
        let doors = Elements::Functions(self.doors.iter().map(|function| numbering.0[function]).collect());
        rest.elements.active(Some(self.table_index()), &ConstExpr::i32_const(0), doors);
        Ok(rest)
    }

    /// Memory, tables and globals keep their indexes in both.
    fn link(&self, first: &mut Sections, rest: &mut Sections) -> Result<()> {
        let (source, mut numbering) = (self.source, self.first_numbering());
        let release = BuildHasherDefault::<DefaultHasher>::default().hash_one([first.finish(), rest.finish()]);
        let mut share = |kind: ExportKind, index: u32, shape: EntityType| {
            // A cache may hold the two files of different releases, which must then fail to link.
            let name = if rest.imports.is_empty() { format!("{release:x}") } else { rest.imports.len().to_string() };
            first.exports.export(&name, kind, index);
            rest.imports.import(FIRST, &name, shape);
        };
        for function in &self.lent {
            share(ExportKind::Func, numbering.0[function], EntityType::Function(source.signatures[*function as usize]));
        }
        for (index, memory) in (0..).zip(&source.memories) {
            share(ExportKind::Memory, index, numbering.memory_type(*memory)?.into());
        }
        for (index, global) in (0..).zip(&source.globals) {
            share(ExportKind::Global, index, numbering.global_type(global.ty)?.into());
        }
        for (index, table) in (0..).zip(&source.tables) {
            share(ExportKind::Table, index, numbering.table_type(table.ty)?.into());
        }
        share(ExportKind::Table, self.table_index(), self.table_type().into());
        Ok(())
    }
}
