//! Two jobs at once, where they are large enough to repay a thread.

use std::{panic, thread};

/// Below this many items, starting a thread costs more than it saves.
const WORTHWHILE: usize = 1 << 14;

/// `[job(0), job(1)]`, on two threads if the jobs cover many `items` and a thread is to be had.
pub(crate) fn both<T: Send>(items: usize, job: impl Fn(usize) -> T + Sync) -> [T; 2] {
    if items < WORTHWHILE {
        return [job(0), job(1)];
    }
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, || job(1));
        let first = job(0);
        let second = match helper {
            Ok(helper) => helper.join().unwrap_or_else(|payload| panic::resume_unwind(payload)),
            Err(_) => job(1),
        };
        [first, second]
    })
}
