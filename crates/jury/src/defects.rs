//! Collects the faults of the jury's own programs.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridwalk_judge::{Attempt, Defect, DefectKind, Ending, Error};

const MOST_BYTES_KEPT: usize = 2000;

/// Clones share one log.
#[derive(Clone, Default)]
pub struct DefectLog(Arc<Mutex<Log>>);

#[derive(Default)]
struct Log {
    defects: BTreeMap<(String, DefectKind), Defect>,
    /// What went wrong where no error could be returned.
    error: Option<Error>,
}

impl DefectLog {
    pub fn add(&self, file: &str, kind: DefectKind, input: &str, message: &str) {
        let [input, message] =
            [input, message].map(|it| it[..it.floor_char_boundary(MOST_BYTES_KEPT)].to_owned());
        let new = Defect { file: file.into(), kind, count: 0, input, message };
        let mut log = self.lock();
        let known = log.defects.entry((file.into(), kind)).or_insert_with(|| new.clone());
        if new.input.len() < known.input.len() {
            *known = Defect { count: known.count, ..new };
        }
        known.count += 1;
    }

    /// For a run that did not finish.
    pub fn add_failure(&self, file: &str, input: &str, attempt: &Attempt) {
        let kind = match attempt.ending {
            Ending::Crashed(_) => DefectKind::Crashes,
            _ => DefectKind::ExceedsLimit,
        };
        self.add(file, kind, input, &attempt.errors);
    }

    pub fn defer(&self, error: Error) {
        self.lock().error.get_or_insert(error);
    }

    pub fn all(&self) -> Result<Vec<Defect>, Error> {
        let mut log = self.lock();
        log.error.take().map_or_else(|| Ok(log.defects.values().cloned().collect()), Err)
    }

    fn lock(&self) -> MutexGuard<'_, Log> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
