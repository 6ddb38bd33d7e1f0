//! Where a full report's time goes, and how it compares with a stress-testing script: one plain
//! build, and one cold run of the suite.
//!
//! `cargo bench --bench stages [-- FILTER…]`, where a filter is a part of a name such as `.py`.

mod common;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use gridwalk::Problem;
use gridwalk_assess::{Lines, Options, assess};
use gridwalk_judge::{
    Builder, DEFAULT_SEED, Executor, Fidelity, Flavour, Job, Observer, Settings, Stage,
};
use gridwalk_locate::habits::{Machine, Version, Versions};
use gridwalk_locate::{Depth, languages};
use gridwalk_problems::registry;
use gridwalk_runner::{Error, Setup, Source, Workspace};

const STAGES: [&str; 6] = ["build", "search", "shrink", "diagnose", "trace", "repair"];

#[derive(Default)]
struct Sums {
    programs: u32,
    stages: [Duration; STAGES.len()],
    script: Duration,
}

struct Stopwatch<'a> {
    sums: RefCell<&'a mut Sums>,
    /// The index of the stage under way, and its start.
    current: Cell<(usize, Instant)>,
}

impl Observer for Stopwatch<'_> {
    fn stage_started(&self, stage: Stage) {
        let next = match stage {
            Stage::Generating | Stage::Searching { .. } => 1,
            Stage::Shrinking | Stage::Confirming => 2,
            Stage::Diagnosing => 3,
            Stage::Locating => 4,
            Stage::Repairing => 5,
        };
        let (last, start) = self.current.replace((next, Instant::now()));
        self.sums.borrow_mut().stages[last] += start.elapsed();
    }
}

fn main() {
    let mut by_language = BTreeMap::<&str, Sums>::new();
    for &problem in Problem::ALL {
        let paths = common::files("tests/programs/slips", problem);
        for path in paths.iter().filter(|it| common::is_wanted(&it.to_string_lossy())) {
            let source = Source::read(path, None).unwrap();
            let sums = by_language.entry(source.language.title).or_default();
            sums.programs += 1;
            sums.script += script(problem, path, &source.text);
            report(problem, &source, sums);
        }
    }
    println!(
        "mean seconds {}   whole  script  ratio",
        STAGES.map(|it| format!("{it:>9}")).concat()
    );
    for (language, Sums { programs, stages, script }) in by_language {
        let mean = |sum: Duration| (sum / programs).as_secs_f64();
        let (each, whole) =
            (stages.map(|it| format!("{:9.2}", mean(it))).concat(), stages.iter().sum());
        let ratio = Duration::div_duration_f64(whole, script);
        println!(
            "{language:<10}{programs:2} {each}{:8.2}{:8.2}{ratio:7.1}",
            mean(whole),
            mean(script)
        );
    }
}

/// As the command makes it, but with no deadline.
fn report(problem: Problem, source: &Source, sums: &mut Sums) {
    let stopwatch = Stopwatch { sums: sums.into(), current: (0, Instant::now()).into() };
    let task = registry::task(problem);
    let setup = Setup::new(common::GRIDWALK.into(), task.info().limits);
    let id = source.language.id;
    let is_checked = languages::get(id).is_some_and(|it| it.has_checked_build());
    let versions = Versions::build(id, &source.text, &Machine::HERE.into(), |copy| {
        let mut builder = Workspace::open(source.clone(), &setup)?;
        builder.source.text.clone_from(&copy.text);
        if is_checked {
            builder.build_ahead(vec![(Flavour::Checked, copy.text.clone())], None);
        }
        let built = builder.program()?;
        Ok::<_, Error>(Version { copy, builder, built: built.map(|it| Box::new(it) as _) })
    });
    let options = Options {
        name: &source.name(),
        settings: Settings { observer: &stopwatch, ..Settings::default() },
        lines: Lines::Search(Depth::Usual),
        on_milestone: &|_, _| {},
    };
    assess(&*task, &mut versions.unwrap(), &options).unwrap();
    stopwatch.stage_started(Stage::Repairing);
}

/// It runs one case at a time, and gives each a tenth of the time limit, so that an endless program
/// does not flatter the ratio.
fn script(problem: Problem, path: &Path, text: &str) -> Duration {
    let suite = registry::task(problem).suite(DEFAULT_SEED);
    let start = Instant::now();
    let program = common::build(problem, path, text, None).unwrap();
    for case in suite {
        let job = Job::new(case.input, program.limits().time / 10, Fidelity::Exact);
        program.run(&[job], &mut |_| ControlFlow::Continue(())).unwrap();
    }
    start.elapsed()
}
