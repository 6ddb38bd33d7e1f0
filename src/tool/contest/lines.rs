//! An input's lines, exactly as written but for their line ends.

use std::io::{self, BufRead, Read};

/// No legal line comes near this, and a stream without line ends must not fill the memory.
const LONGEST: u64 = 1 << 20;

pub struct Line {
    pub number: u64,
    pub text: String,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Present,
    Missing,
    /// The line is too long, and nothing after it is read.
    OutOfSight,
}

impl Line {
    /// The line's values, however untidily they are set apart.
    pub fn words(&self) -> Vec<&str> {
        let is_separator = |it: char| it.is_whitespace() || matches!(it, ',' | '\u{FEFF}');
        self.text.split(is_separator).filter(|word| !word.is_empty()).collect()
    }
}

pub fn read(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    let mut is_over = false;
    (1..).map_while(move |number| {
        let mut bytes = Vec::new();
        if is_over {
            return None;
        } else if let Err(error) = input.by_ref().take(LONGEST).read_until(b'\n', &mut bytes) {
            is_over = true;
            return Some(Err(error));
        }
        let (text, ending) = match &bytes[..] {
            [] => return None,
            [text @ .., b'\r', b'\n'] | [text @ .., b'\n'] => (text, Ending::Present),
            text if text.len() as u64 == LONGEST => (text, Ending::OutOfSight),
            text => (text, Ending::Missing),
        };
        is_over = ending != Ending::Present;
        Some(Ok(Line { number, text: String::from_utf8_lossy(text).into_owned(), ending }))
    })
}
