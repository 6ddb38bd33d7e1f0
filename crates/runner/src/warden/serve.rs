//! The warden's main loop: one request in, one reply out.

use std::io::{self, Write};
use std::path::Path;
use std::sync::RwLock;
use std::sync::mpsc::{self, Sender};
use std::thread;

use gridwalk_judge::Exit;
use serde::Serialize;

use super::folders::Folders;
use super::supervise::{Event, Post};
use super::warm::{self, Worker};
use crate::platform;
use crate::protocol::{Fault, Greeting, Request, Role, Run, Warmth};

/// More threads than any of the runtimes starts for itself.
const THREADS_NEEDED: usize = 32;

/// Serves the judge on standard input and output, until it goes or we are told to terminate.
/// `shared` is the program's folder, which the first warden makes.
pub fn serve(shared: Option<&Path>) -> io::Result<()> {
    platform::prepare_warden();
    let channel = mpsc::channel();
    let folders = match listen(&channel.0).and_then(|()| Folders::new(shared)) {
        Ok(folders) => folders,
        Err(error) => return reply::<Greeting>(Err(error)),
    };
    reply(Ok(Greeting {
        shared: folders.shared.clone().into(),
        scratch: folders.scratch.clone().into(),
    }))?;

    let mut warden = Warden { post: Post::new(folders, channel), worker: None, has_threads: false };
    let mut served = Ok(());
    while served.is_ok()
        && let Some(request) = warden.post.next_request()
    {
        let run = warden.run(&request);
        if !warden.post.is_dismissed {
            served = reply(run);
        }
    }
    warm::retire(&mut warden.post, &mut warden.worker).and(served)
}

/// Turns the judge's requests, its going, and signals into events.
fn listen(sender: &Sender<Event>) -> io::Result<()> {
    let (requests, signals) = (sender.clone(), sender.clone());
    thread::Builder::new().spawn(move || {
        for request in io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok())
        {
            let _ = requests.send(Event::Request(request));
        }
        requests.send(Event::Dismissed).ok()
    })?;
    ctrlc::set_handler(move || drop(signals.send(Event::Dismissed))).map_err(|error| match error {
        ctrlc::Error::System(error) => error,
        other => io::Error::other(other),
    })
}

fn reply<T: Serialize>(result: io::Result<T>) -> io::Result<()> {
    let message = serde_json::to_string(&result.map_err(Fault::from))? + "\n";
    io::stdout().write_all(message.as_bytes())
}

struct Warden {
    post: Post,
    worker: Option<Worker>,
    /// Whether the machine has been seen to allow enough threads.
    has_threads: bool,
}

impl Warden {
    fn run(&mut self, request: &Request) -> io::Result<Run> {
        // Short of threads, a compiler or a command could hang until its time limit.
        if request.role != Role::Built {
            self.check_threads()?;
        }
        let mut warmth = Warmth::Cold;
        if let Some(command) = &request.worker {
            match warm::run(&mut self.post, &mut self.worker, command, request)? {
                Some(run) => return Ok(run),
                None if self.post.is_dismissed => return Err(io::ErrorKind::Interrupted.into()),
                None => warmth = Warmth::FellBack,
            }
        }
        let run = self.post.run_cold(request)?;
        // A runtime that is refused a thread crashes or hangs, through no fault of the program.
        let is_suspect = matches!(
            run.exit,
            Exit::Status(1..) | Exit::Signal(_) | Exit::OutOfTime { is_idle: true }
        );
        if is_suspect {
            self.check_threads()?;
        }
        Ok(Run { warmth, ..run })
    }

    fn check_threads(&mut self) -> io::Result<()> {
        if !self.has_threads {
            start_threads()?;
            self.has_threads = true;
        }
        Ok(())
    }
}

fn start_threads() -> io::Result<()> {
    let gate = RwLock::new(());
    thread::scope(|scope| {
        let _closed = gate.write();
        let wait = || drop(gate.read());
        let spawn =
            |_| thread::Builder::new().stack_size(1 << 16).spawn_scoped(scope, wait).map(drop);
        (0..THREADS_NEEDED).try_for_each(spawn)
    })
}
