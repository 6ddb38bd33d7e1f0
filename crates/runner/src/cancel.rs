//! Ends every run at once, from another thread.

use std::process::ChildStdin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// The pipe to a warden. Closing it tells the warden to kill what it runs, clean up and exit.
pub(crate) type Lifeline = Mutex<Option<ChildStdin>>;

/// Clones share one state. Once cancelled, it stays so.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<State>);

#[derive(Default)]
struct State {
    is_cancelled: AtomicBool,
    lifelines: Mutex<Vec<Weak<Lifeline>>>,
}

impl Cancellation {
    /// Makes every run fail, now and later, so that its caller unwinds.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, SeqCst);
        for lifeline in lock(&self.0.lifelines).drain(..).filter_map(|weak| weak.upgrade()) {
            *lock(&lifeline) = None;
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(SeqCst)
    }

    pub(crate) fn watch(&self, lifeline: &Arc<Lifeline>) {
        let mut lifelines = lock(&self.0.lifelines);
        lifelines.retain(|weak| weak.strong_count() > 0);
        lifelines.push(Arc::downgrade(lifeline));
    }
}

/// Nothing that is guarded in this crate can be left half changed by a panic.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
