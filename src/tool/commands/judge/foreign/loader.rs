//! Gathers a problem from a collection, a folder and the options, and makes a target of it.

use std::cell::{OnceCell, RefCell};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use gridwalk_judge::{MEGABYTE, Usage, decoded};
use gridwalk_jury::{Convention, Jury, Refusal, Terms};
use gridwalk_render::report::{ForeignProblem, flaw};
use gridwalk_render::say;
use gridwalk_render::text::{printable, printable_path};
use gridwalk_runner::Setup;

use super::building::Builder;
use super::files::ProblemFiles;
use super::layouts;
use crate::tool::archive_entries::unpack;
use crate::tool::collection::{Collection, Index, TESTLIB};
use crate::tool::commands::judge::case_folder;
use crate::tool::commands::judge::clock::Deadline;
use crate::tool::commands::judge::options::Options;
use crate::tool::commands::judge::spinner::spinning;
use crate::tool::commands::judge::target::{Foreign, Target};
use crate::tool::failure::{Failure, Result};
use crate::tool::files::is_archive;
use crate::tool::{console, folders};

/// For a problem that states none. Few contests allow more.
const GUESSED_LIMITS: Usage = Usage { time: Duration::from_secs(3), memory: 1024 * MEGABYTE };

pub struct Loader<'a> {
    options: &'a Options,
    setup: Setup,
    collections: OnceCell<Vec<Collection>>,
    /// Sources for one problem usually follow each other, and each problem holds processes.
    latest: RefCell<Option<(u32, Target)>>,
}

impl<'a> Loader<'a> {
    /// `setup` is a submission's. Its compiler, flags and limits do not apply to helpers.
    pub fn new(options: &'a Options, setup: Setup) -> Self {
        let setup = Setup {
            compiler: None,
            flags: Vec::new(),
            is_helper: true,
            cache: folders::cache(),
            ..setup
        };
        Self { options, setup, collections: OnceCell::new(), latest: RefCell::default() }
    }

    pub fn knows(&self, number: u32) -> Result<bool> {
        Ok(self.collections()?.iter().any(|it| it.numbers.contains(&number)))
    }

    pub fn forget(&self) {
        self.latest.take();
    }

    pub fn numbered(&self, number: u32) -> Result<Target> {
        if let Some((_, target)) = self.latest.take().filter(|it| it.0 == number) {
            return Ok(self.latest.borrow_mut().insert((number, target)).1.clone());
        }
        let collections = self.collections()?;
        let Some(collection) = collections.iter().find(|it| it.numbers.contains(&number)) else {
            let key = if collections.is_empty() {
                "problem-needs-collection"
            } else {
                "problem-not-collected"
            };
            return Err(Failure::Refused(say!(key, number = number.to_string())));
        };
        let (folder, _unpacked) = collection.folder_of(number)?;
        let mut files = layouts::read(&folder)?;
        // Baekjoon accepted the reference, so its spacing is no accident.
        files.comparison.heeds_layout = true;
        let target = self.target(files, Some(number.to_string()))?;
        Ok(self.latest.borrow_mut().insert((number, target)).1.clone())
    }

    /// The problem that the options alone give.
    pub fn stated(&self) -> Result<Target> {
        let Some(path) = &self.options.files.folder else {
            return self.target(ProblemFiles::default(), None);
        };
        let unpacked =
            (is_archive(path) && path.is_file()).then(|| unpack(path, &mut |_| true)).transpose();
        let unpacked = unpacked
            .map_err(|reason| Failure::Refused(format!("{}: {reason}", printable_path(path))))?;
        let files = layouts::read(unpacked.as_ref().map_or(path, |it| it.path()))?;
        self.target(
            files,
            Some(layouts::name(&path.canonicalize().map_err(Failure::reading(path))?)),
        )
    }

    fn collections(&self) -> Result<&[Collection]> {
        if self.collections.get().is_none() {
            let _ = self.collections.set(Index::open_all()?);
        }
        Ok(self.collections.get().map_or(&[], Vec::as_slice))
    }

    fn target(&self, files: ProblemFiles, id: Option<String>) -> Result<Target> {
        let (options, mut files) = (self.options, self.with_options(files)?);
        let name = match (&files.title, &id) {
            (Some(title), Some(id)) => format!("{title} ({id})"),
            (_, Some(id)) => id.clone(),
            _ => options
                .files
                .paths()
                .next()
                .map(|it| it.to_string_lossy().into())
                .unwrap_or_default(),
        };
        let shown = printable(&name);
        self.drop_unusable(&mut files, &shown)?;

        let limits = Usage {
            time: files.time_limit.unwrap_or(GUESSED_LIMITS.time),
            memory: files.memory_limit.unwrap_or(GUESSED_LIMITS.memory),
        };
        let _spinner = spinning("{spinner} {msg}").with_message(say!("progress-helpers"));
        let mut digest = DefaultHasher::new();
        let judging = format!("{:?}", (files.comparison, files.checker.as_ref().map(|it| &it.1)));
        (&files.cases, limits.time, limits.memory, judging).hash(&mut digest);
        let setup = Setup {
            base: Usage { time: limits.time.max(options.time_limit.unwrap_or_default()), ..limits },
            ..self.setup.clone()
        };
        let helpers = Builder { setup, testlib: &|source| self.testlib(source) }
            .build(&files, &mut digest)?;
        let description = ForeignProblem {
            id,
            name,
            is_time_limit_guessed: files.time_limit.or(options.time_limit).is_none(),
            is_memory_limit_guessed: files.memory_limit.or(options.memory_limit).is_none(),
            lacks_checker: files.has_several_answers
                && files.checker.is_none()
                && files.comparison.tolerance.is_none(),
        };
        let is_hurried = options.deadline != Some(Deadline::None);
        let terms = Terms { limits, comparison: files.comparison, seed: options.seed, is_hurried };
        let task = Jury::task(helpers, files.cases, &terms).map_err(|it| refused(it, &shown))?;
        Ok(Target::Foreign(Rc::new(Foreign {
            task: task.into(),
            description,
            digest: digest.finish(),
        })))
    }

    /// New inputs need a reference, and a reference that has nothing to answer is not worth building.
    fn drop_unusable(&self, files: &mut ProblemFiles, name: &str) -> Result<()> {
        let is_asked_for = self.options.input.is_some() || !self.options.files.generator.is_empty();
        let answered = files.cases.iter().filter(|it| it.answer.is_some()).count();
        let has_new_inputs = is_asked_for
            || answered < files.cases.len()
            || !files.generators.is_empty()
            || !files.single_generators.is_empty();
        if !files.references.is_empty() {
            files.references.retain(|_| has_new_inputs || !files.validators.is_empty());
        } else if has_new_inputs && (is_asked_for || answered == 0) {
            return Err(Failure::Refused(say!("problem-no-reference", name = name)));
        } else if has_new_inputs {
            console::note(&say!("problem-no-reference", name = name));
            (files.generators, files.single_generators) = Default::default();
        }
        Ok(())
    }

    /// A generator and cases are added to the problem's own. Each other option takes its file's place.
    fn with_options(&self, mut files: ProblemFiles) -> Result<ProblemFiles> {
        let options = &self.options.files;
        files.generators.extend_from_slice(&options.generator);
        if let Some(reference) = &options.reference {
            files.references = vec![reference.clone()];
        }
        if let Some(validator) = &options.validator {
            files.validators = vec![validator.clone()];
        }
        if let Some(checker) = &options.checker {
            files.checker = Some((checker.clone(), Convention::Testlib));
        }
        if options.tolerance.is_some() {
            (files.comparison.tolerance, files.checker) = (options.tolerance, None);
        }
        if let Some(folder) = &options.tests {
            let cases = case_folder::read(folder, !files.references.is_empty())?;
            if cases.is_empty() {
                return Err(Failure::Refused(say!("tests-empty", name = printable_path(folder))));
            }
            files.cases.extend(cases);
        }
        Ok(files)
    }

    /// From a folder above the source, or else from a collection.
    fn testlib(&self, source: &Path) -> Result<Option<String>> {
        let above = |path: &Path| {
            let path = std::path::absolute(path).ok()?;
            let mut places =
                path.ancestors().flat_map(|it| [it.join("testlib.h"), it.join(TESTLIB)]);
            places.find(|it| it.is_file()).and_then(|it| fs::read(it).ok()).map(|it| decoded(&it).0)
        };
        if let Some(header) = above(source) {
            return Ok(Some(header));
        }
        for collection in self.collections()? {
            let Some(&number) = collection.numbers.first() else { continue };
            let (folder, _unpacked) = collection.folder_of(number)?;
            if let Some(header) = above(&folder) {
                return Ok(Some(header));
            }
        }
        Ok(None)
    }
}

fn refused(refusal: Refusal, problem: &str) -> Failure {
    match refusal {
        Refusal::Run(error) => error.into(),
        Refusal::NoCases => Failure::Refused(say!("problem-no-cases", name = problem)),
        Refusal::Flawed(it) => Failure::Refused(flaw(&it)),
    }
}
