//! UTF-16, as PowerShell's `>` writes it, read as UTF-8.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

pub(super) struct Utf16<R> {
    reader: R,
    unit: fn([u8; 2]) -> u16,
    /// Half a unit, or half a surrogate pair, that waits for the next read.
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R: BufRead> Utf16<R> {
    /// Bounds the memory used, however much the reader offers at once.
    const BATCH: usize = 1 << 16;

    pub fn new(reader: R, unit: fn([u8; 2]) -> u16) -> Self {
        Self { reader, unit, undecoded: Vec::new(), decoded: VecDeque::new() }
    }

    /// Decodes what the reader has ready, and says whether there may be more.
    fn refill(&mut self) -> io::Result<bool> {
        let ready = self.reader.fill_buf()?;
        let count = ready.len().min(Self::BATCH);
        self.undecoded.extend(&ready[..count]);
        self.reader.consume(count);

        let mut units: Vec<u16> =
            self.undecoded.as_chunks().0.iter().map(|&pair| (self.unit)(pair)).collect();
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.undecoded.drain(..2 * units.len());
        self.decoded.extend(String::from_utf16_lossy(&units).into_bytes());
        if count == 0 && !self.undecoded.is_empty() {
            self.undecoded.clear();
            self.decoded.extend("\u{FFFD}".bytes());
        }
        Ok(count > 0)
    }
}

impl<R: BufRead> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() && self.refill()? {}
        self.decoded.read(buffer)
    }
}
