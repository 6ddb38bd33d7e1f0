//! Builds a problem's own programs, side by side. They are confined like any other.

use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use std::sync::Arc;
use std::time::Duration;

use gridwalk_judge::{Flavour, MEGABYTE, Rejection};
use gridwalk_jury::{Helper, Helpers, REAL_TESTLIB, Reference, TESTLIB_STAND_IN, Validator};
use gridwalk_locate::languages;
use gridwalk_render::say;
use gridwalk_render::text::printable;
use gridwalk_runner::{Dependency, Error, Program, Setup, Source, Workspace, ordered};

use super::files::ProblemFiles;
use super::layouts::{self, name};
use crate::tool::failure::{Failure, Result, quoted};
use crate::tool::files::has_extension;

const TESTLIB: &str = "testlib.h";
/// One gives the answers, and one a second opinion.
const MOST_REFERENCES: usize = 2;
/// For all but a reference, which has the problem's own time.
const TIME_LIMIT: Duration = Duration::from_secs(20);
const LEAST_MEMORY: u64 = 2048 * MEGABYTE;
const OUTPUT_LIMIT: u64 = 16 * MEGABYTE;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Reference,
    Generator,
    SingleGenerator,
    Validator,
    Checker,
}

pub struct Builder<'a> {
    /// Its base limits are the problem's.
    pub setup: Setup,
    /// Finds testlib for a source that does not have it beside itself.
    pub testlib: &'a dyn Fn(&Path) -> Result<Option<String>>,
}

struct Built {
    workspace: Workspace,
    program: Program,
    can_draw: bool,
}

/// A program, what the compiler said in refusing it, or why it could not be asked.
type Outcome = std::result::Result<std::result::Result<Built, Rejection>, Error>;

impl Builder<'_> {
    /// Each source goes into the `digest`.
    pub fn build(&self, files: &ProblemFiles, digest: &mut impl Hasher) -> Result<Helpers> {
        let sources = self.sources(files)?;
        sources.iter().for_each(|(role, it)| (role, &it.text, &it.dependencies).hash(digest));
        let (mut results, setup) = (Vec::new(), &self.setup);
        let work = |(role, source): &(Role, Source)| Ok::<_, Error>(build(*role, source, setup));
        ordered::for_each(&sources, setup.jobs, work, |result| {
            results.push(result);
            ControlFlow::Continue(())
        })?;

        let (mut helpers, mut lost_reference) = (Helpers::default(), None);
        for ((role, source), result) in sources.iter().zip(results) {
            let Built { workspace, program, can_draw } = match explained(source, result) {
                Ok(built) => built,
                Err(failure @ Failure::Refused(_)) if *role == Role::Reference => {
                    lost_reference.get_or_insert(failure);
                    continue;
                }
                Err(failure) => return Err(failure),
            };
            let helper = Helper { name: source.name(), program: Arc::new(program) };
            match role {
                Role::Reference => helpers.references.push(reference(helper, workspace)),
                Role::Generator => helpers.generators.push(helper),
                Role::SingleGenerator => helpers.single_generators.push(helper),
                Role::Validator => helpers.validators.push(Validator { helper, can_draw }),
                Role::Checker => helpers.checker = files.checker.clone().map(|it| (helper, it.1)),
            }
        }
        lost_reference.filter(|_| helpers.references.is_empty()).map_or(Ok(helpers), Err)
    }

    /// Those that take longest to build come first.
    fn sources(&self, files: &ProblemFiles) -> Result<Vec<(Role, Source)>> {
        // The first gives every answer, so one that starts quickly is preferred.
        let mut references = files.references.clone();
        references.sort_by_key(|it| !has_extension(it, &["c", "cc", "cpp", "rs", "go"]));
        references.truncate(MOST_REFERENCES);
        let checker = Vec::from_iter(files.checker.iter().map(|it| it.0.clone()));
        let roles: [(Role, &[PathBuf]); 5] = [
            (Role::Validator, &files.validators),
            (Role::Checker, &checker),
            (Role::Generator, &files.generators),
            (Role::SingleGenerator, &files.single_generators),
            (Role::Reference, &references),
        ];
        let paths =
            roles.into_iter().flat_map(|(role, paths)| paths.iter().map(move |it| (role, it)));
        paths.map(|(role, path)| Ok((role, self.source(path)?))).collect()
    }

    fn source(&self, path: &Path) -> Result<Source> {
        let mut source = Source::read(path, None)?;
        if source.text.contains("registerInteraction") {
            return Err(layouts::interactive(path));
        }
        let includes = |line: &str| {
            line.trim_start().starts_with('#') && line.contains("include") && line.contains(TESTLIB)
        };
        if source.text.lines().any(includes) && testlib_of(&mut source).is_none() {
            let header = (self.testlib)(path)?;
            source.dependencies.extend(header.map(|it| dependency(TESTLIB, it)));
        }
        Ok(source)
    }
}

fn build(role: Role, source: &Source, setup: &Setup) -> Outcome {
    let setup = Setup {
        time_limit: (role != Role::Reference).then_some(TIME_LIMIT),
        memory_limit: Some(setup.base.memory.max(LEAST_MEMORY)),
        output_limit: OUTPUT_LIMIT,
        ..setup.clone()
    };
    let mut workspace = Workspace::open(source.clone(), &setup)?;
    // A plain build of testlib takes longer than all the runs that it would speed up.
    if role != Role::Reference && testlib_of(&mut workspace.source).is_some() {
        let drawing = (role == Role::Validator).then(|| with_stand_in(workspace.clone()));
        for (workspace, can_draw) in
            drawing.map(|it| (it, true)).into_iter().chain([(workspace.clone(), false)])
        {
            if let Some(program) = workspace.program_of(Flavour::Instrumented)? {
                return Ok(Ok(Built { workspace, program, can_draw }));
            }
        }
    }
    Ok(workspace.program()?.map(|program| Built { workspace, program, can_draw: false }))
}

fn with_stand_in(mut workspace: Workspace) -> Workspace {
    if let Some(real) = testlib_of(&mut workspace.source) {
        real.name = REAL_TESTLIB.into();
    }
    workspace.source.dependencies.push(dependency(TESTLIB, TESTLIB_STAND_IN.into()));
    workspace
}

fn testlib_of(source: &mut Source) -> Option<&mut Dependency> {
    source.dependencies.iter_mut().find(|it| it.name == Path::new(TESTLIB))
}

fn dependency(name: &str, text: String) -> Dependency {
    Dependency { name: name.into(), text, line: 1, is_linked: false }
}

fn reference(helper: Helper, workspace: Workspace) -> Reference {
    let name = helper.name.clone();
    Reference::new(helper, move || {
        if !languages::get(workspace.source.language.id).is_some_and(|it| it.has_checked_build()) {
            return Ok(None);
        }
        let program = workspace
            .program_of(Flavour::Checked)
            .map_err(|it| it.of_running(&workspace.tool.path))?;
        Ok(program.map(|it| Helper { name: name.clone(), program: Arc::new(it) }))
    })
}

/// An error names the helper, since the user did not write it.
fn explained(source: &Source, result: Outcome) -> Result<Built> {
    let name = printable(&name(&source.path));
    Err(Failure::Refused(match result {
        Ok(Ok(built)) => return Ok(built),
        Ok(Err(Rejection { output, .. }))
            if output.contains(TESTLIB) && source.dependencies.is_empty() =>
        {
            say!("helper-needs-testlib", name = name)
        }
        Ok(Err(rejection)) => format!(
            "{}\n{}",
            say!("helper-does-not-compile", name = name),
            quoted(&rejection.output).trim_end()
        ),
        Err(Error::ToolNotFound { language: "c" | "cpp", .. }) => {
            say!("helper-needs-cpp", name = name)
        }
        // `--compiler` is for the submission, so the usual advice would mislead.
        Err(Error::ToolNotFound { language, .. }) => {
            say!("helper-cannot-build", name = name, reason = say!(format!("install-{language}")))
        }
        Err(error @ Error::Run(_)) => return Err(error.into()),
        Err(error) => {
            say!("helper-cannot-build", name = name, reason = Failure::from(error).reason())
        }
    }))
}
