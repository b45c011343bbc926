//! The line that an offset is on, for messages that point into a file.

/// It counts on from the last offset that it was asked about, so a whole file takes one pass.
pub(super) struct LineCounter<'a> {
    bytes: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { bytes: text.as_bytes(), offset: 0, line: 1 }
    }

    /// Counted from 1, whether lines end in LF, CRLF or CR.
    pub fn line_at(&mut self, offset: usize) -> usize {
        let ends_line = |&at: &usize| match self.bytes[at] {
            b'\r' => self.bytes.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (self.offset..offset).filter(ends_line).count();
        self.offset = self.offset.max(offset);
        self.line
    }
}
