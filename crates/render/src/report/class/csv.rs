//! A class's table as a spreadsheet.

use super::row::Row;

const COLUMNS: [&str; 10] = [
    "student", "file", "language", "problem", "verdict", "passed", "total", "cause", "line",
    "input",
];
/// Excel holds at most 32,767 characters in a cell.
const MOST_INPUT_BYTES: usize = 30_000;

/// Korean Excel reads CP949 unless the file starts with a byte-order mark.
pub fn table(rows: &[Row]) -> String {
    let header = COLUMNS.map(|column| say!(format!("class-{column}")));
    let record = |cells: [String; 10]| cells.map(|cell| quoted(&cell)).join(",") + "\r\n";
    ["\u{FEFF}".into(), record(header)]
        .into_iter()
        .chain(rows.iter().map(cells).map(record))
        .collect()
}

fn cells(row: &Row) -> [String; 10] {
    let number = |value: Option<usize>| value.map(|it| it.to_string()).unwrap_or_default();
    let input = match row.input.len() {
        0..=MOST_INPUT_BYTES => row.input.trim_end().into(),
        _ => say!("input-too-long", lines = row.input.lines().count()),
    };
    [
        row.name().into(),
        row.file.clone(),
        row.language.clone(),
        row.problem.clone().unwrap_or_default(),
        row.verdict.clone(),
        // Two columns, since a spreadsheet takes `3/12` for a date.
        number(row.score.map(|it| it.0)),
        number(row.score.map(|it| it.1)),
        row.reasons().join("\n"),
        number(row.line),
        input,
    ]
}

/// An apostrophe keeps a spreadsheet from taking the cell for a formula.
fn quoted(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, cell.replace('"', "\"\""))
}
