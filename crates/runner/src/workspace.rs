//! A source with its toolchain, and what holds for every build of it.

use std::sync::Arc;

use crate::ahead::Ahead;
use crate::confinement::{Policy, named_paths};
use crate::dependencies::Dependency;
use crate::error::Error;

use crate::setup::Setup;
use crate::source::Source;
use crate::tool::Tool;
use crate::toolchain;
use crate::workshop::Workshop;

#[derive(Clone)]
pub struct Workspace {
    pub source: Source,
    /// Standard headers that every build includes before the source.
    pub headers: Vec<&'static str>,
    /// Whether builds may use a later version of the language than the contest's.
    pub is_any_version: bool,
    pub tool: Tool,
    pub(crate) setup: Setup,
    /// What every compiler and program of this source may read.
    pub(crate) policy: Option<Policy>,
    /// Whether the source has been found to need the sources beside it.
    pub(crate) is_linked: bool,
    pub(crate) workshop: Arc<Workshop>,
    pub(crate) ahead: Arc<Ahead>,
}

impl Workspace {
    pub fn open(source: Source, setup: &Setup) -> Result<Self, Error> {
        let tool = toolchain::find(source.language, setup)?;
        let confinement = setup.confinement.as_ref();
        let policy =
            confinement.map(|it| it.policy(&tool.homes, &named_paths(&setup.flags), &source.path));
        Ok(Self {
            source,
            headers: Vec::new(),
            is_any_version: false,
            tool,
            setup: setup.clone(),
            policy,
            is_linked: false,
            workshop: Workshop::open(setup)?,
            ahead: Arc::default(),
        })
    }

    /// The other files that go into each build.
    pub(crate) fn dependencies(&self) -> impl Iterator<Item = &Dependency> {
        self.source.dependencies.iter().filter(|it| self.is_linked || !it.is_linked)
    }

    /// The first line of what the tool says of itself.
    pub fn version(&self) -> Result<String, Error> {
        let flag = [self.source.language.version_flag];
        let run =
            self.tool.ask(&self.workshop.pool, if self.tool.is_like_cl() { &[] } else { &flag })?;
        // `cl` names itself on standard error, and prints its usage on standard output.
        let said = if self.tool.is_like_cl() { run.errors } else { run.output + &run.errors };
        Ok(said.lines().next().unwrap_or_default().trim().into())
    }
}
