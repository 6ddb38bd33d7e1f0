//! Warm workers: an interpreter that stays alive, and runs the program afresh for each case.
//!
//! A worker's standard streams are files that we refill and rewind, so a program may reach them in
//! any way that it likes. Its last two arguments are a port on the loopback interface and a token.
//! It connects, and sends the token as a line. Then, for each case:
//!
//! 1. We send a line with the CPU seconds after which the system should end the case.
//! 2. It answers `STATUS NANOSECONDS PEAK_BYTES`, where a negative status is a signal and the peak
//!    may be 0. Any other answer says that it is spoiled, and the case is run cold.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use gridwalk_judge::{Exit, Usage};

use super::streams::Streams;
use super::supervise::{Child, Event, Post, Stop, backstop_seconds};
use crate::protocol::{Request, Run, Warmth};

/// The CPU time after which the system ends a worker. A new one then takes its place.
const LIFETIME: Duration = Duration::from_secs(60);
const START_POLL: Duration = Duration::from_millis(1);
const START_POLLS: u32 = 10_000;

pub struct Worker {
    child: Child,
    streams: Streams,
    control: TcpStream,
}

/// Runs the case on the worker in `slot`, starting one if need be. `None` means that it must be run
/// cold. The slot is left empty unless the worker is fit for another case.
pub fn run(
    post: &mut Post,
    slot: &mut Option<Worker>,
    command: &[OsString],
    request: &Request,
) -> io::Result<Option<Run>> {
    post.folders.reset_scratch(&request.files)?;
    if slot.is_none() {
        *slot = Worker::start(post, command, request)?;
    }
    let Some(worker) = slot else { return Ok(None) };
    worker.streams.reset(&request.input)?;
    // A worker that has died is noticed below.
    let _ = worker.control.write_all(format!("{}\n", backstop_seconds(request.time)).as_bytes());
    let (stop, seen) = post.watch(&worker.child, request, &worker.streams, true);

    let ended = match stop {
        Stop::Replied(reply) => parse(&reply).map(|(exit, usage)| (exit, usage, true)),
        Stop::Exceeded(limit) => Some((limit, seen, false)),
        Stop::Exited => None,
    };
    let (mut run, mut is_fit) = (None, false);
    if let Some((exit, usage, has_replied)) = ended {
        let exit = post.excess(request, &worker.streams, usage).unwrap_or(exit);
        // A worker holds more than a new process would, so it cannot judge memory.
        if exit != Exit::OutOfMemory {
            run = Some(post.conclude(request, &mut worker.streams, exit, usage, Warmth::Warm)?);
            is_fit = has_replied;
        }
    }
    if !is_fit {
        retire(post, slot)?;
    }
    Ok(run)
}

pub fn retire(post: &mut Post, slot: &mut Option<Worker>) -> io::Result<()> {
    slot.take().map_or(Ok(()), |worker| post.finish(worker.child).map(drop))
}

fn parse(reply: &str) -> Option<(Exit, Usage)> {
    let mut fields = reply.split(' ');
    let status: i32 = fields.next()?.parse().ok()?;
    let time = Duration::from_nanos(fields.next()?.parse().ok()?);
    let exit = if status < 0 { Exit::Signal(-status) } else { Exit::Status(status) };
    Some((exit, Usage { time, memory: fields.next()?.parse().ok()? }))
}

impl Worker {
    /// `None` if it does not come up, as where the loopback interface is closed.
    fn start(post: &mut Post, words: &[OsString], request: &Request) -> io::Result<Option<Self>> {
        let Ok(listener) = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)) else { return Ok(None) };
        listener.set_nonblocking(true)?;
        let token = format!("{:016x}", RandomState::new().hash_one(()));
        let streams = Streams::new(&post.folders.shared)?;
        let mut command = post.command(words, request, &streams)?;
        command.arg(listener.local_addr()?.port().to_string()).arg(&token);
        let child = post.start(&mut command, request, LIFETIME)?;
        match connect(post, &child, &listener, &token) {
            Some(control) => Ok(Some(Self { child, streams, control })),
            None => post.finish(child).map(|_| None),
        }
    }
}

/// Accepts the worker's connection, and has its lines sent as events.
fn connect(
    post: &mut Post,
    child: &Child,
    listener: &TcpListener,
    token: &str,
) -> Option<TcpStream> {
    let mut polls = (0..START_POLLS).take_while(|_| post.wait(child, START_POLL).is_none());
    let (control, _) = polls.find_map(|_| listener.accept().ok())?;
    control.set_nonblocking(false).and_then(|()| control.set_nodelay(true)).ok()?;
    let lines = BufReader::new(control.try_clone().ok()?).lines();
    let (sender, serial) = (post.sender.clone(), child.serial);
    let forward = move || {
        lines
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(Event::Replied(serial, line)).ok())
    };
    thread::Builder::new().spawn(forward).ok()?;
    let greeting = (0..START_POLLS).find_map(|_| post.wait(child, START_POLL))?;
    matches!(greeting, Stop::Replied(line) if line == token).then_some(control)
}
