//! Warm workers: a process that stays alive, and runs the program afresh for each case.
//!
//! A worker's standard streams are files that we refill and rewind, so a program may reach them in
//! any way that it likes. `GRIDWALK_ORDERS` and `GRIDWALK_REPLIES` hold the paths of two pipes. The
//! worker opens both, and sends the line `ready`. Then, for each case:
//!
//! 1. We send a line with the CPU seconds after which the system should end the case.
//! 2. It answers `STATUS NANOSECONDS PEAK_BYTES`, where a negative status is a signal and the peak
//!    may be 0. Any other answer says that it is spoiled, and the case is run cold.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::time::{Duration, Instant};
use std::{iter, thread};

use gridwalk_judge::{Exit, MEGABYTE, Usage};

use super::streams::Streams;
use super::supervise::{Child, Event, Post, Stop, backstop_seconds};
use crate::platform::Channel;
use crate::protocol::{Request, Run, Warmth};

/// The CPU time after which the system ends a worker. A new one then takes its place.
const LIFETIME: Duration = Duration::from_secs(60);
/// Far more than a worker says in its life. The program shares its pipe, and could flood it.
const MOST_REPLY_BYTES: u64 = 64 * MEGABYTE;
const START_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Worker {
    child: Child,
    streams: Streams,
    orders: Box<dyn Write>,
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
    let _ = worker.orders.write_all(format!("{}\n", backstop_seconds(request.time)).as_bytes());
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
    /// `None` if it does not come up.
    fn start(post: &mut Post, words: &[OsString], request: &Request) -> io::Result<Option<Self>> {
        let Ok(channel) = Channel::new() else { return Ok(None) };
        let streams = Streams::new(post.folders.for_streams())?;
        let mut command = post.command(words, request, &streams)?;
        command.envs(["GRIDWALK_ORDERS", "GRIDWALK_REPLIES"].into_iter().zip(channel.paths()));
        // A worker that forks then looks up each library function once, and not in every child.
        command.env("LD_BIND_NOW", "1");
        let child = post.start(command, request, LIFETIME)?;
        let (orders, replies) = channel.split();
        if forward(replies, post, &child).is_ok() && is_ready(post, &child) {
            Ok(Some(Self { child, streams, orders: Box::new(orders) }))
        } else {
            post.finish(child).map(|_| None)
        }
    }
}

/// Has each of the worker's lines sent as an event.
fn forward(replies: impl Read + Send + 'static, post: &Post, child: &Child) -> io::Result<()> {
    let (sender, serial) = (post.sender.clone(), child.serial);
    let forward = move || {
        let mut lines =
            BufReader::new(replies.take(MOST_REPLY_BYTES)).lines().map_while(Result::ok);
        lines.try_for_each(|line| sender.send(Event::Replied(serial, line)).ok())
    };
    thread::Builder::new().spawn(forward).map(drop)
}

fn is_ready(post: &mut Post, child: &Child) -> bool {
    let deadline = Instant::now() + START_TIMEOUT;
    let mut waits = iter::from_fn(|| deadline.checked_duration_since(Instant::now()));
    matches!(waits.find_map(|left| post.wait(child, left)), Some(Stop::Replied(line)) if line == "ready")
}
