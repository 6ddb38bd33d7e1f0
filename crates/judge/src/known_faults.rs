//! What is already understood about a program, so that one fault does not hide another.

use std::rc::Rc;

use strum::VariantArray;

use crate::belief::{Belief, MOST_LINES};
use crate::output::Layout;
use crate::rules::{Exposure, Rules};
use crate::symptom;
use crate::trial::{Failure, Trial};

/// The default knows no fault, and so sees each failure as a contest's judge would.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KnownFaults {
    /// Whether answers are judged even where their format is wrong.
    pub sees_through_misprints: bool,
    pub layout: Option<Layout>,
    /// Whether the program prints extra output, which explains printing too much.
    pub is_noisy: bool,
    /// Whether it prints its answers as one word, which cannot be split when one is wrong.
    pub runs_answers_together: bool,
    pub belief: Option<Belief>,
    /// An index into the problem's crash causes, and the signature of the crashes that it explains.
    pub crash_cause: Option<(usize, String)>,
}

impl KnownFaults {
    /// Knows only where the answers stand in the output of `trials`.
    pub fn for_output<R: Rules>(trials: &[Rc<Trial<R>>]) -> Self {
        let shows =
            |symptom| trials.iter().any(|it| it.failure == Some(Failure::Misprint(symptom)));
        Self {
            sees_through_misprints: true,
            layout: likeliest_layout(trials),
            is_noisy: shows(symptom::EXTRA_OUTPUT),
            runs_answers_together: shows(symptom::ANSWERS_RUN_TOGETHER),
            ..Self::default()
        }
    }

    /// The program's answers, if it finished and they can be found.
    pub fn printed<'a, R: Rules>(&self, trial: &'a Trial<R>) -> Option<&'a [i128]> {
        let is_one_word = |printed: &&[i128]| printed.len() == 1 && trial.answers.len() > 1;
        trial.printed(self.layout).filter(|it| !(self.runs_answers_together && is_one_word(it)))
    }

    /// The failures of `trial` that are still to be explained: a misprint may hide a wrong answer.
    pub fn failures<R: Rules>(&self, trial: &Trial<R>) -> Vec<Failure> {
        let Some(failure) = &trial.failure else { return Vec::new() };
        match failure {
            Failure::Misprint(_) if self.sees_through_misprints => {
                [Some(failure.clone()), self.wrong_answer(trial)].into_iter().flatten().collect()
            }
            Failure::WrongAnswer | Failure::Silence => {
                self.wrong_answer(trial).into_iter().collect()
            }
            Failure::Crash(_) if self.explains_crash(trial) => Vec::new(),
            Failure::TooMuchOutput if self.is_noisy => Vec::new(),
            _ => vec![failure.clone()],
        }
    }

    pub fn explains_crash<R: Rules>(&self, trial: &Trial<R>) -> bool {
        self.crash_cause.as_ref().is_some_and(|(index, signature)| {
            let belief = self.belief.clone().unwrap_or_default();
            matches!(&trial.failure, Some(Failure::Crash(own)) if own == signature)
                && (R::CRASH_CAUSES[*index].exposure)(&trial.case, &belief) != Exposure::Never
        })
    }

    fn wrong_answer<R: Rules>(&self, trial: &Trial<R>) -> Option<Failure> {
        let Some(printed) = self.printed(trial) else {
            let is_wrong = trial.output.as_ref()?.lacks_right_answers() && self.belief.is_none();
            return is_wrong.then_some(Failure::WrongAnswer);
        };
        let is_explained = |belief| {
            R::predict(belief, &trial.case).map_or(!printed.is_empty(), |it| it == printed)
        };
        if printed == trial.answers || self.belief.as_ref().is_some_and(is_explained) {
            None
        } else {
            Some(if printed.is_empty() { Failure::Silence } else { Failure::WrongAnswer })
        }
    }
}

/// The layout under which the most noisy outputs are right, or else are explained by one mistake.
/// It must fit a fifth of the outputs, which is more than a wrong layout fits by chance.
fn likeliest_layout<R: Rules>(trials: &[Rc<Trial<R>>]) -> Option<Layout> {
    let is_noisy = |trial: &&Rc<Trial<R>>| {
        trial.is_counted.get()
            && trial.size.length <= MOST_LINES
            && trial.output.as_ref().is_some_and(|output| output.is_noisy())
    };
    let noisy: Vec<_> = trials.iter().filter(is_noisy).take(100).collect();
    let mut best = (noisy.len() / 5, None);
    for belief in [Belief::default()].into_iter().chain(Belief::all(R::MISREADINGS, 1)) {
        let predict = |trial: &&Rc<Trial<R>>| R::predict(&belief, &trial.case);
        let expected: Vec<Option<Vec<i128>>> = noisy.iter().map(predict).collect();
        for &layout in Layout::VARIANTS {
            let fits = |(trial, expected): &(&&Rc<Trial<R>>, &Option<Vec<i128>>)| {
                expected.is_some() && trial.printed(Some(layout)) == expected.as_deref()
            };
            let score = noisy.iter().zip(&expected).filter(fits).count();
            if score > best.0 {
                best = (score, Some(layout));
            }
        }
    }
    best.1
}
