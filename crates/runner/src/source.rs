//! A source file as its author saved it, turned into the UTF-8 that every compiler takes.

use std::path::{Path, PathBuf};

use crate::dependencies::{Dependency, Finder, Neighbours};
use crate::error::Error;
use crate::languages::Language;
use crate::notebook;
use crate::text_form::{TextForm, read_text};

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// With the author's line ends.
    pub text: String,
    /// For a notebook: the line of the text at which each code cell starts.
    pub cells: Vec<usize>,
    pub form: TextForm,
    pub dependencies: Vec<Dependency>,
}

impl Source {
    /// The file's extension gives its language, unless one is `stated`.
    pub fn read(path: &Path, stated: Option<&'static Language>) -> Result<Self, Error> {
        Self::read_among(path, stated, &Neighbours::ALL)
    }

    pub fn read_among(
        path: &Path,
        stated: Option<&'static Language>,
        neighbours: &Neighbours,
    ) -> Result<Self, Error> {
        let language = stated.or_else(|| Language::of(path));
        let mut language = language.ok_or_else(|| Error::UnknownLanguage(path.into()))?;
        let ((mut text, form), mut cells) = (read_text(path)?, Vec::new());
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ipynb")) {
            let script = notebook::script(&text).map_err(|_| Error::NotANotebook(path.into()))?;
            (text, cells) = (script.text, script.cells);
            language = script.language.unwrap_or(language);
        }
        let dependencies = Finder { source: path, language, neighbours }.dependencies(&text);
        Ok(Self { path: path.into(), language, text, cells, form, dependencies })
    }

    pub fn trivial(language: &'static Language) -> Self {
        let path = Path::new("trivial").with_extension(language.extensions[0]);
        let (text, form) = (language.trivial_program.into(), TextForm::PLAIN);
        Self { path, language, text, cells: Vec::new(), form, dependencies: Vec::new() }
    }

    /// The file's own name, which stands in every message in place of our copy's.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The copy keeps the extension where it can, since that can matter.
    pub(crate) fn copy_name(&self) -> String {
        let own = self.language.extension_of(&self.path).filter(|&it| it != "ipynb");
        let mut name = format!("main.{}", own.unwrap_or(self.language.extensions[0]));
        while self.dependencies.iter().any(|it| it.name.as_os_str().eq_ignore_ascii_case(&name)) {
            name.insert(0, 'x');
        }
        name
    }
}
