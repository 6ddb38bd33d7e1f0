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
        self.merge(defect(file, kind, input, message));
    }

    /// For a run that did not finish.
    pub fn add_failure(&self, file: &str, input: &str, is_authored: bool, attempt: &Attempt) {
        let kind = match attempt.ending {
            Ending::Crashed(_) => DefectKind::Crashes,
            _ => DefectKind::ExceedsLimit,
        };
        let new = defect(file, kind, input, &attempt.errors);
        self.merge(Defect { rests_on_validator: !is_authored, ..new });
    }

    fn merge(&self, new: Defect) {
        let mut log = self.lock();
        let known = log.defects.entry((new.file.clone(), new.kind)).or_insert_with(|| new.clone());
        known.count += 1;
        known.rests_on_validator &= new.rests_on_validator;
        if new.input.len() < known.input.len() {
            (known.input, known.message) = (new.input, new.message);
        }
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

fn defect(file: &str, kind: DefectKind, input: &str, message: &str) -> Defect {
    let [input, message] =
        [input, message].map(|it| it[..it.floor_char_boundary(MOST_BYTES_KEPT)].to_owned());
    Defect { file: file.into(), kind, count: 0, input, message, rests_on_validator: false }
}
