//! A source file as its author saved it, turned into the UTF-8 that every compiler takes.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use gridwalk_judge::MEGABYTE;

use crate::dependencies::{Dependency, Finder, Neighbours};
use crate::error::Error;
use crate::languages::Language;
use crate::notebook;

pub const MOST_SOURCE_BYTES: u64 = 4 * MEGABYTE;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// With the author's line ends.
    pub text: String,
    /// For a notebook: the line of the text at which each code cell starts.
    pub cells: Vec<usize>,
    pub encoding: &'static Encoding,
    pub dependencies: Vec<Dependency>,
}

impl Source {
    /// The file's extension gives its language, unless one is `stated`.
    pub fn read(path: &Path, stated: Option<&'static Language>) -> Result<Self, Error> {
        Self::read_among(path, stated, &Neighbours::InFolder)
    }

    pub fn read_among(
        path: &Path,
        stated: Option<&'static Language>,
        neighbours: &Neighbours,
    ) -> Result<Self, Error> {
        let language = stated.or_else(|| Language::of(path));
        let language = language.ok_or_else(|| Error::UnknownLanguage(path.into()))?;
        let ((mut text, encoding), mut cells) = (read_text(path)?, Vec::new());
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ipynb")) {
            (text, cells) =
                notebook::script(&text).map_err(|_| Error::NotANotebook(path.into()))?;
        }
        let dependencies = Finder { source: path, language, neighbours }.dependencies(&text);
        Ok(Self { path: path.into(), language, text, cells, encoding, dependencies })
    }

    pub fn trivial(language: &'static Language) -> Self {
        let path = Path::new("trivial").with_extension(language.extensions[0]);
        let (text, encoding) = (language.trivial_program.into(), encoding_rs::UTF_8);
        Self { path, language, text, cells: Vec::new(), encoding, dependencies: Vec::new() }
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

/// The text of a file or of its name. Korean editors save CP949 without any mark, so the detector is
/// told to lean that way. A byte-order mark overrides it.
pub fn decoded(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    (text.into(), encoding)
}

pub(crate) fn read_text(path: &Path) -> Result<(String, &'static Encoding), Error> {
    let unreadable = |source| Error::Read { path: path.into(), source };
    // Opening a named pipe would block until someone writes to it.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(Error::NotAFile(path.into()));
    }
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_SOURCE_BYTES {
        return Err(Error::SourceTooLarge {
            path: path.into(),
            megabytes: MOST_SOURCE_BYTES / MEGABYTE,
        });
    }
    let (text, encoding) = decoded(&bytes);
    // A carriage return alone ends a line for some compilers, and not for others.
    let parts: Vec<String> = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
    Ok((parts.join("\r\n"), encoding))
}
