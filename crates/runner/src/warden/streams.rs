//! A child's standard streams. They are files, so nothing blocks, and a grandchild that keeps one
//! open holds nobody up.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;

use gridwalk_judge::Exit;

use crate::platform;
use crate::protocol::{ERRORS_LIMIT, Request};

/// Kept from each end of a long standard error.
const KEPT: u64 = 32 * 1024;
const KEPT_OF_TRACE: u64 = 4 << 20;

/// A child shares these files' positions with us, so a worker's streams can be rewound from here.
pub struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Streams {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let file = || tempfile::tempfile_in(folder);
        Ok(Self { input: file()?, output: file()?, errors: file()? })
    }

    pub fn attach(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.input.try_clone()?);
        command.stdout(self.output.try_clone()?).stderr(self.errors.try_clone()?);
        Ok(())
    }

    /// Empties the streams, and puts `text` on the input.
    pub fn reset(&mut self, text: &str) -> io::Result<()> {
        refill(&mut self.input, text)?;
        refill(&mut self.output, "")?;
        refill(&mut self.errors, "")
    }

    /// The limit that the streams have passed, if any.
    pub fn excess(&self, output_limit: u64) -> Option<Exit> {
        let is_over = |file: &File, limit| file.metadata().is_ok_and(|it| it.len() > limit);
        if is_over(&self.output, output_limit) {
            Some(Exit::TooMuchOutput { limit: output_limit })
        } else {
            is_over(&self.errors, ERRORS_LIMIT)
                .then_some(Exit::TooMuchWritten { limit: ERRORS_LIMIT })
        }
    }

    /// Fails if the disk is full, because then the child's own writes may have been lost.
    pub fn check_room(&mut self) -> io::Result<()> {
        self.input.seek(SeekFrom::End(0))?;
        self.input.write_all(&[b'\n'; 8192])
    }

    /// All the output within its limit, and an excerpt of the errors.
    pub fn collect(&mut self, request: &Request) -> io::Result<(String, String)> {
        let kept = if request.keeps_all_errors { KEPT_OF_TRACE } else { KEPT };
        let output = read(&mut self.output, 0, request.output_limit)?;
        let length = self.errors.metadata()?.len();
        if length <= 2 * kept {
            return Ok((output, read(&mut self.errors, 0, length)?));
        }
        let (start, end) =
            (read(&mut self.errors, 0, kept)?, read(&mut self.errors, length - kept, kept)?);
        Ok((output, format!("{start}\n[...]\n{end}")))
    }
}

/// Makes `text` all that the file holds, and rewinds it.
pub fn refill(file: &mut File, text: &str) -> io::Result<()> {
    let length = text.len() as u64;
    // Truncating is slow. On ext4 it also has the file written to the disk when it is closed.
    if file.seek(SeekFrom::End(0))? > length {
        file.set_len(length)?;
    }
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.rewind()
}

/// A byte-order mark is kept, because a contest's judge would see it.
fn read(file: &mut File, start: u64, count: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(count).read_to_end(&mut bytes)?;
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| {
        platform::legacy_encoding().decode_without_bom_handling(error.as_bytes()).0.into_owned()
    }))
}
