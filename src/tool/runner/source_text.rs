//! A source file as its author saved it, turned into the UTF-8 that every compiler takes.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use super::{Language, MEGABYTE};
use crate::tool::console::text::printable_path;
use crate::tool::failure::{Failure, Result};

const LARGEST: u64 = 4 * MEGABYTE;

pub fn read(path: &Path, language: Language) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes))
        .map_err(Failure::reading(path))?;
    if bytes.len() as u64 > LARGEST {
        return Err(Failure::Refused(say!(
            "source-too-large",
            name = printable_path(path),
            megabytes = LARGEST / MEGABYTE
        )));
    }
    let text = decode(&bytes, EUC_KR).replace("\r\n", "\n").replace('\r', "\n");
    Ok(match language {
        Language::Python => without_coding_line(&text),
        // The usual way to read input in Node names a file that Windows lacks.
        Language::JavaScript if cfg!(windows) => ["'", "\"", "`"]
            .iter()
            .fold(text, |text, quote| text.replace(&format!("{quote}/dev/stdin{quote}"), "0")),
        _ => text,
    })
}

/// By its byte-order mark, or else as UTF-8 if it is that, or else as `legacy`.
pub fn decode(bytes: &[u8], legacy: &'static Encoding) -> String {
    let guess = if str::from_utf8(bytes).is_ok() { UTF_8 } else { legacy };
    guess.decode(bytes).0.into_owned()
}

/// Python heeds a comment such as `# coding: cp949` in the first two lines, which is now untrue.
fn without_coding_line(text: &str) -> String {
    let is_declaration = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    text.split_inclusive('\n')
        .enumerate()
        .map(|(index, line)| if index < 2 && is_declaration(line) { "#\n" } else { line })
        .collect()
}
