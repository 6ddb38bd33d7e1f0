//! Puts the learner's file name into messages that speak of our copy.

use std::path::Path;

pub struct Renaming {
    /// Where the copy is, with a final separator.
    folder: String,
    /// The end of the copy's path, from our random folder on.
    tail: String,
    /// The way to `folder` from one beside it, such as the folder in which a compiler runs.
    from_beside: String,
    ours: String,
    theirs: String,
}

impl Renaming {
    /// The copy is called `ours` and lies in `folder`, which is below our temporary `root`.
    pub fn new(root: &Path, folder: &Path, ours: &str, theirs: &str) -> Self {
        let text = |path: &Path| path.to_string_lossy().into_owned();
        let path = folder.join(ours);
        let tail = text(path.strip_prefix(root.with_file_name("")).unwrap_or(&path));
        let from_beside =
            text(&Path::new("..").join(folder.strip_prefix(root).unwrap_or(folder)).join(""));
        Self {
            folder: text(&folder.join("")),
            tail,
            from_beside,
            ours: ours.into(),
            theirs: theirs.into(),
        }
    }

    /// Replaces the copy's whole path, which is random and so cannot be the learner's own text.
    pub fn of_paths(&self, message: &str) -> String {
        // Go and Kotlin start a line with the path from the current folder, where that is shorter.
        let renamed = |line: &str| match line.split_once(&self.tail) {
            Some((lead, rest))
                if lead.starts_with('.') || !lead.contains(' ') && !lead.contains('(') =>
            {
                format!("{}{}{rest}", &lead[..lead.len() - lead.trim_start().len()], self.theirs)
            }
            _ => line.into(),
        };
        let path = format!("{}{}", self.folder, self.ours);
        let whole = |line: &str| {
            let absolute =
                line.strip_prefix(&self.from_beside).map(|rest| format!("{}{rest}", self.folder));
            let line = absolute.as_deref().unwrap_or(line);
            self.with_colons(renamed(line).replace(&path, &self.theirs).replace(&self.folder, ""))
        };
        message.split_inclusive('\n').map(whole).collect()
    }

    /// Microsoft's tools write a place as `a.cs(3,1)` or `a.cs:line 3`, and all others as `a.cs:3:1`.
    fn with_colons(&self, line: String) -> String {
        let name = &self.theirs;
        let is_place = |it: &str| it.split(',').all(|number| number.parse::<u32>().is_ok());
        match line.strip_prefix(&format!("{name}(")).and_then(|rest| rest.split_once(')')) {
            Some((place, rest)) if is_place(place) => {
                format!("{name}:{}{rest}", place.replace(',', ":"))
            }
            _ => line.replace(&format!("{name}:line "), &format!("{name}:")),
        }
    }

    /// Also replaces the bare name, where it is a whole word and a line number follows it.
    pub fn of_places(&self, message: &str) -> String {
        let (message, mut renamed, mut copied) = (self.of_paths(message), String::new(), 0);
        for (start, _) in message.match_indices(&self.ours) {
            let (before, after) = (&message[..start], &message[start + self.ours.len()..]);
            let number = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "));
            if number.is_some_and(|it| it.starts_with(|digit: char| digit.is_ascii_digit()))
                && (before.is_empty() || before.ends_with(['"', '(', ' ', '\n', '/']))
            {
                renamed.extend([&message[copied..start], &self.theirs]);
                copied = start + self.ours.len();
            }
        }
        renamed + &message[copied..]
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_places_in_the_copy_are_renamed() {
        let renaming =
            super::Renaming::new("/ours".as_ref(), "/ours/build".as_ref(), "main.c", "hw.c");
        for (message, renamed) in [
            ("File \"main.c\", line 3", "File \"hw.c\", line 3"),
            ("at f (main.c:3:1)", "at f (hw.c:3:1)"),
            ("../../ours/build/main.c:3:1: bad\n\t/ours/build/main.c:4", "hw.c:3:1: bad\n\thw.c:4"),
            (
                "/ours/build/main.c(3,1): error\n at F() in /ours/build/main.c:line 4",
                "hw.c:3:1: error\n at F() in hw.c:4",
            ),
            ("../build/main.c:2: a\n../build/other.c:1: b", "hw.c:2: a\nother.c:1: b"),
            ("domain.count domain.c:3 main.c: x", "domain.count domain.c:3 main.c: x"),
        ] {
            assert_eq!(renaming.of_places(message), renamed);
        }
    }
}
