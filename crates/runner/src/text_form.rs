//! Reading a text, and how it was saved: its encoding, its byte-order mark and its line ends.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use gridwalk_judge::{MEGABYTE, decoded};

use crate::error::Error;

pub const MOST_SOURCE_BYTES: u64 = 4 * MEGABYTE;

#[derive(Clone, Copy)]
pub struct TextForm {
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
    /// Whether a carriage return alone ends every line, as on the first Macs.
    has_bare_returns: bool,
}

pub(crate) fn read_text(path: &Path) -> Result<(String, TextForm), Error> {
    let unreadable = |source| Error::Read { path: path.into(), source };
    // Opening a named pipe would block until someone writes to it.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(Error::NotAFile(path.into()));
    }
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_SOURCE_BYTES {
        return Err(Error::SourceTooLarge {
            path: path.into(),
            megabytes: MOST_SOURCE_BYTES / MEGABYTE,
        });
    }
    Ok(TextForm::read(&bytes))
}

impl TextForm {
    pub(crate) const PLAIN: Self =
        Self { encoding: UTF_8, has_byte_order_mark: false, has_bare_returns: false };

    /// A carriage return alone ends a line for only some compilers, so it becomes a line feed.
    fn read(bytes: &[u8]) -> (String, Self) {
        let (text, encoding) = decoded(bytes);
        let has_byte_order_mark = Encoding::for_bom(bytes).is_some();
        let has_bare_returns = text.contains('\r') && !text.contains('\n');
        let parts: Vec<String> = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
        (parts.join("\r\n"), Self { encoding, has_byte_order_mark, has_bare_returns })
    }

    /// The file that holds `text` in this form.
    pub fn saved(self, text: &str) -> Vec<u8> {
        let mark = if self.has_byte_order_mark { "\u{FEFF}" } else { "" };
        let text =
            mark.to_owned() + &text.replace('\n', if self.has_bare_returns { "\r" } else { "\n" });
        // The library does not write UTF-16.
        match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => self.encoded(&text),
        }
    }

    /// Some of the file's lines as its bytes. UTF-16, which no line tool reads, gives UTF-8.
    pub fn encoded(self, lines: &str) -> Vec<u8> {
        self.encoding.encode(lines).0.into()
    }

    pub fn is_utf8(self) -> bool {
        self.encoding == UTF_8
    }

    pub fn has_byte_order_mark(self) -> bool {
        self.has_byte_order_mark
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_saved_as_it_was_read() {
        let text = "# 뱀의 길이\r\nprint(1)\r\n";
        let marked = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
        for bytes in [
            text.into(),
            text.replace('\n', "").into(),
            format!("\u{FEFF}{text}").into(),
            encoding_rs::EUC_KR.encode(text).0.into(),
            marked().flat_map(u16::to_le_bytes).collect(),
            marked().flat_map(u16::to_be_bytes).collect::<Vec<u8>>(),
        ] {
            let (read, form) = TextForm::read(&bytes);
            assert!(read.starts_with("# 뱀의 길이"), "{read}");
            assert_eq!(form.saved(&read), bytes);
        }
    }
}
