//! The wardens of one program. They make its temporary folder, and remove it however we end.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, SendError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use serde::de::DeserializeOwned;

use crate::cancel::{Cancellation, Lifeline, lock};
use crate::error::Error;
use crate::platform;
use crate::protocol::{ARGUMENT, Fault, Greeting, Request, Run};
use crate::setup::Setup;
use crate::warden::remove_tree;

pub struct Pool {
    binary: PathBuf,
    cancellation: Cancellation,
    idle: Arc<Mutex<Vec<Warden>>>,
    /// The runs that nobody waits for.
    background: Mutex<Vec<(Arc<Lifeline>, JoinHandle<()>)>>,
    folder: PathBuf,
}

struct Warden {
    process: Child,
    lifeline: Arc<Lifeline>,
    replies: BufReader<ChildStdout>,
    scratch: PathBuf,
}

impl Pool {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let (binary, cancellation) = (setup.warden.clone(), setup.cancellation.clone());
        let cannot_run = |source| failure(&cancellation, &binary, source);
        platform::check_limits().map_err(cannot_run)?;
        let mut warden = Warden::start(&binary, None, &cancellation).map_err(cannot_run)?;
        let greeting = warden.greeting().map_err(cannot_run)?;
        let folder =
            greeting.map_err(|source| Error::Write { path: std::env::temp_dir(), source })?;
        let idle = Arc::new(Mutex::new(vec![warden]));
        Ok(Self { binary, cancellation, idle, background: Mutex::default(), folder })
    }

    /// The temporary folder. No program may read it as a whole, since it holds each run's own.
    pub fn root(&self) -> &Path {
        &self.folder
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancellation.is_cancelled()
    }

    /// Runs on an idle warden, or on a new one if all are busy.
    pub fn run(&self, request: &Request) -> Result<Run, gridwalk_judge::Error> {
        let idle = lock(&self.idle).pop();
        let result = idle.map_or_else(|| self.recruit(), Ok).and_then(|mut warden| {
            let reply = warden.ask(request, &self.cancellation);
            lock(&self.idle).push(warden);
            reply
        });
        result.map_err(|source| failure(&self.cancellation, request.command[0].as_ref(), source))
    }

    /// For work that can be done without. It is lost on any failure, and stopped when the pool is dropped.
    pub fn run_in_background(&self, request: Request, on_end: impl FnOnce(Run) + Send + 'static) {
        let Ok(warden) = self.recruit() else { return };
        let (lifeline, cancellation) = (Arc::clone(&warden.lifeline), self.cancellation.clone());
        // A warden that is dropped removes the folder, so it must not go down with a refused thread.
        let (hand_over, handed) = mpsc::channel::<Warden>();
        let idle = Arc::clone(&self.idle);
        let work = move || {
            let Ok(mut warden) = handed.recv() else { return };
            let _ = warden.ask(&request, &cancellation).map(on_end);
            lock(&idle).insert(0, warden);
        };
        lock(&self.background).extend(thread::Builder::new().spawn(work).map(|it| (lifeline, it)));
        if let Err(SendError(warden)) = hand_over.send(warden) {
            lock(&self.idle).push(warden);
        }
    }

    fn recruit(&self) -> io::Result<Warden> {
        let mut warden = Warden::start(&self.binary, Some(&self.folder), &self.cancellation)?;
        warden.greeting()?.map(|_| warden)
    }
}

/// Anything that goes wrong after a cancellation is a result of it.
fn failure(
    cancellation: &Cancellation,
    program: &Path,
    source: io::Error,
) -> gridwalk_judge::Error {
    if cancellation.is_cancelled() {
        gridwalk_judge::Error::Cancelled
    } else {
        gridwalk_judge::Error::CannotRun { program: program.to_string_lossy().into(), source }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        for (lifeline, thread) in lock(&self.background).drain(..) {
            *lock(&lifeline) = None;
            let _ = thread.join();
        }
        // All are dismissed before any is waited for, so that they clean up side by side.
        let wardens = std::mem::take(&mut *lock(&self.idle));
        wardens.iter().for_each(|warden| *lock(&warden.lifeline) = None);
        drop(wardens);
        // Only if the wardens were killed is there anything left.
        let _ = remove_tree(&self.folder);
    }
}

impl Warden {
    fn start(
        binary: &Path,
        folder: Option<&Path>,
        cancellation: &Cancellation,
    ) -> io::Result<Self> {
        let mut command = Command::new(binary);
        command.arg(ARGUMENT).args(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        platform::shield_from_interrupts(&mut command);
        let mut process = command.spawn()?;
        let replies = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let lifeline = Arc::new(Mutex::new(process.stdin.take()));
        cancellation.watch(&lifeline);
        Ok(Self { process, lifeline, replies, scratch: PathBuf::new() })
    }

    /// The shared folder, or why the warden could not get ready.
    fn greeting(&mut self) -> io::Result<io::Result<PathBuf>> {
        Ok(self.receive()?.map(|Greeting { shared, scratch }| {
            self.scratch = scratch.into();
            shared.into()
        }))
    }

    fn ask(&mut self, request: &Request, cancellation: &Cancellation) -> io::Result<Run> {
        let message = serde_json::to_string(request)? + "\n";
        let mut lifeline = lock(&self.lifeline);
        let pipe = lifeline.as_mut().filter(|_| !cancellation.is_cancelled());
        pipe.ok_or(io::ErrorKind::BrokenPipe)?.write_all(message.as_bytes())?;
        drop(lifeline);
        let mut run: Run = self.receive()??;
        // Our folder's name is random, and would make two reports differ.
        run.errors = run.errors.replace(&format!("{}{MAIN_SEPARATOR}", self.scratch.display()), "");
        Ok(run)
    }

    fn receive<T: DeserializeOwned>(&mut self) -> io::Result<io::Result<T>> {
        let mut message = String::new();
        if self.replies.read_line(&mut message)? == 0 {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        Ok(serde_json::from_str::<Result<T, Fault>>(&message)?.map_err(io::Error::from))
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        *lock(&self.lifeline) = None;
        // It may be in the middle of a reply that nobody will read.
        let _ = io::copy(&mut self.replies, &mut io::sink());
        let _ = self.process.wait();
    }
}
