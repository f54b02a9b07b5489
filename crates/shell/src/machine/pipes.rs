//! Pipes. A file or a here-document that is open for reading is a pipe that starts full and has no writer.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::{Amount, Descriptor, Received};
use crate::limits;

pub type PipeId = u64;

/// What one write takes beside its bytes.
const PIECE_BYTES: usize = 32;

#[derive(Clone, Default)]
struct Pipe {
    pieces: VecDeque<Rc<[u8]>>,
    /// How much of the first piece has been read.
    offset: usize,
    bytes: usize,
    has_reader: bool,
    has_writer: bool,
}

#[derive(Clone, Default)]
pub struct Pipes {
    open: BTreeMap<PipeId, Pipe>,
    next: PipeId,
    /// Whether an end may have closed since the last count.
    touched: bool,
}

impl Pipes {
    pub fn create(&mut self) -> PipeId {
        self.add(Pipe { has_reader: true, has_writer: true, ..Pipe::default() })
    }

    pub fn filled(&mut self, contents: Rc<[u8]>) -> Descriptor {
        let pipe = Pipe { bytes: contents.len(), pieces: [contents].into(), has_reader: true, ..Pipe::default() };
        Descriptor::Reader(self.add(pipe))
    }

    fn add(&mut self, pipe: Pipe) -> PipeId {
        self.next += 1;
        self.open.insert(self.next, pipe);
        self.touch();
        self.next
    }

    pub fn bytes(&self) -> usize {
        self.open.values().map(|pipe| pipe.offset + pipe.bytes + PIECE_BYTES * pipe.pieces.len()).sum()
    }

    pub fn touch(&mut self) {
        self.touched |= !self.open.is_empty();
    }

    pub fn is_touched(&self) -> bool {
        self.touched
    }

    /// Works out which ends are open from every descriptor that anything holds. Reference counts cannot tell,
    /// because checkpoints hold copies too.
    pub fn recount(&mut self, held: &mut dyn Iterator<Item = &Descriptor>) {
        for pipe in self.open.values_mut() {
            (pipe.has_reader, pipe.has_writer) = (false, false);
        }
        for descriptor in held {
            match descriptor {
                Descriptor::Reader(id) if let Some(pipe) = self.open.get_mut(id) => pipe.has_reader = true,
                Descriptor::Writer(id) if let Some(pipe) = self.open.get_mut(id) => pipe.has_writer = true,
                _ => {}
            }
        }
        self.open.retain(|_, pipe| pipe.has_reader);
        self.touched = false;
    }

    pub fn is_broken(&self, id: PipeId) -> bool {
        !self.open.contains_key(&id)
    }

    pub fn is_full(&self, id: PipeId) -> bool {
        self.open.get(&id).is_some_and(|pipe| pipe.bytes > limits::PIPE_BYTES)
    }

    pub fn write(&mut self, id: PipeId, bytes: &[u8]) {
        if let Some(pipe) = self.open.get_mut(&id) {
            pipe.bytes += bytes.len();
            pipe.pieces.push_back(bytes.into());
        }
    }

    pub fn read(&mut self, id: PipeId, amount: Amount) -> Received {
        let Some(pipe) = self.open.get_mut(&id) else { return Received::End };
        let Some(piece) = pipe.pieces.front().filter(|_| pipe.bytes > 0) else {
            return if pipe.has_writer { Received::Pending } else { Received::End };
        };
        let available = &piece[pipe.offset..];
        let data = available[..amount.length_in(available)].to_vec();
        pipe.offset += data.len();
        pipe.bytes -= data.len();
        if pipe.offset == piece.len() {
            pipe.pieces.pop_front();
            pipe.offset = 0;
        }
        Received::Data(data)
    }
}
