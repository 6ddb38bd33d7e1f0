//! The known mistakes in words: the list, and one entry with its picture.

use gridwalk_engine::Problem;
use gridwalk_judge::{Belief, Mistake};
use gridwalk_problems::registry;
use gridwalk_render::layout;
use gridwalk_render::mistake::{about, advice, behaviour, titled};
use gridwalk_render::say;
use gridwalk_render::scene::terminal::Canvas;
use gridwalk_render::style::{ACCENT, paint};
use gridwalk_render::text::{self, padded};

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
        let contrast = (registry::walk(problem).contrast)(&input, &Belief::of(&[mistake]));
        let rows = outputs(problem, mistake, &input);
        text += &format!("\n{}{}", layout::input(&input), layout::labelled(&rows));
        text.extend(contrast.map(|it| layout::comparison(&it, canvas)));
    }
    text + "\n" + &layout::remarks(&advice(problem, mistake), canvas.width)
}
