//! A byte stream that can be looked into across its buffer's ends, without copying in bulk.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem;

use super::utf16::Utf16;

/// UTF-8 bytes from a reader. A failed read ends the stream and is kept, so looking never fails.
pub(super) struct Lookahead<'a> {
    reader: Box<dyn BufRead + 'a>,
    /// The last bytes of earlier buffers, moved here so that the reader could refill.
    carried: Vec<u8>,
    /// A terminal goes on after an end of input, so the end is remembered.
    ended: bool,
    pub failure: Option<io::Error>,
}

impl<'a> Lookahead<'a> {
    pub fn new(reader: impl BufRead + 'a) -> Self {
        Self { reader: Box::new(reader), carried: Vec::new(), ended: false, failure: None }
    }

    pub fn heed_byte_order_mark(&mut self) {
        if self.starts_with(b"\xEF\xBB\xBF") {
            self.consume(3);
        } else if self.starts_with(b"\xFF\xFE") {
            self.transcode(u16::from_le_bytes);
        } else if self.starts_with(b"\xFE\xFF") {
            self.transcode(u16::from_be_bytes);
        }
    }

    fn starts_with(&mut self, mark: &[u8]) -> bool {
        mark.iter().enumerate().all(|(index, &byte)| self.get(index) == Some(byte))
    }

    fn transcode(&mut self, unit: fn([u8; 2]) -> u16) {
        self.consume(2);
        let rest = mem::replace(&mut self.reader, Box::new(io::empty()));
        let all = io::Cursor::new(mem::take(&mut self.carried)).chain(rest);
        self.reader = Box::new(BufReader::new(Utf16::new(all, unit)));
    }

    /// Some of the bytes ahead; none only at the end.
    pub fn window(&mut self) -> &[u8] {
        if self.carried.is_empty() { self.buffer() } else { &self.carried }
    }

    /// The byte `index` places ahead.
    pub fn get(&mut self, index: usize) -> Option<u8> {
        loop {
            let Some(offset) = index.checked_sub(self.carried.len()) else {
                return Some(self.carried[index]);
            };
            let buffer = self.buffer();
            if offset < buffer.len() || buffer.is_empty() {
                return buffer.get(offset).copied();
            }
            let rest = buffer.to_vec();
            self.reader.consume(rest.len());
            self.carried.extend(rest);
        }
    }

    /// Drops `count` bytes, all of which have been looked at.
    pub fn consume(&mut self, count: usize) {
        let carried = count.min(self.carried.len());
        self.carried.drain(..carried);
        self.reader.consume(count - carried);
    }

    fn buffer(&mut self) -> &[u8] {
        while !self.ended {
            match self.reader.fill_buf() {
                Ok([]) => self.ended = true,
                // Asked again because a borrow cannot leave a loop; a filled buffer is not reread.
                Ok(_) => return self.reader.fill_buf().unwrap_or_default(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => (self.ended, self.failure) = (true, Some(error)),
            }
        }
        &[]
    }
}
