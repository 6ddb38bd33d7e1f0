//! The known mistakes in words: the list, and one entry with its picture.

use gridwalk_engine::Problem;
use gridwalk_judge::{Belief, Mistake};
use gridwalk_problems::registry;

use crate::layout;
use crate::scene::terminal::Canvas;
use crate::style::{ACCENT, paint};
use crate::text::{self, padded};
use crate::words::key_for;

/// `part` is `title`, `belief`, `rule` or `hint`.
pub fn about(problem: impl Into<Option<Problem>> + Copy, mistake: Mistake, part: &str) -> String {
    say!(key_for(problem, format!("{}-{part}", mistake.id())))
}

/// Its id, and its short title beside that.
pub fn titled(problem: impl Into<Option<Problem>> + Copy, mistake: Mistake) -> String {
    format!("{} ({})", mistake.id(), about(problem, mistake, "title"))
}

/// What a program with this mistake does, as a sentence.
pub fn behaviour(problem: impl Into<Option<Problem>> + Copy, mistake: Mistake) -> String {
    let belief = about(problem, mistake, "belief");
    if mistake.is_symptom() { belief } else { say!("mistake-behaves", belief = belief) }
}

/// The rule as it really is, and where to look, each after its label.
pub fn advice(
    problem: impl Into<Option<Problem>> + Copy,
    mistake: Mistake,
) -> [(String, String); 2] {
    let rule = if mistake.is_symptom() { say!("label-seen") } else { say!("label-rule") };
    [(rule, about(problem, mistake, "rule")), (say!("label-hint"), about(problem, mistake, "hint"))]
}

/// The right answers to `input`, and then what a program with this mistake prints, with their labels.
pub(crate) fn outputs(
    problem: Problem,
    mistake: Mistake,
    input: &str,
) -> [(String, Vec<String>); 2] {
    let output = |mistakes: &[Mistake]| {
        let answers = registry::get(problem).predict(&Belief::of(mistakes), input);
        answers.into_iter().flatten().map(|it| it.to_string()).collect()
    };
    [(say!("label-expected"), output(&[])), (say!("label-prints"), output(&[mistake]))]
}

/// A problem's mistakes, a row each.
pub fn list(problem: Problem, width: usize) -> String {
    let (symptoms, rules): (Vec<_>, Vec<_>) =
        registry::get(problem).mistakes().into_iter().partition(|it| it.is_symptom());
    let row = |&mistake: &Mistake| {
        let words = say!(
            "catalogue-row",
            title = about(problem, mistake, "title"),
            behaviour = behaviour(problem, mistake)
        );
        vec![format!("  {}", padded(mistake.id(), 21)), words]
    };
    let table =
        |mistakes: Vec<Mistake>| text::table(&mistakes.iter().map(row).collect::<Vec<_>>(), width);
    let title = paint(ACCENT, format!("{problem} ({})", problem.number()));
    format!(
        "{title}\n{}\n{}{}\n{}",
        say!("catalogue-rules"),
        table(rules),
        say!("catalogue-symptoms"),
        table(symptoms)
    )
}

pub fn entry(problem: Problem, mistake: Mistake, canvas: Canvas) -> String {
    let title = paint(ACCENT, titled(problem, mistake));
    let lead = text::wrapped(&behaviour(problem, mistake), canvas.width);
    let mut text = format!("{title}  {problem} ({})\n{lead}", problem.number());
    if let Some(input) = mistake.example() {
        let (entry, belief) = (registry::get(problem), Belief::of(&[mistake]));
        let rows = outputs(problem, mistake, &input);
        text += &format!("\n{}{}", layout::input(&input), layout::labelled(&rows));
        text.extend(entry.contrast(&belief, &input).map(|it| layout::comparison(&it, canvas)));
    }
    text + "\n" + &layout::remarks(&advice(problem, mistake), canvas.width)
}
