//! One of a member's sources, and which others must get the same result.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use gridwalk_runner::Source;

use super::roster::{File, Member};
use crate::tool::commands::judge::choose::Candidates;
use crate::tool::commands::judge::request::Request;
use crate::tool::commands::judge::submission::Submission;

pub struct Draft<'a> {
    pub member: usize,
    pub file: &'a File,
    /// `None` if it cannot be read.
    pub source: Option<Source>,
    pub candidates: Candidates,
    /// The index of the first draft that is built from the same texts.
    pub original: usize,
}

impl<'a> Draft<'a> {
    pub fn all(members: &'a [Member], request: &Request) -> Vec<Self> {
        let (mut drafts, mut firsts) = (Vec::new(), HashMap::new());
        for (member, files) in members.iter().map(|it| it.sources.iter().flatten()).enumerate() {
            for file in files {
                let source =
                    Source::read_among(&file.path, request.language, &file.neighbours).ok();
                let text = source.as_ref().map_or("", |it| &it.text);
                let candidates = Candidates::of(&file.alias.to_string_lossy(), text);
                let guess = request.stated.is_none().then(|| candidates.clone());
                let key = source.as_ref().map(|it| (it.language.id, texts(it), guess));
                let original =
                    key.map_or(drafts.len(), |key| *firsts.entry(key).or_insert(drafts.len()));
                drafts.push(Self { member, file, source, candidates, original });
            }
        }
        drafts
    }

    pub fn name(&self) -> String {
        self.file.name.to_string_lossy().into_owned()
    }

    pub fn text(&self) -> &str {
        self.source.as_ref().map_or("", |it| &it.text)
    }

    pub fn has_dependencies(&self) -> bool {
        self.source.as_ref().is_some_and(|it| !it.dependencies.is_empty())
    }

    /// Of all that its result depends on, but for the options.
    pub fn digest(&self, inputs: Option<&[String]>, problem: Option<u64>) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.source.as_ref().map(texts), inputs, problem).hash(&mut hasher);
        hasher.finish()
    }

    pub fn submission(&self) -> Submission {
        let File { path, alias, neighbours, .. } = self.file;
        Submission::Source {
            name: self.name(),
            alias: alias.clone(),
            path: path.clone(),
            neighbours: neighbours.clone(),
        }
    }
}

/// Each text that is built, with its name, and line ends aside.
fn texts(source: &Source) -> Vec<(String, String)> {
    let others = source.dependencies.iter().map(|it| (it.name.to_string_lossy().into(), &it.text));
    let all = [(String::new(), &source.text)].into_iter().chain(others);
    all.map(|(name, text)| (name, text.replace("\r\n", "\n"))).collect()
}
