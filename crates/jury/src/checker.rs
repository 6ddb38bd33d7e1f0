//! Asks the jury's checker whether an output is right.

use std::collections::HashMap;
use std::fmt;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, PoisonError};

use gridwalk_judge::{Attempt, Checker, DefectKind, Error, Fidelity, Job};

use crate::defects::DefectLog;
use crate::helpers::{Convention, Helper, ICPC_YES};

const ICPC_NO: i32 = 43;
/// Wrong answer, presentation error, surplus output, partial points, and an output that ends early.
const TESTLIB_NO: [i32; 5] = [1, 2, 4, 7, 8];

/// The checker, bound to one case.
pub struct CaseChecker {
    pub helper: Helper,
    pub convention: Convention,
    pub input: String,
    pub answer: Arc<str>,
    pub defects: DefectLog,
    /// By the output's hash, since many edits of a program print the same.
    pub verdicts: Mutex<HashMap<u64, bool>>,
}

impl CaseChecker {
    /// Its verdict, or `None` if it gives none, and the run.
    pub fn ask(&self, output: &str) -> Result<(Option<bool>, Attempt), Error> {
        let mut files = vec![("input", self.input.clone())];
        let (arguments, standard_input) = match &self.convention {
            Convention::Testlib => {
                files.extend([("output", trimmed(output)), ("answer", trimmed(&self.answer))]);
                (["input", "output", "answer"].map(String::from).into(), "")
            }
            Convention::Icpc(flags) => {
                files.push(("answer", self.answer.to_string()));
                ([&["input", "answer", "./"].map(String::from), &flags[..]].concat(), output)
            }
        };
        let job = self.helper.job(standard_input, Fidelity::Exact);

        let attempt = self.helper.run_once(Job { arguments, files, ..job })?;
        let verdict = match (&self.convention, attempt.status()) {
            (Convention::Testlib, Some(0)) | (Convention::Icpc(_), Some(ICPC_YES)) => Some(true),
            (Convention::Testlib, Some(status)) if TESTLIB_NO.contains(&status) => Some(false),
            (Convention::Icpc(_), Some(ICPC_NO)) => Some(false),
            _ => None,
        };
        Ok((verdict, attempt))
    }

    /// Without a verdict the program is not blamed.
    fn decide(&self, output: &str) -> bool {
        match self.ask(output) {
            Ok((Some(verdict), _)) => return verdict,
            Ok((None, attempt)) => {
                self.defects.add(
                    &self.helper.name,
                    DefectKind::Crashes,
                    &self.input,
                    &attempt.errors,
                );
            }
            Err(error) => self.defects.defer(error),
        }
        true
    }
}

/// Without the spaces at the ends of lines, or a last line feed. testcase.ac gives its checkers outputs in
/// this form, and many of them refuse any other.
fn trimmed(output: &str) -> String {
    Vec::from_iter(output.trim_ascii_end().lines().map(str::trim_ascii_end)).join("\n")
}

impl Checker for CaseChecker {
    fn accepts(&self, output: &str) -> bool {
        let mut verdicts = self.verdicts.lock().unwrap_or_else(PoisonError::into_inner);
        let key = verdicts.hasher().hash_one(output);
        *verdicts.entry(key).or_insert_with(|| self.decide(output))
    }
}

impl fmt::Debug for CaseChecker {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.helper.name)
    }
}
