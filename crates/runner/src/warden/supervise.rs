//! Starts one child, and watches it until it ends or passes a limit.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use gridwalk_judge::{Exit, Usage};

use super::environment;
use super::folders::Folders;
use super::streams::Streams;
use crate::confinement::Policy;
use crate::platform::{Limits, Process, Sandbox};
use crate::protocol::{ERRORS_LIMIT, FILES_LIMIT, Request, Run, Warmth};

const POLL: Duration = Duration::from_millis(10);
/// A compiler is several large processes, which are slow to measure.
const TOOL_POLL: Duration = Duration::from_millis(80);
/// A longer gap between two polls means that the machine slept, which is not the program's doing.
const LONGEST_POLL: Duration = Duration::from_millis(100);
/// An input of at most this size fits a pipe's buffer on every system.
const PIPE_BUFFER: usize = 4096;

/// A child's events carry its serial number, so that a late one is not taken for its successor's.
pub enum Event {
    Request(Box<Request>),
    Exited(u64),
    /// A line from a worker.
    Replied(u64, String),
    /// The judge has gone, or we were told to terminate.
    Dismissed,
}

/// What a warden needs to run children.
pub struct Post {
    pub folders: Folders,
    pub sender: Sender<Event>,
    pub events: Receiver<Event>,
    pub is_dismissed: bool,
    /// The exits that came while another child was being watched.
    exited: Vec<u64>,
    started: u64,
    /// The last one that was needed. The policy seldom changes.
    sandbox: Option<(Policy, Sandbox)>,
}

pub struct Child {
    pub serial: u64,
    process: Process,
}

/// Why watching a child ended.
pub enum Stop {
    Exited,
    Replied(String),
    Exceeded(Exit),
}

impl Post {
    pub fn new(folders: Folders, (sender, events): (Sender<Event>, Receiver<Event>)) -> Self {
        Self {
            folders,
            sender,
            events,
            is_dismissed: false,
            exited: Vec::new(),
            started: 0,
            sandbox: None,
        }
    }

    /// `None` once the warden is dismissed.
    pub fn next_request(&mut self) -> Option<Box<Request>> {
        while !self.is_dismissed {
            match self.events.recv().ok()? {
                Event::Request(request) => return Some(request),
                other => self.note(&other),
            }
        }
        None
    }

    /// A run in a new process, as the contest would make it.
    pub fn run_cold(&mut self, request: &Request) -> io::Result<Run> {
        self.folders.reset_scratch(&request.files)?;
        let mut streams = Streams::new(self.folders.for_streams())?;
        streams.reset(&request.input)?;
        let mut command = self.command(&request.command, request, &streams)?;
        let mut open_pipe = None;
        if request.leaves_input_open && request.input.len() <= PIPE_BUFFER {
            let (reader, writer) = io::pipe()?;
            open_pipe.insert(writer).write_all(request.input.as_bytes())?;
            command.stdin(reader);
        }
        let child = self.start(command, request, request.time)?;
        let (stop, seen) = self.watch(&child, request, &streams, false);
        let (exit, usage) = self.finish(child)?;
        let usage = usage.max(seen);
        let exit = match stop {
            Stop::Exceeded(limit) => limit,
            _ => self.excess(request, &streams, usage).unwrap_or(exit),
        };
        self.conclude(request, &mut streams, exit, usage, Warmth::Cold)
    }

    pub fn command(
        &mut self,
        words: &[OsString],
        request: &Request,
        streams: &Streams,
    ) -> io::Result<Command> {
        let mut command = match &request.policy {
            Some(policy) => self.sandbox(policy)?.command(&words[0]),
            None => Command::new(&words[0]),
        };
        streams.attach(command.args(&words[1..]))?;
        environment::prepare(&mut command, request.role, &self.folders.scratch);
        command.envs(request.environment.iter().cloned());
        Ok(command)
    }

    fn sandbox(&mut self, policy: &Policy) -> io::Result<&Sandbox> {
        let entry = match self.sandbox.take().filter(|(last, _)| last == policy) {
            Some(entry) => entry,
            None => (policy.clone(), Sandbox::new(&policy.clone().writing(&self.folders.scratch))?),
        };
        Ok(&self.sandbox.insert(entry).1)
    }

    /// The system itself ends the child soon after `lifetime` of CPU time, should we be killed.
    pub fn start(
        &mut self,
        command: Command,
        request: &Request,
        lifetime: Duration,
    ) -> io::Result<Child> {
        let limits = Limits {
            stack: request.stack,
            cpu_seconds: backstop_seconds(lifetime),
            file_size: (!request.role.is_tool()).then_some(ERRORS_LIMIT + 1),
        };
        self.started += 1;
        let (serial, exits) = (self.started, self.sender.clone());
        // The thread comes first: were it refused after the child had started, nobody would wait.
        let (hand_over, waiter) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        thread::Builder::new().spawn(move || {
            waiter
                .recv()
                .map(|wait| wait())
                .ok()
                .and_then(|()| exits.send(Event::Exited(serial)).ok())
        })?;
        let sandbox = request.policy.as_ref().map(|it| self.sandbox(it)).transpose()?;
        let process = Process::start(command, limits, sandbox)?;
        let _ = hand_over.send(Box::new(process.waiter()));
        Ok(Child { serial, process })
    }

    /// Returns the most that the child was seen to use. A worker's time counts from the first poll.
    pub fn watch(
        &mut self,
        child: &Child,
        request: &Request,
        streams: &Streams,
        is_worker: bool,
    ) -> (Stop, Usage) {
        let (mut seen, mut earlier_time) =
            (Usage::default(), (!is_worker).then_some(Duration::ZERO));
        let (mut waited, mut polled) = (Duration::ZERO, Instant::now());
        let poll = if request.role.is_tool() { TOOL_POLL } else { POLL };
        loop {
            if let Some(stop) = self.wait(child, poll) {
                return (stop, seen);
            }
            waited += polled.elapsed().min(LONGEST_POLL);
            polled = Instant::now();
            let usage = child.process.usage();
            let time = usage.time.saturating_sub(*earlier_time.get_or_insert(usage.time));
            seen = seen.max(Usage { time, ..usage });
            let is_idle = seen.time <= request.time;
            let is_late = !is_idle || waited > request.grace + patience(request.time, seen.time);
            let late = is_late.then_some(Exit::OutOfTime { is_idle });
            if let Some(limit) = self.excess(request, streams, seen).or(late) {
                return (Stop::Exceeded(limit), seen);
            }
        }
    }

    /// Waits up to `timeout` for the child to exit or reply. A dismissal counts as an exit.
    pub fn wait(&mut self, child: &Child, timeout: Duration) -> Option<Stop> {
        if !self.is_dismissed && !self.exited.contains(&child.serial) {
            match self.events.recv_timeout(timeout) {
                Ok(Event::Replied(serial, line)) if serial == child.serial => {
                    return Some(Stop::Replied(line));
                }
                Ok(other) => self.note(&other),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => self.is_dismissed = true,
            }
        }
        (self.is_dismissed || self.exited.contains(&child.serial)).then_some(Stop::Exited)
    }

    /// Kills the child and all that it started, and says how it ended.
    pub fn finish(&mut self, child: Child) -> io::Result<(Exit, Usage)> {
        child.process.kill();
        while !self.exited.contains(&child.serial)
            && let Ok(event) = self.events.recv()
        {
            self.note(&event);
        }
        self.exited.retain(|&serial| serial != child.serial);
        child.process.finish()
    }

    pub fn excess(&self, request: &Request, streams: &Streams, usage: Usage) -> Option<Exit> {
        let is_full = || !request.role.is_tool() && self.folders.scratch_size() > FILES_LIMIT;
        if usage.memory > request.memory {
            return Some(Exit::OutOfMemory);
        }
        streams
            .excess(request.output_limit)
            .or_else(|| is_full().then_some(Exit::TooMuchWritten { limit: FILES_LIMIT }))
    }

    pub fn conclude(
        &self,
        request: &Request,
        streams: &mut Streams,
        exit: Exit,
        usage: Usage,
        warmth: Warmth,
    ) -> io::Result<Run> {
        // A program that passed a limit on writing may be why the disk is full.
        if matches!(exit, Exit::TooMuchWritten { .. }) {
            self.folders.reset_scratch(&[])?;
        }
        // Whatever a warm run shows is confirmed cold.
        if warmth != Warmth::Warm {
            streams.check_room()?;
        }
        let (output, errors) = streams.collect(request)?;
        Ok(Run { exit, output, errors, time: usage.time, memory: usage.memory, warmth })
    }

    fn note(&mut self, event: &Event) {
        match *event {
            Event::Exited(serial) => self.exited.push(serial),
            Event::Dismissed => self.is_dismissed = true,
            Event::Request(_) | Event::Replied(..) => {}
        }
    }
}

/// A CPU limit for the system to enforce, which our own watch always comes before.
pub fn backstop_seconds(limit: Duration) -> u64 {
    limit.as_secs() + 3
}

/// How long a run may last by the wall clock. It grows with the CPU time used, so a busy machine
/// can slow a program sixfold without harm, while one that only sleeps is soon stopped.
fn patience(limit: Duration, used: Duration) -> Duration {
    limit + limit.min(Duration::from_secs(1)) + Duration::from_millis(300) + 6 * used
}
