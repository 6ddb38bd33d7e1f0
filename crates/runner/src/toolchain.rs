//! Finds a language's compiler or interpreter.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, iter};

use gridwalk_judge::Exit;

use crate::confinement::installation_of;
use crate::error::Error;
use crate::languages::Language;
use crate::platform;
use crate::pool::Pool;
use crate::setup::Setup;
use crate::tool::Tool;

/// The first working one of the language's tools, or else the one that the user chose.
pub fn find(language: &Language, setup: &Setup) -> Result<Tool, Error> {
    let usual = || language.tools.iter().map(OsString::from).collect();
    let names: Vec<OsString> =
        setup.compiler.as_ref().map_or_else(usual, |name| vec![name.clone()]);
    let mut refusal = None;
    for mut tool in names.iter().filter_map(|name| named(name, setup)) {
        let question = if tool.is_like_cl() { &[] } else { (language.question)(&tool.path) };
        if !question.is_empty() {
            let answer = tool.ask(&Pool::new(setup)?, question)?;
            if answer.exit != Exit::Status(0) {
                if refusal.is_none() && (is_refusal(&answer.errors) || !language.may_be_stub) {
                    refusal = Some(failure(&tool, language, answer.errors));
                }
                continue;
            }
            tool.answer = answer.output + &answer.errors;
        }
        (language.resolve)(&mut tool);
        tool.homes.extend(installation_of(&tool.path));
        // A wrapper may start the usual compiler.
        tool.add_program(language.tools[0].as_ref());
        return Ok(tool);
    }
    Err(refusal.unwrap_or(Error::ToolNotFound { name: names[0].clone(), language: language.id }))
}

/// pip puts a compiler beside our own binary, in a folder that may not be on the path.
fn named(name: &OsString, setup: &Setup) -> Option<Tool> {
    if let Some((path, environment)) = platform::registered_tool(name) {
        return Some(Tool { path, environment, ..Tool::default() });
    }
    let beside_us = || which::which_in(name, setup.warden.parent(), ".").ok();
    let is_from_pip = name.as_encoded_bytes().starts_with(b"python-");
    let path = which::which(name).ok().or_else(|| is_from_pip.then(beside_us)?)?;
    let environment = Vec::from_iter(search_path_for(&path).map(|it| ("PATH".into(), it)));
    Some(Tool { path, environment, ..Tool::default() })
}

pub fn failure(tool: &Tool, language: &Language, output: String) -> Error {
    Error::ToolFails { tool: tool.path.clone(), language: language.id, output }
}

/// `PATH` with the tool's folder first, unless it is there already. MSYS2's compiler finds its
/// libraries only so, and otherwise fails without a word.
fn search_path_for(tool: &Path) -> Option<OsString> {
    let (home, search_path) = (tool.parent()?.to_owned(), env::var_os("PATH").unwrap_or_default());
    let folders: Vec<PathBuf> = env::split_paths(&search_path).collect();
    (!folders.contains(&home)).then(|| env::join_paths(iter::once(home).chain(folders)).ok())?
}

/// Whether a tool says that the machine refused it space, files or processes.
pub fn is_refusal(said: &str) -> bool {
    [
        "No space left on device",
        "Disk quota exceeded",
        "File size limit exceeded",
        "Too many open files",
        "Resource temporarily unavailable",
    ]
    .iter()
    .any(|phrase| said.contains(phrase))
}
