//! Ctrl-C, which must end the runs and let the command unwind and clean up.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridwalk_runner::Cancellation;

/// Clones share one state.
#[derive(Clone, Default)]
pub struct Interrupts(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    current: Cancellation,
    /// For what outlasts one version of a watched source. Only Ctrl-C cancels it.
    lasting: Cancellation,
    is_interrupted: bool,
    wake: Option<Sender<()>>,
}

impl Interrupts {
    /// From now on Ctrl-C cancels every run.
    pub fn listen(&self) {
        let interrupts = self.clone();
        // Without a handler the wardens still notice that we have gone, and clean up a moment later.
        let _ = ctrlc::set_handler(move || {
            interrupts.state().is_interrupted = true;
            interrupts.cancel_current();
            interrupts.lasting().cancel();
            let _ = interrupts.state().wake.as_ref().map(|it| it.send(()));
        });
    }

    /// Ctrl-C then also sends to `wake`.
    pub fn wake_through(&self, wake: Sender<()>) {
        self.state().wake = Some(wake);
    }

    pub fn lasting(&self) -> Cancellation {
        self.state().lasting.clone()
    }

    pub fn is_interrupted(&self) -> bool {
        self.state().is_interrupted
    }

    pub fn current(&self) -> Cancellation {
        self.state().current.clone()
    }

    pub fn cancel_current(&self) {
        self.current().cancel();
    }

    /// Lets runs start again after a cancellation, unless that came from Ctrl-C.
    pub fn renew(&self) {
        let mut state = self.state();
        if !state.is_interrupted {
            state.current = Cancellation::default();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
