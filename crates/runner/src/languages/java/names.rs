//! What Java wants to know of a source: what its file must be called, and which class to start.

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    pub file: String,
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let package = tokens.iter().position(|&token| token == "package").map(|start| {
        tokens[start + 1..].iter().take_while(|&&token| token != ";").copied().collect::<String>()
            + "."
    });
    // For each open brace, the class that it opens, if it opens one.
    let (mut open, mut declared, mut is_public) = (Vec::<Option<&str>>::new(), None, false);
    let (mut public_class, mut mains) = (None, Vec::new());
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..]
                if name.starts_with(is_word) && (index == 0 || tokens[index - 1] != ".") =>
            {
                declared = Some(name);
                public_class = public_class.or((is_public && open.is_empty()).then_some(name));
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => (_, is_public) = (open.pop(), false),
            [";", ..] => declared = None,
            ["void", "main", "(", ..] => {
                mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"))
            }
            _ => {}
        }
    }
    let file = public_class.unwrap_or("Main");
    let main =
        mains.iter().find(|&name| name == file).or(mains.first()).filter(|name| !name.is_empty());
    Names {
        file: format!("{file}.java"),
        main_class: package.unwrap_or_default() + main.map_or(file, |name| name),
    }
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// Words and single signs, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((opening, closing)) = pairs.into_iter().find(|pair| rest.starts_with(pair.0)) {
            rest = after(&rest[opening.len()..], closing, first != '/');
            continue;
        }
        let length = if is_word(first) {
            rest.find(|it| !is_word(it)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        tokens.extend((!first.is_whitespace()).then_some(&rest[..length]));
        rest = &rest[length..];
    }
    tokens
}

fn after<'a>(text: &'a str, closing: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.char_indices();
    while let Some((index, character)) = characters.next() {
        if let Some(rest) = text[index..].strip_prefix(closing) {
            return rest;
        } else if has_escapes && character == '\\' {
            characters.next();
        }
    }
    ""
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_are_found_past_comments_literals_and_helpers() {
        const MAIN: &str = "public static void main(String[] a) {}";
        for (source, file, main_class) in [
            (
                format!("package 백준 . 뱀;\npublic final class 뱀_3190 {{ {MAIN} }}"),
                "뱀_3190",
                "백준.뱀.뱀_3190",
            ),
            (format!("class Cell {{ public int x; }} class Solver {{ {MAIN} }}"), "Main", "Solver"),
            (
                format!(
                    "/* public class A {{ */ // package b;\nclass C {{ char c = '{{'; String s = \"\\\"}}\"; {MAIN} }}"
                ),
                "Main",
                "C",
            ),
            (
                format!("public class A {{ Object o = A.class; static class B {{ {MAIN} }} }}"),
                "A",
                "A$B",
            ),
            (
                format!("class Test {{ {MAIN} }} public class A {{ public class B {{}} {MAIN} }}"),
                "A",
                "A",
            ),
            ("\"".into(), "Main", "Main"),
        ] {
            let expected =
                super::Names { file: format!("{file}.java"), main_class: main_class.into() };
            assert_eq!(super::names(&source), expected);
        }
    }
}
