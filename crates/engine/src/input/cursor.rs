//! Characters with their line and column, folded to the ASCII that their writer meant.

use std::collections::VecDeque;
use std::io::BufRead;

use super::lookahead::Lookahead;
use super::{Error, ErrorKind, Location, Note};

/// How many characters of a line are kept on each side of the cursor, to show in an error.
const CONTEXT: usize = 64;

/// Only inputs of fewer bytes than this are kept, to be read again as another problem.
const SMALL_INPUT: usize = 64 * 1024;

const CONTROL_Z: char = '\x1A';

/// A place in a line, which can become a [`Location`] while the cursor is still on that line.
#[derive(Clone, Copy)]
pub(crate) struct Mark(u64);

pub(crate) struct Cursor<'a> {
    bytes: Lookahead<'a>,
    line: u64,
    /// The number of characters passed in this line, the last of which are in `recent`.
    passed: u64,
    recent: VecDeque<char>,
    /// A copy of everything passed, which is dropped once it reaches [`SMALL_INPUT`] bytes.
    transcript: Option<Vec<u8>>,
    pub numbers_read: u64,
    pub notes: Vec<Note>,
    /// The place of any text after the input that looks like more input, and not like a remark.
    pub trailing_text: Option<Location>,
}

impl<'a> Cursor<'a> {
    pub fn new(reader: impl BufRead + 'a) -> Self {
        let mut cursor = Self::resume(reader, 1, 0);
        cursor.bytes.heed_byte_order_mark();
        Self { transcript: Some(Vec::new()), ..cursor }
    }

    /// A cursor in the middle of a long text, `passed` characters into `line`.
    pub fn resume(rest: impl BufRead + 'a, line: u64, passed: u64) -> Self {
        Self {
            bytes: Lookahead::new(rest),
            line,
            passed,
            recent: VecDeque::new(),
            transcript: None,
            numbers_read: 0,
            notes: Vec::new(),
            trailing_text: None,
        }
    }

    /// The next character, folded: every line end is `\n`, every space ` `, every letter capital.
    pub fn peek(&mut self) -> Option<char> {
        self.peek_nth(0)
    }

    /// Like [`Self::peek`], `skip` characters further on.
    pub fn peek_nth(&mut self, skip: usize) -> Option<char> {
        let mut offset = 0;
        for _ in 0..skip {
            offset += self.decode(offset)?.1;
        }
        let (character, size) = self.decode(offset)?;
        let is_final = character == CONTROL_Z
            && matches!(self.decode(offset + size), None | Some(('\n' | CONTROL_Z, _)));
        Some(if is_final { ' ' } else { fold(character) })
    }

    /// Up to `most` of the characters that are left in this line, folded.
    pub fn peek_line(&mut self, most: usize) -> String {
        let (mut line, mut offset) = (String::new(), 0);
        for _ in 0..most {
            let Some((character, size)) = self.decode(offset).filter(|next| next.0 != '\n') else {
                break;
            };
            line.push(if character == CONTROL_Z { ' ' } else { fold(character) });
            offset += size;
        }
        line
    }

    /// The next character as it was written.
    pub fn peek_unfolded(&mut self) -> Option<char> {
        self.decode(0).map(|(character, _)| character)
    }

    /// Passes one character.
    pub fn bump(&mut self) {
        let Some((character, size)) = self.decode(0) else { return };
        self.bytes.consume(size);
        record(&mut self.transcript, character.encode_utf8(&mut [0; 4]).as_bytes());
        if character == '\n' {
            self.start_line(1);
        } else {
            self.passed += 1;
            remember(&mut self.recent, character);
        }
    }

    /// Offers the bytes ahead to `take`, which returns how many bytes and whole lines it took.
    /// Columns are counted in bytes here, so a part of a line must be ASCII.
    pub fn take_bulk(&mut self, take: impl FnOnce(&[u8]) -> (usize, u64)) {
        let window = self.bytes.window();
        let (size, lines) = take(window);
        record(&mut self.transcript, &window[..size]);
        if lines > 0 {
            self.start_line(lines);
        } else {
            self.passed += size as u64;
            for &byte in &window[size.saturating_sub(CONTEXT)..size] {
                remember(&mut self.recent, byte.into());
            }
        }
        self.bytes.consume(size);
    }

    /// Calls `line` on the bytes ahead, up to `most` times. It returns the bytes after the line
    /// that it took, or `None` to stop. Returns the number of lines taken.
    #[inline]
    pub fn take_tidy_lines(
        &mut self,
        most: usize,
        mut line: impl FnMut(&[u8]) -> Option<&[u8]>,
    ) -> u64 {
        let mut lines = 0;
        self.take_bulk(|bytes| {
            let mut rest = bytes;
            while lines < most as u64
                && let Some(next) = line(rest)
            {
                (rest, lines) = (next, lines + 1);
            }
            (bytes.len() - rest.len(), lines)
        });
        lines
    }

    fn start_line(&mut self, lines_passed: u64) {
        self.line += lines_passed;
        self.passed = 0;
        self.recent.clear();
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn mark(&self) -> Mark {
        Mark(self.passed)
    }

    /// Whether this line holds nothing but spaces so far.
    pub fn at_line_start(&self) -> bool {
        self.recent.iter().all(|&character| fold(character) == ' ')
    }

    pub fn locate(&mut self, Mark(passed): Mark) -> Location {
        let split = self.recent.len().saturating_sub((self.passed - passed) as usize);
        let before = self.recent.range(..split).collect();
        let mut after: String = self.recent.range(split..).collect();
        let mut offset = 0;
        for _ in 0..CONTEXT {
            let Some((character, size)) = self.decode(offset).filter(|next| next.0 != '\n') else {
                break;
            };
            after.push(character);
            offset += size;
        }
        Location { line: self.line, column: passed + 1, before, after }
    }

    pub fn error_at(&mut self, mark: Mark, kind: ErrorKind) -> Error {
        Error::new(kind, Some(self.locate(mark)))
    }

    /// Passes the rest of the input, and returns all of it if it is small.
    pub fn whole_text(&mut self) -> Option<Vec<u8>> {
        while self.transcript.is_some() && self.peek().is_some() {
            self.bump();
        }
        self.transcript.take()
    }

    /// Fails if what looked like the end of the input was a failed read.
    pub fn check_reads(&mut self) -> Result<(), Error> {
        self.bytes.failure.take().map_or(Ok(()), |error| Err(ErrorKind::Io(error).into()))
    }

    /// The character `offset` bytes ahead, and its size. Each stray byte is one U+FFFD.
    fn decode(&mut self, offset: usize) -> Option<(char, usize)> {
        let lead = self.bytes.get(offset)?;
        if lead == b'\r' {
            return Some(('\n', if self.bytes.get(offset + 1) == Some(b'\n') { 2 } else { 1 }));
        } else if lead.is_ascii() {
            return Some((lead.into(), 1));
        }
        let size = (lead.leading_ones() as usize).min(4);
        let mut bytes = [0; 4];
        for (index, byte) in bytes[..size].iter_mut().enumerate() {
            *byte = self.bytes.get(offset + index).unwrap_or(0);
        }
        let character = str::from_utf8(&bytes[..size]).ok().and_then(|text| text.chars().next());
        Some(character.map_or((char::REPLACEMENT_CHARACTER, 1), |character| (character, size)))
    }
}

fn record(transcript: &mut Option<Vec<u8>>, bytes: &[u8]) {
    transcript.take_if(|text| text.len() + bytes.len() >= SMALL_INPUT);
    if let Some(text) = transcript {
        text.extend_from_slice(bytes);
    }
}

fn remember(recent: &mut VecDeque<char>, character: char) {
    if recent.len() == CONTEXT {
        recent.pop_front();
    }
    recent.push_back(character);
}

/// The ASCII character that its writer meant: a plain space, a capital, or a digit.
pub fn fold(character: char) -> char {
    match character {
        '\n' => '\n',
        // The full-width forms mirror ASCII from `!` to `~`.
        '\u{FF01}'..='\u{FF5E}' => fold(char::from((character as u32 - 0xFEE0) as u8)),
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        '\u{2212}' => '-',
        _ if character.is_whitespace() => ' ',
        _ => character.to_ascii_uppercase(),
    }
}
