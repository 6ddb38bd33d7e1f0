//! Two jobs at once, where they are large enough to repay a thread.

/// Returns `[job(0), job(1)]`. The jobs run on two threads if they cover many `items`, and one after
/// the other if they are small or no thread can be started.
#[cfg(not(target_family = "wasm"))]
pub fn both<T: Send>(items: usize, job: impl Fn(usize) -> T + Sync) -> [T; 2] {
    use std::{panic, thread};

    /// Below this many items, starting a thread costs more than it saves.
    const WORTHWHILE: usize = 1 << 14;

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

/// Returns `[job(0), job(1)]`. WebAssembly has no threads.
#[cfg(target_family = "wasm")]
pub fn both<T: Send>(_items: usize, job: impl Fn(usize) -> T + Sync) -> [T; 2] {
    [job(0), job(1)]
}
