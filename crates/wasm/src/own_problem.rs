//! A problem that the user brings: cases, or a reference with generators, in the page's two languages.

use std::collections::BTreeSet;
use std::sync::Arc;

use gridwalk_judge::{Comparison, DEFAULT_SEED, Flavour, OUTPUT_LIMIT, Tolerance, Usage};
use gridwalk_jury::layout::Pairing;
use gridwalk_jury::{
    Convention, GivenCase, Helper, Helpers, Jury, Reference, Refusal, Terms, Validator, layout,
};
use gridwalk_render::report::{ForeignProblem, flaw, last_words};
use gridwalk_render::say;
use gridwalk_task::RulesTask;
use serde::{Deserialize, Serialize};

use crate::host::Host;
use crate::program::{Language, Sandbox};
use crate::unjudged::Unjudged;

/// For the box that allows for floating point.
const TOLERANCE: f64 = 1e-6;
const OTHER_EXTENSIONS: [&str; 9] = ["c", "cc", "cpp", "cs", "go", "java", "kt", "rs", "swift"];

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
}

/// Which of some files make a problem, by their paths alone.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// Each input with its answer, if it has one.
    cases: Vec<(String, Option<String>)>,
    lone_answers: Vec<String>,
    helpers: Vec<(Role, String)>,
    /// Programs of the problem that a browser cannot run.
    unusable: Vec<String>,
    /// Programs whose names give them no role.
    unnamed: Vec<String>,
    /// The inputs and outputs that students keep beside their programs.
    scratch: Vec<String>,
    /// All that is no program, of whatever use.
    non_programs: Vec<String>,
    lacks_checker: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OwnProblem {
    cases: Vec<Case>,
    helpers: Vec<HelperSource>,
    lacks_checker: bool,
    is_tolerant: bool,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    input: String,
    answer: Option<String>,
}

#[derive(Deserialize)]
struct HelperSource {
    role: Role,
    name: String,
    source: String,
}

impl Role {
    /// As testcase.ac or an ICPC package names it.
    fn of(path: &str) -> Option<Self> {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_named = |start, folder| layout::has_role(name, start) || path.contains(folder);
        [
            (Self::Checker, "checker", "output_validator"),
            (Self::Validator, "validator", "input_validators/"),
            (Self::Generator, "generator", "generators/"),
            (Self::Reference, "correct", "submissions/accepted/"),
        ]
        .into_iter()
        .find_map(|(role, start, folder)| is_named(start, folder).then_some(role))
    }
}

impl Survey {
    pub fn of(paths: BTreeSet<String>) -> Self {
        let is_kept = |path: &String| !path.split('/').any(layout::is_litter);
        let mut paths = BTreeSet::from_iter(paths.into_iter().filter(is_kept));
        let non_programs = paths.iter().filter(|it| !is_program(it)).cloned().collect();
        let scratch = scratch(&paths);
        paths.retain(|it| !scratch.contains(it));
        let pairing = layout::pair(&paths);
        let answered = pairing.cases.iter().map(|it| (it.0.into(), Some(it.1.into())));
        let cases = answered.chain(pairing.lone_inputs.iter().map(|&it| (it.into(), None)));
        let mut survey = Self {
            cases: cases.collect(),
            lone_answers: pairing.lone_answers.iter().map(|&it| it.into()).collect(),
            scratch,
            non_programs,
            ..Self::default()
        };
        for path in &paths {
            let can_run = Language::of(path).is_some();
            let is_program = is_program(path);
            match Role::of(path) {
                // A package's checker is called in another way than testlib's.
                Some(role) if can_run && !layout::is_checker(path) => {
                    survey.helpers.push((role, path.clone()))
                }
                Some(role) if is_program || layout::is_checker(path) => {
                    survey.unusable.push(path.clone());
                    survey.lacks_checker |= role == Role::Checker;
                }
                None if is_program && !path.contains("submissions/") => {
                    if can_run { &mut survey.unnamed } else { &mut survey.unusable }
                        .push(path.clone())
                }
                _ => {}
            }
        }
        survey
    }
}

/// Among several programs without a role, the inputs and outputs that lie beside one and are not a
/// set of cases. A student's own output would otherwise be taken for the right answer.
fn scratch(paths: &BTreeSet<String>) -> Vec<String> {
    let folder = |path: &str| path.rsplit_once('/').map_or("", |it| it.0).to_owned();
    let programs = paths.iter().filter(|it| is_program(it) && Role::of(it).is_none());
    let folders = Vec::from_iter(programs.map(|it| folder(it)));
    let Pairing { cases, lone_inputs, lone_answers } = layout::pair(paths);
    let is_unnumbered = |path: &str| {
        !path.rsplit('/').next().unwrap_or(path).contains(|it: char| it.is_ascii_digit())
    };
    let is_shared = folders.iter().all(|it| *it == folders[0]);
    let is_scratch = |path: &&str| {
        folders.len() > 1
            && folders.contains(&folder(path))
            && is_unnumbered(path)
            && (!is_shared || cases.len() < 2)
    };
    let texts = cases.iter().flat_map(|it| [it.0, it.1]).chain(lone_inputs).chain(lone_answers);
    texts.filter(is_scratch).map(String::from).collect()
}

fn is_program(path: &str) -> bool {
    Language::of(path).is_some()
        || path.rsplit_once('.').is_some_and(|it| OTHER_EXTENSIONS.contains(&it.1))
}

impl OwnProblem {
    pub fn description(&self) -> ForeignProblem {
        let has_checker = self.is_tolerant || self.has(Role::Checker);
        let lacks_checker = self.lacks_checker && !has_checker;
        ForeignProblem { name: say!("site-own"), lacks_checker, ..ForeignProblem::default() }
    }

    /// Tries its programs, and makes the first round of cases.
    pub fn task(&self, host: &'static dyn Host) -> Result<RulesTask<Jury>, Unjudged> {
        self.check()?;
        let case = |Case { name, input, answer }: &Case| GivenCase {
            name: name.clone(),
            input: layout::tidied(input),
            answer: answer.as_deref().map(layout::tidied),
        };
        let tolerance = Tolerance::new(TOLERANCE).filter(|_| self.is_tolerant);
        let comparison = Comparison { tolerance, ..Comparison::default() };
        // The browser's own limits stand in for the problem's.
        let terms =
            Terms { limits: Usage::default(), comparison, seed: DEFAULT_SEED, is_hurried: true };
        let cases = self.cases.iter().map(case).collect();
        Jury::task(self.helpers(host)?, cases, &terms).map_err(|refusal| match refusal {
            Refusal::Flawed(it) => Unjudged(flaw(&it)),
            Refusal::NoCases => Unjudged(say!("site-own-no-cases")),
            Refusal::Run(error) => error.into(),
        })
    }

    fn has(&self, role: Role) -> bool {
        self.helpers.iter().any(|it| it.role == role)
    }

    /// Only a reference can answer a new input.
    fn check(&self) -> Result<(), Unjudged> {
        match self.cases.iter().find(|it| it.answer.is_none()) {
            _ if self.has(Role::Reference) => Ok(()),
            Some(case) => Err(Unjudged(say!("site-own-no-answer", name = case.name))),
            None if self.has(Role::Generator) && self.cases.is_empty() => {
                Err(Unjudged(say!("site-own-no-reference")))
            }
            None => Ok(()),
        }
    }

    fn helpers(&self, host: &'static dyn Host) -> Result<Helpers, Unjudged> {
        let mut helpers = Helpers::default();
        for HelperSource { role, name, source } in &self.helpers {
            let other_language = || Unjudged(say!("site-own-unusable", names = name));
            let language = Language::of(name).ok_or_else(other_language)?;
            let helper = Some(name.clone());
            let sandbox = Sandbox { host, language, helper, most_output: 16 * OUTPUT_LIMIT };
            let program = sandbox.compile(source, Flavour::Plain)?.map_err(|rejection| {
                let complaint = say!("helper-does-not-compile", name = name);
                Unjudged(format!("{complaint}\n{}", last_words(&rejection.output)))
            })?;
            let helper = Helper { name: name.clone(), program: Arc::new(program) };
            match role {
                Role::Reference => helpers.references.push(Reference::new(helper, || Ok(None))),
                Role::Generator if self.has(Role::Reference) => helpers.generators.push(helper),
                Role::Validator => helpers.validators.push(Validator { helper, can_draw: false }),
                Role::Checker if !self.is_tolerant => {
                    helpers.checker = Some((helper, Convention::Testlib))
                }
                Role::Generator | Role::Checker => {}
            }
        }
        Ok(helpers)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_folder_is_surveyed_by_its_names() {
        let paths = "p/1.in p/1.out p/2.in p/3.out p/correct.py p/generator_2.js p/checker.cpp p/correct.md \
            p/sol.py p/sol.cpp p/val.py p/values.py __MACOSX/p/._1.in";
        let expected = json!({
            "cases": [["p/1.in", "p/1.out"], ["p/2.in", null]],
            "loneAnswers": ["p/3.out"],
            "helpers": [["reference", "p/correct.py"], ["generator", "p/generator_2.js"], ["validator", "p/val.py"]],
            "unusable": ["p/checker.cpp", "p/sol.cpp"],
            "unnamed": ["p/sol.py", "p/values.py"],
            "scratch": [],
            "nonPrograms": ["p/1.in", "p/1.out", "p/2.in", "p/3.out", "p/correct.md"],
            "lacksChecker": true,
        });
        assert_eq!(
            json!(Survey::of(paths.split_whitespace().map(String::from).collect())),
            expected
        );
    }

    #[test]
    fn what_a_student_keeps_beside_a_program_is_no_case() {
        for (paths, cases, scratch) in [
            ("c/a/m.py c/b/m.cpp c/b/input.txt c/b/output.txt", 0, 2),
            ("c/a.py c/b.py c/in.txt", 0, 1),
            ("p/a.py p/b.py p/1.in p/1.out", 1, 0),
            ("p/a.py p/b.py p/big.in p/big.out p/tiny.in p/tiny.out", 2, 0),
            ("p/sol.py p/input.txt p/output.txt", 1, 0),
            ("p/s/a.py p/s/b.py p/input.txt p/output.txt", 1, 0),
        ] {
            let survey = Survey::of(paths.split_whitespace().map(String::from).collect());
            assert_eq!((survey.cases.len(), survey.scratch.len()), (cases, scratch), "{paths}");
        }
    }
}
