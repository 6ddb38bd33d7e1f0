//! Builds that are begun on a spare core before they are asked for.

use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::thread::{self, JoinHandle};

use gridwalk_judge::Flavour;

use crate::cancel::lock;
use crate::program::Program;

/// Dropping it waits for the builds that have begun, and forgets the others.
#[derive(Default)]
pub struct Ahead {
    orders: Mutex<Vec<Arc<Order>>>,
    threads: Mutex<Vec<JoinHandle<()>>>,
}

struct Order {
    flavour: Flavour,
    text: String,
    program: OnceLock<Mutex<Option<Program>>>,
}

impl Ahead {
    /// Builds the texts one after another, on one thread.
    pub fn begin(
        &self,
        texts: Vec<(Flavour, String)>,
        build: impl Fn(Flavour, &str) -> Option<Program> + Send + 'static,
    ) {
        let order = |(flavour, text)| Arc::new(Order { flavour, text, program: OnceLock::new() });
        let orders: Vec<_> = texts.into_iter().map(order).collect();
        let waiting: Vec<_> = orders.iter().map(Arc::downgrade).collect();
        lock(&self.orders).extend(orders);
        let work = move || {
            for order in waiting.iter().filter_map(Weak::upgrade) {
                order.program.get_or_init(|| build(order.flavour, &order.text).into());
            }
        };
        lock(&self.threads).extend(thread::Builder::new().spawn(work));
    }

    /// Waits for the build if it is under way. `None` if it has not begun or has failed. The caller
    /// then makes it, and so sees any error.
    pub fn take(&self, flavour: Flavour, text: &str) -> Option<Program> {
        let is_it = |it: &mut Arc<Order>| it.flavour == flavour && it.text == text;
        let order = lock(&self.orders).extract_if(.., is_it).next()?;
        lock(order.program.get_or_init(Mutex::default)).take()
    }
}

impl Drop for Ahead {
    fn drop(&mut self) {
        lock(&self.orders).clear();
        for thread in lock(&self.threads).drain(..) {
            let _ = thread.join();
        }
    }
}
