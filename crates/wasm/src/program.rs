//! A script that the page runs for us, as an [`Executor`].

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use gridwalk_judge::{
    ATTACHMENT, Attempt, Build, Builder, Ending, Error, Executor, Exit, Fidelity, Flavour, Job,
    MEGABYTE, Probe, Rejection, Usage, localise_input_files, relative_standard_input,
};
use gridwalk_locate::{languages, with_call_in_loops};
use serde::Deserialize;

use crate::host::{Host, Message, Order, Reply, Run};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    JavaScript,
}

/// Builds a source, and altered copies of it.
#[derive(Clone)]
pub struct Sandbox {
    pub host: &'static dyn Host,
    pub language: Language,
    /// The file's name, if it is one of a problem's own programs.
    pub helper: Option<String>,
    pub most_output: u64,
}

pub struct Program {
    sandbox: Sandbox,
    source: String,
    input_files: Vec<PathBuf>,
    flavour: Flavour,
    /// Whether it is a copy that we altered, so that what it asks for may not be the user's wish.
    is_altered: bool,
    /// The last job that ran out of time. A browser's clock proves nothing by running it again.
    overrun: Mutex<Option<(Job, Attempt)>>,
}

impl Language {
    pub fn of(file_name: &str) -> Option<Self> {
        match &*file_name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "py" => Some(Self::Python),
            "js" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::JavaScript => "javascript",
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Python => "main.py",
            Self::JavaScript => "main.js",
        }
    }

    /// Python can be interrupted anywhere. A JavaScript worker can only be ended, and Chromium lets
    /// it spin for two more seconds, so its loops ask the sandbox whether to go on.
    fn interruptible(self, source: String) -> String {
        match (self, languages::get(self.id())) {
            (Self::JavaScript, Some(language)) => {
                with_call_in_loops(language, &source, "gw_poll").unwrap_or(source)
            }
            _ => source,
        }
    }

    /// Far more than a right program takes on a small case, even on a phone. JavaScript gets less,
    /// because an endless loop that fills its heap takes the whole tab with it.
    fn time_limit(self) -> Duration {
        Duration::from_secs(match self {
            Self::Python => 6,
            Self::JavaScript => 4,
        })
    }
}

impl Sandbox {
    pub fn compile(
        &self,
        text: &str,
        flavour: Flavour,
    ) -> Result<Result<Program, Rejection>, Error> {
        let (source, input_files) = localise_input_files(text);
        let source = self.language.interruptible(source);
        let (sandbox, overrun) = (self.clone(), None.into());
        let program = Program { sandbox, source, input_files, flavour, is_altered: false, overrun };
        let run = program.send(program.order(self.language.time_limit()))?;
        Ok(match run.exit {
            Exit::Status(0) => Ok(program),
            exit => {
                Err(Rejection { output: run.errors, was_stopped: !matches!(exit, Exit::Status(_)) })
            }
        })
    }
}

impl Builder for Sandbox {
    fn build(&self, texts: &[(Flavour, &str)], _: Option<Duration>) -> Result<Vec<Build>, Error> {
        let build = |&(flavour, text)| {
            let built = self.compile(text, flavour)?.map_err(|it| it.output);
            Ok(built.map(|it| Box::new(Program { is_altered: true, ..it }) as _))
        };
        texts.iter().map(build).collect()
    }
}

impl Program {
    fn order(&self, time_limit: Duration) -> Order<'_> {
        Order {
            language: self.sandbox.language.id(),
            name: self.sandbox.helper.as_deref().unwrap_or(self.sandbox.language.file_name()),
            source: &self.source,
            milliseconds: time_limit.as_millis() as u64,
            most_output: self.sandbox.most_output,
            kept_errors: if self.flavour == Flavour::Plain { 32 * 1024 } else { 4 * MEGABYTE },
            ..Order::default()
        }
    }

    fn send(&self, order: Order) -> Result<Run, Error> {
        match self.sandbox.host.ask(&Message::Run(order)) {
            Reply::Ran(run) => Ok(run),
            Reply::Lacks(errors) if self.is_altered => Ok(Run {
                exit: Exit::Status(1),
                output: String::new(),
                errors,
                milliseconds: 0.0,
                hit_foreign_limit: false,
            }),
            Reply::Lacks(program) => {
                Err(Error::CannotRun { program, source: io::ErrorKind::Unsupported.into() })
            }
        }
    }

    fn attempt(&self, job: &Job) -> Result<Attempt, Error> {
        let mut overrun = self.overrun.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, attempt)) = overrun.as_ref().filter(|it| it.0 == *job) {
            return Ok(attempt.clone());
        }
        let attempt = self.attempt_afresh(job)?;
        if matches!(attempt.ending, Ending::OutOfTime { .. }) {
            *overrun = Some((job.clone(), attempt.clone()));
        }
        Ok(attempt)
    }

    fn attempt_afresh(&self, job: &Job) -> Result<Attempt, Error> {
        let mut files = Vec::from_iter(job.attachment.as_deref().map(|it| (ATTACHMENT, it)));
        let text = job.attachment.as_ref().unwrap_or(&self.source);
        files.extend(relative_standard_input(text).map(|name| (name, &*job.input)));
        if job.probe == Some(Probe::InputInFile) {
            files
                .extend(self.input_files.iter().filter_map(|it| Some((it.to_str()?, &*job.input))));
        }
        files.extend(job.files.iter().map(|(name, text)| (*name, text.as_str())));
        // A generator runs hundreds of times, which is too often for a new worker.
        let is_exact = job.fidelity == Fidelity::Exact
            && (self.sandbox.helper.is_none() || matches!(self.sandbox.language, Language::Python));
        let order = Order {
            input: Some(&job.input),
            arguments: &job.arguments,
            files,
            is_exact,
            ..self.order(job.time_limit)
        };
        let run = self.send(order)?;
        let ending = Ending::of(run.exit, &run.errors);
        let is_exhausted = matches!(ending, Ending::OutOfTime { .. } | Ending::OutOfMemory);
        // A pause of the whole page is no part of the program's time.
        let time = Duration::from_secs_f64(run.milliseconds / 1000.0).min(job.time_limit);
        Ok(Attempt {
            ending,
            output: run.output,
            errors: run.errors,
            usage: Usage { time, memory: 0 },
            fidelity: job.fidelity,
            hit_foreign_limit: is_exhausted || run.hit_foreign_limit,
        })
    }
}

impl Executor for Program {
    /// Memory is not measured.
    fn limits(&self) -> Usage {
        Usage { time: self.sandbox.language.time_limit(), memory: 0 }
    }

    fn run(
        &self,
        jobs: &[Job],
        deliver: &mut dyn FnMut(Attempt) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        for job in jobs {
            if deliver(self.attempt(job)?).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn supports(&self, probe: Probe) -> bool {
        probe == Probe::InputInFile && !self.input_files.is_empty()
    }
}
