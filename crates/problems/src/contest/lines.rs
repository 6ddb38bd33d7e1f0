//! An input's lines as they were written, and the tokens that `solve` would see in them.

use std::io::{self, BufRead, Read};

use encoding_rs::{Encoding, UTF_8};
use gridwalk_engine::input::{fold, from_utf_16};

/// No legal line comes near this, and a stream without line ends must not fill the memory.
const LONGEST: u64 = 1 << 20;

pub struct Text {
    /// Without their line ends.
    pub lines: Vec<String>,
    /// The encoding that a byte-order mark names, if there is one.
    pub marked: Option<&'static Encoding>,
    /// The index of the first line that ends in a lone CR.
    pub first_lone_return: Option<usize>,
    pub lacks_last_line_end: bool,
    /// Whether reading stopped at a line that is too long, which is not among `lines`.
    pub is_cut: bool,
}

pub fn read(mut input: impl BufRead) -> io::Result<Text> {
    let mark = Encoding::for_bom(input.fill_buf()?);
    let mut input = match mark {
        Some((encoding, _)) if encoding != UTF_8 => from_utf_16(input),
        _ => {
            input.consume(mark.map_or(0, |(_, length)| length));
            Box::new(input)
        }
    };
    let mut text = Text {
        lines: Vec::new(),
        marked: mark.map(|(encoding, _)| encoding),
        first_lone_return: None,
        lacks_last_line_end: false,
        is_cut: false,
    };
    loop {
        let mut bytes = Vec::new();
        input.by_ref().take(LONGEST).read_until(b'\n', &mut bytes)?;
        let line = match &bytes[..] {
            [] => return Ok(text),
            [line @ .., b'\r', b'\n'] | [line @ .., b'\n'] => line,
            line if line.len() as u64 == LONGEST => return Ok(Text { is_cut: true, ..text }),
            line => {
                text.lacks_last_line_end = !line.ends_with(b"\r");
                line
            }
        };
        if line.contains(&b'\r') {
            text.first_lone_return.get_or_insert(text.lines.len());
        }
        let line = String::from_utf8_lossy(line.strip_suffix(b"\r").unwrap_or(line));
        text.lines.extend(line.split('\r').map(String::from));
    }
}

/// A line with its characters folded as `solve` folds them.
pub fn folded(line: &str) -> String {
    line.chars().map(|it| if it == '\x1A' { ' ' } else { fold(it) }).collect()
}

/// The numbers, words and signs of a folded line.
pub fn tokens(folded: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for mut word in folded.split([' ', ',']) {
        while let Some(first) = word.chars().next() {
            let is_number = is_number(word);
            let ends = |it: char| it.is_ascii_digit() != is_number;
            let length =
                word[first.len_utf8()..].find(ends).map_or(word.len(), |it| it + first.len_utf8());
            tokens.push(&word[..length]);
            word = &word[length..];
        }
    }
    tokens
}

/// Whether the text starts with a number, which may be negative.
pub fn is_number(text: &str) -> bool {
    text.strip_prefix('-').unwrap_or(text).starts_with(|it: char| it.is_ascii_digit())
}
