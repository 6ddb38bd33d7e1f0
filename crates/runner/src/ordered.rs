//! Parallel work whose results are taken in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc;
use std::thread;

/// Applies `work` to `items` on up to `threads` threads. Each result goes to `deliver` on this
/// thread and in the items' order, until it breaks or an error is next.
pub fn for_each<T: Sync, R: Send, E: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<R, E> + Sync,
    mut deliver: impl FnMut(R) -> ControlFlow<()>,
) -> Result<(), E> {
    let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        let threads = threads.min(items.len());
        for _ in (0..threads).filter(|_| threads > 1) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            let serve = move || {
                while let index = next.fetch_add(1, SeqCst)
                    && let Some(item) = items.get(index)
                {
                    let _ = sender.send((index, work(item)));
                }
            };
            // If no thread can be started, this one does the work below.
            let _ = thread::Builder::new().spawn_scoped(scope, serve);
        }
        drop(sender);

        let mut early = BTreeMap::new();
        let mut outcome = Ok(());
        for (index, item) in items.iter().enumerate() {
            while !early.contains_key(&index)
                && let Ok((finished, result)) = results.recv()
            {
                early.insert(finished, result);
            }
            match early.remove(&index).unwrap_or_else(|| work(item)).map(&mut deliver) {
                Ok(ControlFlow::Continue(())) => continue,
                Ok(ControlFlow::Break(())) => {}
                Err(error) => outcome = Err(error),
            }
            break;
        }
        next.store(items.len(), SeqCst);
        outcome
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn results_come_in_order_up_to_a_break_or_an_error() {
        let items: Vec<u64> = (0..40).collect();
        let work = |&item: &u64| {
            thread::sleep(Duration::from_micros(item * 7919 % 500));
            if item == 30 { Err(item) } else { Ok(item) }
        };
        for (threads, last, result) in [(1, 9, Ok(())), (8, 9, Ok(())), (8, 99, Err(30))] {
            let mut delivered = Vec::new();
            let deliver = |item| {
                delivered.push(item);
                if item == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            assert_eq!(for_each(&items, threads, work, deliver), result);
            assert_eq!(delivered, items[..=last.min(29) as usize]);
        }
    }
}
