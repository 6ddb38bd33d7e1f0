//! `gridwalk show`: what happened, in the terminal or in a file.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use askama::Template;
use clap::Args;

use super::arguments::{self, Drawing, Format, Saving};
use crate::Problem;
use crate::tool::cases::Case;
use crate::tool::console::source::Source;
use crate::tool::failure::{Failure, Result};
use crate::tool::scene::replay::Replay;
use crate::tool::scene::{Scene, narration, page, svg, trace};
use crate::tool::{Status, console};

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

#[derive(Template)]
#[template(path = "show.html")]
struct Article<'a> {
    title: &'a str,
    sentence: String,
    player: String,
}

pub fn run(options: &Options) -> Result<Status> {
    let format = options.saving.format(&[Format::Svg, Format::Html])?;
    let seconds = options.from.unwrap_or(0)..=options.to.unwrap_or(u128::MAX);
    if seconds.is_empty() {
        return Err(Failure::Refused(say!("show-backwards")));
    } else if options.program.is_some() && options.problem != Problem::Turtle {
        return Err(Failure::Refused(say!("show-program-of-snake")));
    }
    let source = Source::open(options.problem, options.file.as_deref())?;
    let case = source.read_case(options.problem)?;
    let program = choose_program(&case, options.program)?;
    let replay = Replay::of(&case, program);
    if options.at.or(options.from).is_some_and(|second| second > replay.end.second) {
        console::note(&say!("show-past-the-end", second = replay.end.second));
    }

    if options.listing.json {
        console::stream(|output| {
            trace::objects(&replay, seconds).try_for_each(|it| output.line(&it.to_string()))
        })?;
    } else if options.listing.trace {
        console::stream(|output| {
            trace::lines(&replay, seconds).try_for_each(|it| output.line(&it))
        })?;
    } else {
        let scene = Scene::at(&replay, options.at.unwrap_or(u128::MAX));
        // A file is shared with others, who need not learn the folders that it lay in.
        let name =
            options.file.as_deref().and_then(|path| path.file_name()).filter(|&name| name != "-");
        let name =
            name.map(|name| format!(": {}", console::text::printable(&name.to_string_lossy())));
        let title = say!(format!("{}-title", options.problem)) + &name.unwrap_or_default();
        match format {
            None => console::print(&options.drawing.canvas(MOST_ROWS).story(&scene))?,
            Some(Format::Svg) => options.saving.save(&svg::draw(&scene, &title))?,
            Some(Format::Html) => {
                let player = page::player(&case, program, &[("", &replay)], scene.second);
                let article = Article {
                    title: &title,
                    sentence: narration::sentence(&Scene::last(&replay)),
                    player,
                };
                options.saving.save(&page::wrap(&title, &article.to_string()))?;
            }
        }
    }
    Ok(Status::Success)
}

fn choose_program(case: &Case, chosen: Option<NonZeroUsize>) -> Result<usize> {
    let Case::Turtle(programs) = case else { return Ok(0) };
    let number = chosen.map_or(1, NonZeroUsize::get);
    if number > programs.len() {
        return Err(Failure::Refused(say!(
            "show-no-such-program",
            number = number,
            total = programs.len()
        )));
    } else if chosen.is_none() && programs.len() > 1 {
        console::note(&say!("show-first-program", total = programs.len()));
    }
    Ok(number - 1)
}
