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
        let stretch = self.bytes.get(self.offset..offset).unwrap_or_default();
        let breaks = memchr::memchr2_iter(b'\n', b'\r', stretch).map(|at| self.offset + at);
        self.line += breaks.filter(|&at| !self.bytes[at..].starts_with(b"\r\n")).count();
        self.offset = self.offset.max(offset);
        self.line
    }
}
