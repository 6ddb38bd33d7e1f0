//! The suite as files.

use crate::registry::BuiltIn;

/// A case, with the name that its input and its answer share.
pub struct NamedCase {
    pub name: String,
    pub kind: &'static str,
    pub input: String,
    pub output: String,
}

pub fn cases(problem: &dyn BuiltIn, seed: u64) -> Vec<NamedCase> {
    let named = |(number, (kind, case)): (usize, (_, gridwalk_judge::Example))| NamedCase {
        name: format!("{number:03}-{kind}"),
        kind,
        output: case.answer.text().into(),
        input: case.input,
    };
    (1..).zip(problem.suite(seed)).map(named).collect()
}
