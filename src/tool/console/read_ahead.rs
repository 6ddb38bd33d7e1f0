//! A buffered reader that, once its input proves long, fills buffers on a thread of its own.
//!
//! Copying a file out of the system's cache takes about as long as solving it, so doing both at
//! once halves the time. A short input starts no thread.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{mem, thread};

const FIRST_BUFFER: usize = 1 << 16;
const BUFFER: usize = 1 << 18;
const BUFFERS_AHEAD: usize = 4;
const LONG_INPUT: usize = 1 << 19;

type Input = Box<dyn Read + Send>;

pub struct ReadAhead {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    supply: Supply,
}

enum Supply {
    Direct {
        input: Input,
        total: usize,
    },
    /// Each buffer comes with the result of the read into it, and goes back to be filled again.
    Thread {
        filled: Receiver<(Vec<u8>, io::Result<usize>)>,
        spent: Sender<Vec<u8>>,
    },
}

impl ReadAhead {
    pub fn new(input: Input) -> Self {
        Self {
            buffer: vec![0; FIRST_BUFFER],
            start: 0,
            end: 0,
            supply: Supply::Direct { input, total: 0 },
        }
    }

    fn refill(&mut self) -> io::Result<usize> {
        match &mut self.supply {
            Supply::Direct { input, total } if *total < LONG_INPUT => {
                input.read(&mut self.buffer).inspect(|count| *total += count)
            }
            Supply::Direct { input, .. } => {
                self.supply = start_thread(mem::replace(input, Box::new(io::empty())))?;
                self.buffer.resize(BUFFER, 0);
                self.refill()
            }
            Supply::Thread { filled, spent } => {
                let Ok((buffer, result)) = filled.recv() else { return Ok(0) };
                // The thread has gone if this was its last buffer.
                let _ = spent.send(mem::replace(&mut self.buffer, buffer));
                result
            }
        }
    }
}

/// The thread is never joined: after an error it may be waiting on a pipe that stays open.
fn start_thread(mut input: Input) -> io::Result<Supply> {
    let (send_filled, filled) = mpsc::channel();
    let (spent, receive_spent) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        for mut buffer in (0..BUFFERS_AHEAD).map(|_| vec![0; BUFFER]).chain(receive_spent) {
            let result = input.read(&mut buffer);
            if matches!(result, Ok(0)) || send_filled.send((buffer, result)).is_err() {
                break;
            }
        }
    })?;
    Ok(Supply::Thread { filled, spent })
}

impl BufRead for ReadAhead {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.start == self.end {
            (self.start, self.end) = (0, self.refill()?);
        }
        Ok(&self.buffer[self.start..self.end])
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

impl Read for ReadAhead {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(target)?;
        self.consume(count);
        Ok(count)
    }
}
