//! The two pipes between a warden and its worker. The worker inherits them, and opens them by name.

use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};

pub struct Channel {
    orders: PipeWriter,
    replies: PipeReader,
    workers_ends: [OwnedFd; 2],
}

impl Channel {
    /// The next child to be started inherits the worker's ends.
    pub fn new() -> io::Result<Self> {
        let ((their_orders, orders), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        let workers_ends: [OwnedFd; 2] = [their_orders.into(), their_replies.into()];
        for end in &workers_ends {
            // SAFETY: the descriptor is open, and this touches no memory.
            unsafe { libc::fcntl(end.as_raw_fd(), libc::F_SETFD, 0) };
        }
        Ok(Self { orders, replies, workers_ends })
    }

    /// Where the worker reads its orders, and where it writes its replies.
    pub fn paths(&self) -> [OsString; 2] {
        self.workers_ends.each_ref().map(|end| format!("/dev/fd/{}", end.as_raw_fd()).into())
    }

    /// Our ends, once the worker has been started.
    pub fn split(self) -> (impl Write, impl Read + Send) {
        (self.orders, self.replies)
    }
}
