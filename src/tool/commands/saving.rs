//! `--output` and `--open`: pictures, pages and tables, written to files.

use std::path::{Path, PathBuf};

use clap::Args;
use gridwalk_render::say;
use gridwalk_render::text::printable_path;
use same_file::Handle;

use crate::tool::failure::{Failure, Result};
use crate::tool::{console, files};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileType {
    Svg,
    Html,
    Csv,
}

#[derive(Args)]
pub struct Saving {
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    #[arg(long, requires = "output")]
    open: bool,
}

impl FileType {
    fn of(path: &Path) -> Option<Self> {
        let given = path.extension()?;
        [Self::Svg, Self::Html, Self::Csv]
            .into_iter()
            .find(|it| given.eq_ignore_ascii_case(it.extension()))
    }

    const fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Html => "html",
            Self::Csv => "csv",
        }
    }
}

impl Saving {
    pub fn paths(&self) -> &[PathBuf] {
        &self.output
    }

    pub fn wants(&self, file_type: FileType) -> bool {
        self.output.iter().any(|path| FileType::of(path) == Some(file_type))
    }

    /// It is called before any work is done. It fails if a file is of no `known` type, could not be
    /// written, or is one of the command's `inputs` or its standard input.
    pub fn prepare<'a>(
        &self,
        known: &[FileType],
        inputs: impl IntoIterator<Item = &'a PathBuf> + Clone,
    ) -> Result<()> {
        for path in &self.output {
            let name = printable_path(path);
            if FileType::of(path).is_none_or(|it| !known.contains(&it)) {
                let known: Vec<_> = known.iter().map(|it| format!(".{}", it.extension())).collect();
                return Err(Failure::Refused(say!(
                    "unknown-extension",
                    name = name,
                    known = known.join(", ")
                )));
            }
            files::check_writable(path).map_err(Failure::writing(path))?;

            // Only a regular file is opened, because opening a named pipe would block.
            let handle =
                |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
            let mut read =
                inputs.clone().into_iter().filter_map(|input| handle(input)).chain(Handle::stdin());
            if handle(path).is_some_and(|output| read.any(|input| input == output)) {
                return Err(Failure::Refused(say!("output-is-input", name = name)));
            }
        }
        Ok(())
    }

    /// Writes the files that were asked for.
    pub fn save(&self, contents: impl Fn(FileType) -> String) -> Result<()> {
        self.output.iter().try_for_each(|path| write(path, &contents))
    }

    /// Writes only those that replace nothing.
    pub fn save_new(&self, contents: impl Fn(FileType) -> String) -> Result<()> {
        let (old, new): (Vec<_>, Vec<_>) = self.output.iter().partition(|path| path.exists());
        old.iter()
            .for_each(|path| console::note(&say!("output-kept", name = printable_path(path))));
        new.iter().try_for_each(|path| write(path, &contents))
    }

    /// Opens them, if that was asked for.
    pub fn open(&self) {
        for path in self.output.iter().filter(|_| self.open) {
            // The path is made absolute, so that no opener takes it for an option or an address.
            if std::path::absolute(path).and_then(open::that_detached).is_err() {
                console::note(&say!("cannot-open", name = printable_path(path)));
            }
        }
    }
}

fn write(path: &Path, contents: impl Fn(FileType) -> String) -> Result<()> {
    if let Some(file_type) = FileType::of(path) {
        files::replace(path, contents(file_type)).map_err(Failure::writing(path))?;
        console::tell(&say!("saved", name = printable_path(path)));
    }
    Ok(())
}
