//! `--watch`: judges a source again whenever it is saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, SystemTime};
use std::{env, thread};

use gridwalk_render::report::Entry;
use gridwalk_render::say;
use gridwalk_render::style::{FAINT, paint};
use gridwalk_render::text::printable_path;
use gridwalk_runner::{Dependency, Language, Source};
use walkdir::{DirEntry, WalkDir};

use super::assess::Assessor;
use super::interrupt::Interrupts;
use super::publish;
use super::request::Request;
use super::submission::Submission;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::status::Status;

const POLL: Duration = Duration::from_millis(50);
/// An editor saves in several steps, so a save is over only once the file has been quiet this long.
const QUIET: Duration = Duration::from_millis(120);
/// The most counterexamples that are carried from one version to the next.
const MOST_EARLIER: usize = 10;

/// Ends only by Ctrl-C, or if the very first run cannot be made.
pub fn run(request: &Request, source: &Path) -> Result<Status> {
    let mut loaded = problem_versions(request, source);
    let mut assessor = Assessor::new(request)?;
    let (sender, wakes) = mpsc::channel();
    let home = env::current_dir().map_err(Failure::reading(source))?;
    let (language, interrupts) = (request.language, assessor.interrupts.clone());
    watch(home.join(source), language, interrupts, sender.clone())
        .map_err(Failure::reading(source))?;
    assessor.interrupts.wake_through(sender);
    let (submission, mut earlier, mut is_first) = (Submission::at(source), Vec::new(), true);
    loop {
        let (versions, former) = (problem_versions(request, source), problem_digest(&assessor));
        let reloaded = if versions == loaded {
            Ok(())
        } else {
            assessor.load_problem().map(|()| loaded = versions)
        };
        // Under other rules, an earlier counterexample may not even be legal.
        if problem_digest(&assessor) != former {
            earlier.clear();
        }
        match reloaded.and_then(|()| assessor.assess(&submission, "", earlier.clone())) {
            Ok(entry) => {
                publish::alone(request, &entry)?;
                earlier = still_failing(&entry).unwrap_or(earlier);
                if is_first {
                    request.saving.open();
                }
            }
            Err(Failure::Interrupted) => {}
            Err(failure) if is_first => return Err(failure),
            Err(failure) => console::tell(&failure.describe()),
        }
        if !assessor.interrupts.current().is_cancelled() {
            is_first = false;
            console::tell(&format!(
                "\n{}",
                paint(FAINT, say!("watch-waiting", name = printable_path(source)))
            ));
        }
        wait_for_save(&wakes, &assessor.interrupts)?;
        // The folder that we were started in may have been made anew too.
        let _ = env::set_current_dir(&home);
        console::tell(&format!("\n{}", paint(FAINT, say!("watch-saved"))));
    }
}

/// Looks at the path again and again. The system's notices follow a file or a folder, and so would end
/// when an editor or `git checkout` puts a new one in its place.
fn watch(
    source: PathBuf,
    language: Option<&'static Language>,
    interrupts: Interrupts,
    wake: Sender<()>,
) -> std::io::Result<()> {
    let mut last = snapshot(&source, language);
    let poll = move || {
        loop {
            thread::sleep(POLL);
            // A file that is gone is about to be written again.
            let now = snapshot(&source, language);
            if now.is_some() && now != last {
                last = now;
                interrupts.cancel_current();
                let _ = wake.send(());
            }
        }
    };
    thread::Builder::new().spawn(poll).map(drop)
}

/// When the source was saved, and all the texts that it is built from if it can be read.
type Snapshot = (SystemTime, Option<(String, Vec<Dependency>)>);

fn snapshot(path: &Path, language: Option<&'static Language>) -> Option<Snapshot> {
    let saved = path.metadata().and_then(|it| it.modified()).ok()?;
    Some((saved, Source::read(path, language).ok().map(|it| (it.text, it.dependencies))))
}

/// Each of the problem's own files, and when it was saved. The source may lie among them, and is none.
fn problem_versions(request: &Request, source: &Path) -> Vec<(PathBuf, SystemTime)> {
    let source = source.canonicalize().ok();
    let version = |entry: DirEntry| {
        let (path, saved) = (entry.path().canonicalize().ok()?, entry.metadata().ok()?.modified());
        (path.is_file() && source.as_ref() != Some(&path)).then_some((path, saved.ok()?))
    };
    let walk = |path| WalkDir::new(path).follow_links(true).sort_by_file_name();
    request.files.paths().flat_map(walk).flatten().filter_map(version).collect()
}

fn problem_digest(assessor: &Assessor) -> Option<u64> {
    Some(assessor.stated.as_ref()?.foreign()?.digest)
}

fn wait_for_save(wakes: &Receiver<()>, interrupts: &Interrupts) -> Result<()> {
    if !interrupts.is_interrupted() {
        let _ = wakes.recv();
    }
    // A save that comes after the last renewal both cancels the next run and wakes us again.
    loop {
        interrupts.renew();
        if interrupts.is_interrupted() {
            return Err(Failure::Interrupted);
        } else if wakes.recv_timeout(QUIET).is_err() {
            return Ok(());
        }
    }
}

/// `None` if the source was not judged, as after a compile error.
fn still_failing(entry: &Entry) -> Option<Vec<String>> {
    let mut inputs: Vec<String> = Vec::new();
    let remaining = entry.retried.iter().filter(|it| !it.is_fixed).map(|it| &it.input);
    for input in entry.report()?.findings.iter().map(|it| &it.input).chain(remaining) {
        if inputs.len() < MOST_EARLIER && !inputs.contains(input) {
            inputs.push(input.clone());
        }
    }
    Some(inputs)
}
