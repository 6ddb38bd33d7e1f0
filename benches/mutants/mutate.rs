//! Small mechanical changes to a C source that is written one statement a line.

pub struct Mutant {
    pub text: String,
    /// The changed line's number and new text.
    pub change: String,
}

const SWAPS: &[[&str; 2]] = &[
    ["<", "<="],
    [">", ">="],
    ["<", ">"],
    ["==", "!="],
    ["+", "-"],
    ["+=", "-="],
    ["++", "--"],
    ["&&", "||"],
    ["break", "continue"],
];

/// Parts of names that a slip of the hand exchanges.
const TWINS: &[[&str; 2]] = &[
    ["x", "y"],
    ["dx", "dy"],
    ["x1", "x2"],
    ["y1", "y2"],
    ["row", "col"],
    ["row", "column"],
    ["min", "max"],
    ["low", "high"],
    ["left", "right"],
    ["head", "tail"],
];

pub fn all(source: &str) -> Vec<Mutant> {
    let lines: Vec<&str> = source.lines().collect();
    let is_code =
        |line: &str| !["#", "//", "/*", "*"].iter().any(|start| line.trim().starts_with(start));
    let code = lines.iter().enumerate().filter(|pair| is_code(pair.1));
    code.flat_map(|(index, line)| changes(line).into_iter().map(move |changed| (index, changed)))
        .map(|(index, changed)| Mutant {
            text: [&lines[..index], &[&changed[..]], &lines[index + 1..]].concat().join("\n"),
            change: format!("{}: {} -> {}", index + 1, lines[index].trim(), changed.trim()),
        })
        .collect()
}

fn changes(line: &str) -> Vec<String> {
    let kind =
        |byte: u8| (byte.is_ascii_alphanumeric() || byte == b'_', b"<>=!+-&|".contains(&byte));
    let tokens: Vec<&str> = line
        .as_bytes()
        .chunk_by(|&one, &next| kind(one) == kind(next))
        .map(|it| str::from_utf8(it).unwrap())
        .collect();
    let mut changes = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let others = |pairs: &'static [[&str; 2]], part: &str| -> Vec<&str> {
            pairs
                .iter()
                .filter_map(|pair| Some(pair[1 - pair.iter().position(|it| *it == part)?]))
                .collect()
        };
        let mut replacements: Vec<String> =
            others(SWAPS, token).into_iter().map(String::from).collect();
        replacements.extend(
            token
                .parse::<i64>()
                .into_iter()
                .flat_map(|number| [number + 1, number - 1])
                .map(|it| format!("({it})")),
        );
        let parts: Vec<&str> = token.split('_').collect();
        for (place, part) in parts.iter().enumerate() {
            replacements.extend(
                others(TWINS, part)
                    .into_iter()
                    .map(|twin| [&parts[..place], &[twin], &parts[place + 1..]].concat().join("_")),
            );
        }
        changes.extend(
            replacements
                .iter()
                .map(|new| [&tokens[..index], &[&new[..]], &tokens[index + 1..]].concat().concat()),
        );
    }
    if let Some(statement) = line.strip_suffix(';') {
        changes.push(";".into());
        if statement.contains("= ") || statement.contains("return ") {
            changes.extend(["+", "-"].map(|sign| format!("{statement} {sign} 1;")));
        }
    }
    changes
}
