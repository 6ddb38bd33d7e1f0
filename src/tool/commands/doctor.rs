//! `gridwalk doctor`: each language's toolchain, whether it works, and what evidence it can give;
//! and how far programs are confined.

use std::ffi::OsString;

use clap::Args;
use gridwalk_judge::{Access, Answer, Ending, Evidence, Example, Executor, Fidelity, Job};
use gridwalk_locate::{Subject, languages};
use gridwalk_problems::registry;
use gridwalk_render::say;
use gridwalk_render::style::{BAD, FAINT, GOOD, STRONG, paint};
use gridwalk_render::text::{self, printable, printable_path};
use gridwalk_runner::{Confinement, Error, Language, Program, Setup, Source, Workspace};

use super::judge::protection::{self, Protection};
use super::{arguments, judge};
use crate::Problem;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::status::Status;

#[derive(Args)]
pub struct Options {
    #[arg(value_name = "LANGUAGE", value_parser = arguments::language)]
    languages: Vec<&'static Language>,
    #[arg(long, alias = "interpreter", value_name = "PROGRAM", requires = "languages")]
    compiler: Option<OsString>,
}

/// The status is negative if a toolchain is broken, or if one that was asked about is missing.
pub fn run(options: &Options) -> Result<Status> {
    let defaults = judge::default_setup(None)?;
    let Protection { confinement, exposure } =
        Protection::proved(&defaults, Confinement::default())?;
    let setup = Setup { compiler: options.compiler.clone(), confinement, ..defaults };
    let is_asked = !options.languages.is_empty();
    let mut is_well = true;
    for language in
        if is_asked { options.languages.clone() } else { Language::all().iter().collect() }
    {
        let mut details = Vec::new();
        let state = match examine(language, &setup, &mut details) {
            Ok(()) => paint(GOOD, say!("doctor-works")),
            Err(Error::ToolNotFound { .. }) => {
                is_well &= !is_asked;
                details.push(say!(format!("install-{}", language.id)));
                paint(FAINT, say!("doctor-missing"))
            }
            Err(error) => {
                is_well = false;
                details.push(Failure::from(error).reason());
                paint(BAD, say!("doctor-broken"))
            }
        };
        print_section(language.title, &state, &details)?;
    }
    print_confinement(&exposure)?;
    Ok(Status::success_if(is_well))
}

fn print_confinement(exposure: &[Access]) -> Result<()> {
    let line = |access: &Access| {
        let state =
            if exposure.contains(access) { say!("doctor-open") } else { say!("doctor-refused") };
        format!("{}: {state}", say!(format!("access-{}", access.id())))
    };
    let mut details: Vec<String> = Access::ALL.iter().map(line).collect();
    let state = if exposure.is_empty() {
        paint(GOOD, say!("doctor-confined"))
    } else if exposure.contains(&Access::Write) {
        details.push(protection::remedy());
        paint(BAD, say!("doctor-unconfined"))
    } else {
        paint(BAD, say!("doctor-partly-confined"))
    };
    print_section(&say!("doctor-confinement"), &state, &details)
}

fn print_section(title: &str, state: &str, details: &[String]) -> Result<()> {
    let details: String =
        details.iter().map(|it| text::hanging("  ", it, console::width())).collect();
    console::print(&format!("{}: {state}\n{details}", paint(STRONG, title)))
}

fn examine(
    language: &'static Language,
    setup: &Setup,
    details: &mut Vec<String>,
) -> std::result::Result<(), Error> {
    let mut workspace = Workspace::open(Source::trivial(language), setup)?;
    let tool = workspace.tool.path.clone();
    let fails = |output| Error::ToolFails { tool: tool.clone(), language: language.id, output };
    details.extend([printable_path(&workspace.tool.path), printable(&workspace.version()?)]);
    details.retain(|it| !it.is_empty());
    let program = workspace.program()?.map_err(|rejection| fails(rejection.output))?;

    // The trivial program prints 1, which is this turtle's answer.
    let example = Example { input: "1\nFLF\n".into(), answer: Answer::of_numbers(vec![1]) };
    let attempt =
        program.attempt(&Job::new(&example.input, program.limits().time, Fidelity::Exact))?;
    if attempt.ending != Ending::Finished || !example.answer.accepts(&attempt.output) {
        return Err(fails(attempt.output + &attempt.errors));
    }
    let kinds = evidence(&workspace, &program, &example)
        .into_iter()
        .map(|it| say!(format!("evidence-{}", it.id())));
    let kinds = kinds.reduce(|all, next| format!("{all}, {next}"));
    details.push(say!("doctor-evidence", kinds = kinds.unwrap_or_else(|| say!("printed-nothing"))));
    Ok(())
}

fn evidence(workspace: &Workspace, program: &Program, example: &Example) -> Vec<Evidence> {
    let source = &workspace.source;
    let Some(language) = languages::get(source.language.id) else { return vec![Evidence::Crash] };
    let subject = Subject {
        task: &*registry::task(Problem::Turtle),
        language,
        name: &source.name(),
        text: &source.text,
        program,
        builder: workspace,
        timer: &(),
        seed: 0,
    };
    gridwalk_locate::capabilities(&subject, example)
}
