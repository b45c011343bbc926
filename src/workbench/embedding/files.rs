//! Files of vectors, in and out, a piece at a time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Space, VectorSource};
use crate::embedding::{VectorFault, VectorFormat, VectorReader};
use crate::workbench::{Outcome, Workbench};
use crate::{Error, Result};

/// One piece of an export holds about so many numbers.
const PIECE_CELLS: usize = 100_000;

/// Word vectors from a file. The last good ones stay until another file has been read whole.
#[derive(Default)]
pub(in crate::workbench) struct Pretrained {
    reading: Option<(u32, VectorReader)>,
    ready: Option<(u32, Rc<Space>)>,
}

/// The error that tells the page to send the file again, as a new worker has never seen it.
fn not_read() -> Error {
    Error::invalid("pretrained", "the file has not been read")
}

impl Pretrained {
    pub(super) fn space(&self, id: u32) -> Result<Rc<Space>> {
        let ready = self.ready.as_ref().filter(|(known, _)| *known == id);
        ready.map(|(_, space)| space.clone()).ok_or_else(not_read)
    }
}

/// Where some bytes stand in a file.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct VectorPiece {
    /// The number that the page gives this reading.
    pub id: u32,
    /// How many words it wants.
    pub most: usize,
    /// Whether they are the first bytes.
    pub first: bool,
    /// Whether they are the last.
    pub last: bool,
}

/// How the reading of a file stands.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct VectorFile {
    /// The words so far.
    pub words: usize,
    /// The length of a vector, once reading is over.
    pub dimensions: Option<usize>,
    /// Lines left out because their word was already there.
    pub repeated: usize,
    /// Words that are not UTF-8.
    pub damaged: usize,
    /// Why it cannot be read.
    pub fault: Option<VectorFault>,
}

/// A piece of an export.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct VectorTextQuestion {
    /// Of which vectors.
    pub source: VectorSource,
    /// In which format.
    pub format: VectorFormat,
    /// From which row.
    pub first: usize,
}

/// Some lines of an export.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct VectorText {
    /// The lines.
    pub text: String,
    /// The row to go on from, if any are left.
    pub next: Option<usize>,
}

impl Workbench {
    /// Reads on in a file of vectors.
    pub fn read_vectors(&mut self, piece: VectorPiece, bytes: &[u8]) -> Result<VectorFile> {
        let Pretrained { reading, ready } = &mut self.pretrained;
        if piece.first {
            *reading = Some((piece.id, VectorReader::new(piece.most)));
        }
        let (_, mut reader) = reading.take_if(|(id, _)| *id == piece.id).ok_or_else(not_read)?;
        let read = reader
            .feed(bytes)
            .and_then(|()| (piece.last || reader.is_full()).then(|| reader.finish()).transpose());
        let (words, repeated, damaged) = (reader.words(), reader.repeated, reader.damaged);
        let mut file = VectorFile { words, repeated, damaged, ..Default::default() };
        match read {
            Ok(None) => *reading = Some((piece.id, reader)),
            Ok(Some(vectors)) => {
                (file.words, file.dimensions) =
                    (vectors.size(), Some(vectors.table().dimensions()));
                *ready = Some((piece.id, Space { vectors, maps: Default::default() }.into()));
            }
            Err(fault) => file.fault = Some(fault),
        }
        Ok(file)
    }

    /// Some lines of a file of the vectors.
    pub fn vector_text(
        &self,
        VectorTextQuestion { source, format, first }: VectorTextQuestion,
    ) -> Outcome<VectorText> {
        let vectors = &self.vector_space(source)?.vectors;
        let end = first.saturating_add(PIECE_CELLS.div_ceil(vectors.table().dimensions()));
        Ok(VectorText {
            text: vectors.to_text(format, first..end),
            next: (end < vectors.size()).then_some(end),
        })
    }
}
