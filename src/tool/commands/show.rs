//! `gridwalk show`: what happened, in the terminal or in a file.

use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use gridwalk_problems::registry;
use gridwalk_render::say;
use gridwalk_render::scene::page::Showing;
use gridwalk_render::scene::{Scene, page, svg, trace};
use gridwalk_render::text::printable;
use gridwalk_task::timeline::Replay;

use super::arguments::{self, Drawing};
use super::saving::{FileType, Saving};
use crate::Problem;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::input_source::InputSource;
use crate::tool::status::Status;

const MOST_ROWS: usize = 44;

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Problem,
    file: Option<PathBuf>,
    #[arg(long, value_name = "SECOND", value_parser = arguments::whole::<u128>, conflicts_with = "listing")]
    at: Option<u128>,
    #[arg(long, value_name = "N", value_parser = arguments::positive)]
    program: Option<NonZeroUsize>,
    #[command(flatten)]
    listing: Listing,
    #[arg(long, requires = "trace")]
    body: bool,
    #[arg(long, value_name = "SECOND", value_parser = arguments::whole::<u128>, requires = "listing")]
    from: Option<u128>,
    #[arg(long, value_name = "SECOND", value_parser = arguments::whole::<u128>, requires = "listing")]
    to: Option<u128>,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    saving: Saving,
}

#[derive(Args)]
#[group(id = "listing", conflicts_with_all = ["output", "open"])]
struct Listing {
    #[arg(long)]
    trace: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    options.saving.prepare(&[FileType::Svg, FileType::Html], &options.file)?;
    let seconds = options.from.unwrap_or(0)..=options.to.unwrap_or(u128::MAX);
    if seconds.is_empty() {
        return Err(Failure::Refused(say!("show-backwards")));
    }
    let showing = open(options)?;
    let Some((_, Replay { timeline, .. })) =
        showing.replays.iter().find(|it| it.0 == showing.chosen)
    else {
        return Err(Failure::Refused(say!(
            "show-no-such-program",
            number = showing.chosen,
            total = showing.total
        )));
    };
    if options.body && timeline.walls.is_none() {
        return Err(Failure::Refused(say!("show-no-body")));
    } else if options.at.or(options.from).is_some_and(|second| second > timeline.end.second) {
        console::note(&say!("show-past-the-end", second = timeline.end.second));
    }

    if options.listing.json {
        let mut objects = trace::objects(options.problem, timeline, seconds);
        console::stream(|output| objects.try_for_each(|it| output.line(&it.to_string())))?;
    } else if options.listing.trace {
        let heading = io::stdout().is_terminal().then(|| trace::heading(timeline, options.body));
        let mut lines = heading.into_iter().chain(trace::lines(timeline, seconds, options.body));
        console::stream(|output| lines.try_for_each(|line| output.line(&line)))?;
    } else {
        let (scene, title) = (Scene::at(timeline, options.at.unwrap_or(u128::MAX)), title(options));
        if options.saving.paths().is_empty() {
            console::print(&options.drawing.canvas(MOST_ROWS).story(&scene))?;
        }
        options.saving.save(|file_type| match file_type {
            FileType::Svg => svg::draw(&scene, &title),
            _ => page::draw(&title, &showing, scene.second),
        })?;
        options.saving.open();
    }
    Ok(Status::Success)
}

/// Reads the input, and keeps the tests that are to be shown.
fn open(options: &Options) -> Result<Showing> {
    let entry = registry::get(options.problem);
    if options.program.is_some() && entry.contest().most_tests.is_none() {
        return Err(Failure::Refused(say!("show-program-of-snake")));
    }
    let source = InputSource::open(options.problem, options.file.as_deref())?;
    let (chosen, is_for_page) =
        (options.program.map_or(1, NonZeroUsize::get), options.saving.wants(FileType::Html));
    let (mut bytes, mut start) = (source.bytes(), Vec::new());
    let kept = if is_for_page { Showing::MOST_BYTES as u64 + 1 } else { 0 };
    bytes
        .by_ref()
        .take(kept)
        .read_to_end(&mut start)
        .map_err(Failure::reading(source.name.as_ref()))?;
    let opened =
        entry.open(&mut start.chain(bytes), chosen - 1).map_err(|error| source.failure(error))?;
    source.tell_notes(&opened.notes);
    let total = opened.test_count;
    if options.program.is_none() && total > 1 && !is_for_page {
        console::note(&say!("show-first-program", total = total));
    }

    Ok(gridwalk_guide::showing(
        entry,
        opened,
        chosen,
        ((start.len() as u64) < kept).then_some(&start),
    ))
}

/// A picture is shared with others, so its title leaves out the input's folders.
fn title(options: &Options) -> String {
    let problem = say!(format!("{}-title", options.problem));
    match options.file.as_deref().and_then(|path| path.file_name()).filter(|&name| name != "-") {
        Some(name) => format!("{problem}: {}", printable(&name.to_string_lossy())),
        None => problem,
    }
}
