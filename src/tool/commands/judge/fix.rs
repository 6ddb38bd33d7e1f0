//! A verified fix as bytes: a diff for `patch`, and the mended file of `--write-fix`.

use std::io::{self, IsTerminal};
use std::path::Path;

use gridwalk_render::report::{Entry, Patch, snippets};
use gridwalk_render::say;
use gridwalk_render::text::printable_path;
use gridwalk_runner::Source;

use super::request::Request;
use crate::tool::failure::{Failure, Result};
use crate::tool::{console, files};

/// Fails, before any work is done, if `--write-fix` could not be carried out.
pub fn prepare(request: &Request) -> Result<()> {
    match &request.write_fix {
        Some(_) if request.is_class => Err(Failure::Refused(say!("write-fix-one-source"))),
        // The fix is to a notebook's code alone, and would replace all the rest.
        Some(path) if files::has_extension(path, &["ipynb"]) => {
            Err(Failure::Refused(say!("write-fix-notebook")))
        }
        Some(path) => files::check_writable(path).map_err(Failure::writing(path)),
        None => Ok(()),
    }
}

/// A terminal gets a diff to read. Anything else gets one with the file's own bytes.
pub fn print_diff(request: &Request, entry: &Entry) -> Result<()> {
    let patch = Patch::of(entry).filter(|it| it.is_inert() && !io::stdout().is_terminal());
    match patch.and_then(|it| Some((it, judged_source(request, entry)?))) {
        Some((patch, source)) => console::print_bytes(
            &[patch.header.into_bytes(), source.form.encoded(&patch.hunks)].concat(),
        ),
        None => console::print(&snippets::diff(entry)),
    }
}

pub fn write(request: &Request, entry: &Entry, path: &Path) -> Result<()> {
    let name = printable_path(path);
    let Some(patch) = Patch::of(entry) else {
        console::note(&say!("write-fix-none", name = name));
        return Ok(());
    };
    let source = judged_source(request, entry)
        .ok_or_else(|| Failure::Refused(say!("write-fix-stale", name = name)))?;
    files::replace(path, source.form.saved(patch.source)).map_err(Failure::writing(path))?;
    console::tell(&say!("saved", name = name));
    Ok(())
}

/// `None` if it has been saved again since it was judged.
fn judged_source(request: &Request, entry: &Entry) -> Option<Source> {
    let source = Source::read(request.paths.first()?, request.language).ok()?;
    (source.text == entry.localisation.source).then_some(source)
}
