//! One build of one text, in a temporary folder of its own.

use std::ffi::OsString;
use std::fs;
use std::path::{Component, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridwalk_judge::{Exit, Flavour, MEGABYTE, Usage, localise_input_files};

use crate::build_cache::CacheEntry;
use crate::confinement::Policy;
use crate::dependencies::Dependency;
use crate::error::Error;
use crate::languages::{Context, Precompiled, Recipe, Remedy};
use crate::pool::Pool;
use crate::program::{Origin, Program};
use crate::protocol::{Request, Role, Run};
use crate::renaming::Renaming;
use crate::workshop::BuildFolder;
use crate::workspace::Workspace;

const START_LIMITS: Usage = Usage { time: Duration::from_secs(1), memory: 1024 * MEGABYTE };

/// How an experiment's build may differ from the contest's.
#[derive(Clone, Copy, Default)]
pub struct Haste {
    /// A build that is still under way by then is stopped, and counts as refused.
    pub deadline: Option<Instant>,
    /// Whether a resident compiler will do.
    pub is_warm: bool,
}

pub struct Compilation<'a> {
    workspace: &'a Workspace,
    flavour: Flavour,
    haste: Haste,
    /// The program may read it.
    top: BuildFolder,
    /// Where the copy goes. It is deep enough for a dependency such as `../solve.h` to stay in `top`.
    folder: PathBuf,
}

impl<'a> Compilation<'a> {
    pub fn new(workspace: &'a Workspace, flavour: Flavour, haste: Haste) -> Result<Self, Error> {
        let top = workspace.workshop.build_folder()?;
        let depth = workspace.dependencies().map(levels_up).max().unwrap_or(0);
        let folder = (0..depth).fold(top.path().to_owned(), |path, _| path.join("source"));
        Ok(Self { workspace, flavour, haste, top, folder })
    }

    /// The program, or the last run of a compiler that refused it.
    pub fn of(self, text: &str) -> Result<Result<Program, Run>, Error> {
        let Self { workspace, flavour, haste, .. } = self;
        let text = text.replace("\r\n", "\n");
        let (localised, input_files) = localise_input_files(&text);
        let mut built = self.exactly(&text, input_files.clone())?;
        if let Ok(program) = &mut built
            && localised != text
        {
            let twin = Self::new(workspace, flavour, haste)?.exactly(&localised, input_files)?;
            program.localised = twin.ok().map(Box::new);
        }
        Ok(built)
    }

    fn exactly(self, text: &str, input_files: Vec<PathBuf>) -> Result<Result<Program, Run>, Error> {
        let Self { workspace, flavour, .. } = self;
        let Workspace { source, setup, tool, workshop, .. } = workspace;
        let language = source.language;
        let path = std::path::absolute(&source.path)
            .map_err(|error| Error::Read { path: source.path.clone(), source: error })?;
        let linked = workspace.dependencies().filter(|it| it.is_linked);
        let context = Context {
            text: &self.adapted(text),
            original: &source.text,
            copy_name: source.copy_name(),
            home: path.parent().unwrap_or(&path),
            tool,
            flags: setup.flags.iter().map(OsString::from).collect(),
            linked: linked.map(|it| self.folder.join(&it.name).into()).collect(),
            headers: &workspace.headers,
            flavour,
            is_any_version: workspace.is_any_version || setup.is_helper,
            is_helper: setup.is_helper,
            folder: &self.folder,
            shared: &workshop.folder,
            limits: setup.limits((language.allowance)(setup.base, tool)),
            ask: &|arguments| Ok(tool.ask(&workshop.pool, arguments)?.output),
        };
        let (mut recipe, limits) = ((language.recipe)(&context)?, context.limits);
        recipe.environment.splice(..0, tool.environment.iter().cloned());
        self.add_dependencies(&mut recipe);
        let cache = setup.cache.as_ref().filter(|_| !recipe.is_script);
        let entry =
            cache.map(|it| CacheEntry::of(it, tool, &recipe, &[self.top.path(), context.home]));
        let refusal = match entry {
            Some(entry) if entry.restore(&self.folder) => {
                self.write_files(&recipe).map(|()| None)?
            }
            entry => {
                let refusal =
                    Some(self.follow(&mut recipe)?).filter(|it| it.exit != Exit::Status(0));
                if let (Some(entry), None) = (entry, &refusal) {
                    // A build that cannot be kept is only made again next time.
                    let _ = entry.store(&self.folder, &recipe);
                }
                refusal
            }
        };

        let (ours, theirs) = (&recipe.files[0].0, &source.name());
        let renaming = Renaming::new(workshop.pool.root(), &self.folder, ours, theirs);
        if let Some(run) = refusal {
            let [output, errors] = [&run.output, &run.errors].map(|it| renaming.of_paths(it));
            return Ok(Err(Run { output, errors, ..run }));
        }
        let origin = Origin {
            language,
            flavour,
            renaming,
            input_files,
            reads_to_end: language.reading_to_end.iter().any(|phrase| text.contains(phrase)),
            policy: self.policy_of_program(),
            _folder: self.top,
        };
        Ok(Ok(Program::of_source(Pool::new(setup)?, recipe, origin, limits, setup)))
    }

    fn adapted(&self, text: &str) -> String {
        self.workspace.source.language.adapted(text, self.workspace.policy.is_some())
    }

    /// A script's go into the folder of each run, so they cannot lie above it.
    fn add_dependencies(&self, recipe: &mut Recipe) {
        let copy = |it: &Dependency| (it.name.to_string_lossy().into(), self.adapted(&it.text));
        let dependencies = self.workspace.dependencies();
        if recipe.is_script {
            recipe.beside_script.extend(dependencies.filter(|it| levels_up(it) == 0).map(copy));
        } else {
            recipe.files.extend(dependencies.map(copy));
        }
    }

    fn write_files(&self, recipe: &Recipe) -> Result<(), Error> {
        for (name, text) in &recipe.files {
            let path = self.folder.join(name);
            let written =
                fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, text));
            written.map_err(|source| Error::Write { path, source })?;
        }
        Ok(())
    }

    /// Builds until that works or no remedy is left. The first build that could use a precompiled file
    /// has it made in the background.
    fn follow(&self, recipe: &mut Recipe) -> Result<Run, Error> {
        self.write_files(recipe)?;
        let Workspace { workshop, setup, .. } = self.workspace;
        let is_worth_making = |it: &Precompiled| setup.jobs > 1 && workshop.claim(&it.file);
        if let Some(Precompiled { build, draft, file }) =
            recipe.precompiled.take().filter(is_worth_making)
        {
            // GCC reads its headers again at the end, which may be after this build is gone.
            let headers = Arc::clone(&self.top.folder);
            workshop.pool.run_in_background(
                Request { command: build, ..self.request(recipe) },
                move |run| {
                    if run.exit == Exit::Status(0) {
                        let _ = fs::rename(draft, file);
                    }
                    drop(headers);
                },
            );
        }
        loop {
            let mut run = workshop.pool.run(&self.request(recipe))?;
            if run.exit == Exit::Status(0) && !self.starts(recipe)? {
                run.exit = Exit::Status(1);
            }
            let is_refused = matches!(run.exit, Exit::Status(status) if status != 0);
            let Recipe { remedies, build, .. } = recipe;
            if !is_refused || !Remedy::apply_first(remedies, &run.errors, build) {
                return Ok(run);
            }
        }
    }

    /// Some sanitizers hang or crash before `main`, as Apple's Clang 17 does on macOS 26.4.
    fn starts(&self, recipe: &Recipe) -> Result<bool, Error> {
        let Some(variable) = recipe.start_check else { return Ok(true) };
        let request = Request {
            policy: self.policy_of_program(),
            environment: [recipe.environment.clone(), vec![(variable.into(), "1".into())]].concat(),
            grace: self.workspace.setup.first_start,
            ..Request::new(Role::Built, recipe.run.clone(), START_LIMITS)
        };
        Ok(self.workspace.workshop.pool.run(&request)?.exit == Exit::Status(0))
    }

    fn policy_of_program(&self) -> Option<Policy> {
        self.workspace.policy.clone().map(|it| it.reading(self.top.path()))
    }

    fn request(&self, recipe: &Recipe) -> Request {
        let Workspace { tool, policy, workshop, .. } = self.workspace;
        let for_compiler = |policy: Policy| {
            // On Windows, only what is made in a folder later inherits the right to write there.
            let top = cfg!(windows).then(|| self.top.path().to_owned());
            let writable = tool.cache.iter().chain([&workshop.folder]).chain(&top);
            writable.fold(Policy { is_compiler: true, ..policy }, |policy, it| policy.writing(it))
        };
        let mut request = Request {
            role: if recipe.is_secluded { Role::SecludedTool } else { Role::Tool },
            policy: policy.clone().map(for_compiler),
            environment: recipe.environment.clone(),
            ..tool.request(recipe.build.clone(), self.flavour)
        };
        if self.haste.is_warm && recipe.resident_compiler.is_some() {
            request.worker.clone_from(&recipe.resident_compiler);
            request.input =
                recipe.build[1..].iter().map(|it| format!("{}\n", it.display())).collect();
        }
        if let Some(deadline) = self.haste.deadline {
            request.time = request.time.min(deadline.saturating_duration_since(Instant::now()));
        }
        request
    }
}

fn levels_up(dependency: &Dependency) -> usize {
    dependency.name.components().filter(|&it| it == Component::ParentDir).count()
}
