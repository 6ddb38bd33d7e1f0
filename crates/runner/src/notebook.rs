//! A Jupyter notebook's code cells, as one script.

use serde::Deserialize;

use crate::languages::Language;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Text,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

pub struct Script {
    pub text: String,
    /// The line at which each code cell starts.
    pub cells: Vec<usize>,
    /// If the solution is a file that a cell writes.
    pub language: Option<&'static Language>,
}

/// All the code cells, unless the solution is saved by `%%writefile`. Then it is the last such cell.
pub fn script(json: &str) -> serde_json::Result<Script> {
    let cells = serde_json::from_str::<Notebook>(json)?.cells.into_iter();
    let text = |cell: Cell| match cell.source {
        Text::Whole(text) => text,
        Text::Lines(lines) => lines.concat(),
    };
    let cells: Vec<String> = cells.filter(|cell| cell.cell_type == "code").map(text).collect();
    let reads_input =
        |cell: &String| is_python(cell) && ["input(", "stdin"].iter().any(|it| cell.contains(it));
    let saved = cells
        .iter()
        .rposition(|it| written_language(it).is_some())
        .filter(|_| !cells.iter().any(reads_input));

    let (mut lines, mut starts) = (Vec::new(), Vec::new());
    for (index, cell) in cells.iter().enumerate() {
        starts.push(lines.len() + 1);
        let code = |(number, line)| match saved {
            Some(saved) if saved == index && number > 0 => format!("{line}\n"),
            None if is_python(cell) => without_magic(line),
            _ => "\n".into(),
        };
        lines.extend(cell.lines().enumerate().map(code));
    }
    let language = saved.and_then(|index| written_language(&cells[index]));
    Ok(Script { text: lines.concat(), cells: starts, language })
}

/// Most cell magics make the whole cell something else.
fn is_python(cell: &str) -> bool {
    let magic = cell.strip_prefix("%%");
    magic.is_none_or(|it| ["time", "capture"].iter().any(|harmless| it.starts_with(harmless)))
}

fn written_language(cell: &str) -> Option<&'static Language> {
    let file = cell.strip_prefix("%%writefile")?.lines().next()?;
    Language::of(file.trim().trim_matches(['"', '\'']).as_ref())
}

/// A line such as `%%time` or `! pip list` is for Jupyter, and is no Python.
fn without_magic(line: &str) -> String {
    let code = line.trim_start();
    let is_shell = code.starts_with('!') && !code.starts_with("!=");
    let is_magic =
        code.starts_with('%') && code.trim_start_matches('%').starts_with(char::is_alphabetic);
    match is_shell || is_magic {
        true => format!("{}pass  # {code}\n", &line[..line.len() - code.len()]),
        false => format!("{line}\n"),
    }
}
