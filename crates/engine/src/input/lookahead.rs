//! A byte stream with lookahead. Bytes are copied only when a look crosses the end of a buffer.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytes;

/// Transcodes a stream that starts with UTF-16's byte-order mark.
pub fn from_utf_16<'a>(marked: impl Read + 'a) -> Box<dyn BufRead + 'a> {
    match cfg!(feature = "utf-16") {
        true => Box::new(BufReader::new(DecodeReaderBytes::new(marked))),
        false => Box::new(BufReader::new(marked)),
    }
}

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

    /// Reads the rest in the encoding that a byte-order mark names. Input without a mark is not
    /// wrapped in a decoder, which would copy every byte once more.
    pub fn heed_byte_order_mark(&mut self) {
        let start: Vec<u8> = (0..3).map_while(|index| self.get(index)).collect();
        match Encoding::for_bom(&start) {
            Some((encoding, length)) if encoding == UTF_8 => self.consume(length),
            Some(_) => {
                let rest = mem::replace(&mut self.reader, Box::new(io::empty()));
                let all = io::Cursor::new(mem::take(&mut self.carried)).chain(rest);
                self.reader = from_utf_16(all);
                self.ended = false;
            }
            None => {}
        }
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
