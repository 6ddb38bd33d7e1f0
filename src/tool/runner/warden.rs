//! The warden: a small second `gridwalk` process that starts programs and watches them.
//!
//! It exists for two reasons. A child's peak memory starts at its parent's, so the parent must be
//! small. And when its standard input closes, however the judge came to die, it kills what it runs
//! and removes the temporary folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::platform::{self, Process};
use super::{Attempt, Ending, MEGABYTE, Usage, source_text};

/// The first argument that makes `gridwalk` a warden. The second is the temporary folder.
pub const ARGUMENT: &str = "--internal-warden";

pub const FOLDER_PREFIX: &str = "gridwalk-judge-";

pub const OUTPUT_LIMIT: u64 = MEGABYTE;
/// Debugging on standard error is no fault, so it is stopped only before it fills a disk.
const ERRORS_LIMIT: u64 = 256 * MEGABYTE;
/// Kept from each end of a long output.
const KEPT: u64 = 32 * 1024;
pub const CUT: &str = "\n[...]\n";
const POLL: Duration = Duration::from_millis(10);

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub command: Vec<OsString>,
    pub input: String,
    pub limits: Usage,
    pub in_own_folder: bool,
    pub also_as_file: bool,
}

/// The run, or why the program could not be started.
pub type Reply = Result<Attempt, String>;

enum Event {
    Request(Request),
    Exited,
    Dismissed,
}

pub fn serve(shared: &Path) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let requests = sender.clone();
    thread::Builder::new().spawn(move || {
        for request in io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok())
        {
            let _ = requests.send(Event::Request(request));
        }
        let _ = requests.send(Event::Dismissed);
    })?;
    // It removes this folder, so it takes none that is not plainly one of ours.
    shared
        .file_name()
        .filter(|name| name.to_string_lossy().starts_with(FOLDER_PREFIX))
        .ok_or(io::ErrorKind::InvalidInput)?;
    let folder = shared.join(format!("run-{}", std::process::id()));
    let served = fs::create_dir(&folder).and_then(|()| {
        platform::prepare_warden();
        while let Ok(Event::Request(request)) = events.recv() {
            let Some(reply) = run(&request, &folder, &sender, &events).transpose() else { break };
            let reply: Reply = reply.map_err(|error| error.to_string());
            io::stdout().write_all((serde_json::to_string(&reply)? + "\n").as_bytes())?;
        }
        Ok(())
    });
    served.and(fs::remove_dir_all(shared))
}

/// `None` if the warden was dismissed meanwhile.
fn run(
    request: &Request,
    folder: &Path,
    sender: &Sender<Event>,
    events: &Receiver<Event>,
) -> io::Result<Option<Attempt>> {
    // Files and not pipes: nothing blocks, and a child that keeps one open holds nobody up.
    let (mut input, mut output, mut errors) = (
        tempfile::tempfile_in(folder)?,
        tempfile::tempfile_in(folder)?,
        tempfile::tempfile_in(folder)?,
    );
    input.write_all(request.input.as_bytes())?;
    input.rewind()?;
    let copy = request.also_as_file.then(|| folder.join("input.txt"));
    copy.iter().try_for_each(|copy| fs::write(copy, &request.input))?;

    let mut command = Command::new(&request.command[0]);
    command
        .args(&request.command[1..])
        .stdin(input)
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?);
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    command.envs([
        ("LC_ALL", platform::LOCALE),
        ("PYTHONUTF8", "1"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
    ]);
    if request.in_own_folder {
        command.current_dir(folder);
    }
    let (started, limits) = (Instant::now(), request.limits);
    let process = Process::start(&mut command, limits.memory)?;
    let (wait, exits) = (process.waiter(), sender.clone());
    thread::spawn(move || {
        wait();
        exits.send(Event::Exited)
    });

    let excess = |usage: Usage| {
        let is_over =
            |file: &File, limit| file.metadata().is_ok_and(|metadata| metadata.len() > limit);
        let is_loud = is_over(&output, OUTPUT_LIMIT) || is_over(&errors, ERRORS_LIMIT);
        (usage.memory > limits.memory)
            .then_some(Ending::OutOfMemory)
            .or(is_loud.then_some(Ending::TooMuchOutput))
    };
    let (mut seen, mut stopped, mut is_dismissed) = (Usage::default(), None, false);
    loop {
        match events.recv_timeout(POLL) {
            Ok(Event::Exited) => break,
            Err(RecvTimeoutError::Timeout) => {
                seen = seen.highest(process.usage());
                let is_late =
                    seen.time > limits.time || started.elapsed() > patience(limits.time, seen.time);
                stopped = stopped.or(excess(seen)).or(is_late.then_some(Ending::OutOfTime));
            }
            _ => is_dismissed = true,
        }
        if is_dismissed || stopped.is_some() {
            process.kill();
        }
    }
    let (ending, usage) = process.finish()?;
    let usage = seen.highest(usage);
    let ending = stopped.or(excess(usage)).unwrap_or(ending);
    let _ = copy.map(fs::remove_file);
    let attempt =
        Attempt { ending, output: excerpt(&mut output)?, errors: excerpt(&mut errors)?, usage };
    Ok((!is_dismissed).then_some(attempt))
}

/// How long a run may last by the wall clock. It grows with the CPU time used, so a busy machine
/// can slow a program sixfold without harm, while one that only sleeps is soon stopped.
fn patience(limit: Duration, used: Duration) -> Duration {
    limit + limit.min(Duration::from_secs(1)) + Duration::from_millis(300) + 6 * used
}

fn excerpt(file: &mut File) -> io::Result<String> {
    let length = file.metadata()?.len();
    let mut read = |start, count| {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(start))
            .and_then(|_| Read::by_ref(file).take(count).read_to_end(&mut bytes))?;
        io::Result::Ok(source_text::decode(&bytes, platform::legacy_encoding()))
    };
    Ok(if length <= 2 * KEPT {
        read(0, length)?
    } else {
        read(0, KEPT)? + CUT + &read(length - KEPT, KEPT)?
    })
}
