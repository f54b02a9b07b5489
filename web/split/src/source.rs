//! The module that wasm-bindgen wrote, read into the parts that are rearranged.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;
use std::ops::Range;

use anyhow::{Result, bail};
use wasm_encoder::reencode::{self, Reencode, RoundtripReencoder};
use wasm_encoder::{CodeSection, DataSection, ElementSection, ExportSection, Function, FunctionSection, GlobalSection};
use wasm_encoder::{ImportSection, MemorySection, Module, TableSection, TypeSection};
use wasmparser::{Element, ElementItems, Export, ExternalKind, FunctionBody, Global, KnownCustom, MemoryType, Name};
use wasmparser::{Operator, Parser, Payload, Table, TypeRef};

#[derive(Default)]
pub struct Source<'a> {
    /// Its sections that name no function.
    pub fixed: Sections,
    /// How many parameters each type has.
    pub arities: Vec<u32>,
    /// The type of each function. The imported ones come first, and have no body.
    pub signatures: Vec<u32>,
    bodies: Vec<FunctionBody<'a>>,
    names: HashMap<u32, &'a str>,
    pub tables: Vec<Table<'a>>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    elements: Vec<Element<'a>>,
}

#[derive(Clone, Default)]
pub struct Sections {
    pub types: TypeSection,
    pub imports: ImportSection,
    functions: FunctionSection,
    pub tables: TableSection,
    memories: MemorySection,
    pub globals: GlobalSection,
    pub exports: ExportSection,
    pub elements: ElementSection,
    code: CodeSection,
    data: DataSection,
}

impl Sections {
    pub fn define(&mut self, signature: u32, body: &Function) {
        self.functions.function(signature);
        self.code.function(body);
    }

    pub fn finish(&self) -> Vec<u8> {
        let mut module = Module::new();
        module.section(&self.types).section(&self.imports).section(&self.functions).section(&self.tables);
        module.section(&self.memories).section(&self.globals).section(&self.exports).section(&self.elements);
        module.section(&self.code).section(&self.data);
        module.finish()
    }
}

/// Each function's index in a new module.
pub struct Numbering(pub HashMap<u32, u32>);

impl Numbering {
    pub fn of(functions: impl Iterator<Item = u32>) -> Self {
        Self(functions.zip(0..).collect())
    }
}

impl Reencode for Numbering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, reencode::Error> {
        Ok(self.0[&function])
    }
}

impl<'a> Source<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut source = Self::default();
        Parser::new(0).parse_all(wasm).try_for_each(|payload| source.take(payload?))?;
        Ok(source)
    }

    fn take(&mut self, payload: Payload<'a>) -> Result<()> {
        let (fixed, mut copier) = (&mut self.fixed, RoundtripReencoder);
        match payload {
            Payload::TypeSection(types) => {
                copier.parse_type_section(&mut fixed.types, types.clone())?;
                for signature in types.into_iter_err_on_gc_types() {
                    self.arities.push(signature?.params().len() as u32);
                }
            }
            Payload::ImportSection(imports) => {
                copier.parse_import_section(&mut fixed.imports, imports.clone())?;
                for import in imports.into_imports() {
                    let TypeRef::Func(signature) = import?.ty else { bail!("only functions may be imported") };
                    self.signatures.push(signature);
                }
            }
            Payload::FunctionSection(types) => self.signatures.extend(all(types)?),
            Payload::TableSection(tables) => {
                copier.parse_table_section(&mut fixed.tables, tables.clone())?;
                self.tables = all(tables)?;
            }
            Payload::MemorySection(memories) => {
                copier.parse_memory_section(&mut fixed.memories, memories.clone())?;
                self.memories = all(memories)?;
            }
            Payload::GlobalSection(globals) => {
                copier.parse_global_section(&mut fixed.globals, globals.clone())?;
                self.globals = all(globals)?;
            }
            Payload::ExportSection(exports) => self.exports = all(exports)?,
            Payload::ElementSection(elements) => self.elements = all(elements)?,
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::DataSection(data) => copier.parse_data_section(&mut fixed.data, data)?,
            Payload::CustomSection(section) => {
                let KnownCustom::Name(subsections) = section.as_known() else { return Ok(()) };
                for subsection in subsections {
                    let Name::Function(names) = subsection? else { continue };
                    self.names = all(names)?.into_iter().map(|it| (it.index, it.name)).collect();
                }
            }
            Payload::Version { .. } | Payload::CodeSectionStart { .. } | Payload::End(_) => {}
            other => bail!("the module has a section that would be lost: {other:?}"),
        }
        Ok(())
    }

    pub fn imported(&self) -> Range<u32> {
        0..(self.signatures.len() - self.bodies.len()) as u32
    }

    pub fn defined(&self) -> Range<u32> {
        self.imported().end..self.signatures.len() as u32
    }

    pub fn name(&self, function: u32) -> &str {
        self.names.get(&function).copied().unwrap_or_default()
    }

    /// In bytes. An imported function has none.
    pub fn size(&self, function: u32) -> Option<usize> {
        self.defined().contains(&function).then(|| self.body(function).as_bytes().len())
    }

    fn body(&self, function: u32) -> &FunctionBody<'a> {
        &self.bodies[(function - self.imported().end) as usize]
    }

    pub fn called_by(&self, functions: &[u32]) -> Result<BTreeSet<u32>> {
        let mut called = BTreeSet::new();
        for function in functions {
            for operator in self.body(*function).get_operators_reader()? {
                if let Operator::Call { function_index } = operator? {
                    called.insert(function_index);
                }
            }
        }
        Ok(called)
    }

    /// The functions that are exported, or reached through a pointer.
    pub fn entrances(&self) -> Result<BTreeSet<u32>> {
        let exported = self.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        let mut entrances: BTreeSet<_> = exported.map(|export| export.index).collect();
        for element in &self.elements {
            let ElementItems::Functions(functions) = &element.items else { bail!("a table holds expressions") };
            entrances.extend(all(functions.clone())?);
        }
        Ok(entrances)
    }

    /// All of the module but its functions.
    pub fn frame(&self, numbering: &mut Numbering) -> Result<Sections> {
        let mut frame = self.fixed.clone();
        self.exports.iter().try_for_each(|export| numbering.parse_export(&mut frame.exports, *export))?;
        self.elements.iter().try_for_each(|element| numbering.parse_element(&mut frame.elements, element.clone()))?;
        Ok(frame)
    }

    /// Defines a function in another module, with `prologue` before its own instructions.
    pub fn copy(
        &self,
        function: u32,
        to: &mut Sections,
        numbering: &mut Numbering,
        prologue: impl FnOnce(&mut Function),
    ) -> Result<()> {
        let mut copy = numbering.new_function_with_parsed_locals(self.body(function))?;
        prologue(&mut copy);
        for operator in self.body(function).get_operators_reader()? {
            copy.instruction(&numbering.instruction(operator?)?);
        }
        to.define(self.signatures[function as usize], &copy);
        Ok(())
    }
}

fn all<T>(items: impl IntoIterator<Item = wasmparser::Result<T>>) -> wasmparser::Result<Vec<T>> {
    items.into_iter().collect()
}
