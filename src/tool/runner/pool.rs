//! The wardens of one program, and the temporary folder that they share.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tempfile::TempDir;

use super::warden::{self, Reply, Request};
use super::{Attempt, platform};
use crate::tool::console::text::printable_path;
use crate::tool::failure::{Failure, Result, cause};

/// Closing it tells the warden to kill what it runs, and go.
type Line = Mutex<Option<ChildStdin>>;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static LINES: Mutex<Vec<Weak<Line>>> = Mutex::new(Vec::new());

/// Makes Ctrl-C fail every run, now and later, so that the command unwinds and cleans up.
pub fn stop_on_interrupt() {
    // Without a handler the wardens still notice that we have gone, and clean up a moment later.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, SeqCst);
        lock(&LINES)
            .drain(..)
            .filter_map(|line| line.upgrade())
            .for_each(|line| *lock(&line) = None);
    });
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Pool {
    binary: PathBuf,
    /// Dropped before the folder, which must outlive every process.
    idle: Mutex<Vec<Warden>>,
    folder: TempDir,
}

struct Warden {
    process: Child,
    line: Arc<Line>,
    replies: BufReader<ChildStdout>,
}

impl Pool {
    pub fn new(binary: &Path) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix(warden::FOLDER_PREFIX)
            .tempdir()
            .map_err(Failure::writing(&std::env::temp_dir()))?;
        Ok(Self { binary: binary.to_owned(), idle: Mutex::default(), folder })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs on an idle warden, or on a new one if all are busy.
    pub fn run(&self, request: &Request) -> Result<Attempt> {
        let idle = lock(&self.idle).pop();
        let reply = idle.map_or_else(|| Warden::start(&self.binary, self.folder()), Ok).and_then(
            |mut warden| {
                let reply = warden.ask(request)?;
                lock(&self.idle).push(warden);
                Ok(reply)
            },
        );
        if INTERRUPTED.load(SeqCst) {
            return Err(Failure::Interrupted);
        }
        let refused = |cause: String| {
            Failure::Refused(say!(
                "cannot-run",
                name = printable_path(Path::new(&request.command[0])),
                cause = cause
            ))
        };
        let mut attempt =
            reply.map_err(|error| cause(&error)).and_then(|reply| reply).map_err(refused)?;
        attempt.errors =
            attempt.errors.replace(&format!("{}{MAIN_SEPARATOR}", self.folder().display()), "");
        Ok(attempt)
    }
}

impl Warden {
    fn start(binary: &Path, folder: &Path) -> io::Result<Self> {
        let mut command = Command::new(binary);
        command
            .arg(warden::ARGUMENT)
            .arg(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        platform::shield_from_interrupts(&mut command);
        let mut process = command.spawn()?;
        let replies = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let line = Arc::new(Mutex::new(process.stdin.take()));
        lock(&LINES).push(Arc::downgrade(&line));
        Ok(Self { process, line, replies })
    }

    fn ask(&mut self, request: &Request) -> io::Result<Reply> {
        let mut message = serde_json::to_string(request)? + "\n";
        let mut line = lock(&self.line);
        line.as_mut()
            .filter(|_| !INTERRUPTED.load(SeqCst))
            .ok_or(io::ErrorKind::BrokenPipe)?
            .write_all(message.as_bytes())?;
        drop(line);
        message.clear();
        self.replies.read_line(&mut message)?;
        Ok(serde_json::from_str(&message)?)
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        *lock(&self.line) = None;
        let _ = self.process.wait();
    }
}
