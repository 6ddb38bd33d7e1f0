//! What the module says to the page, and what comes back.

use std::time::Duration;

use gridwalk_judge::Exit;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub trait Host: Sync {
    /// Sends a [`Message`] as JSON, and waits for the answer to it.
    fn exchange(&self, message: &str) -> Vec<u8>;

    fn now(&self) -> Duration;
}

#[derive(Serialize)]
#[serde(tag = "type", content = "body", rename_all = "camelCase")]
pub enum Message<'a> {
    /// Its answer is the request.
    Ready,
    /// Its answer is the bytes of the file that the request is about, and not JSON.
    File,
    /// Its answer is a [`Reply`].
    Run(Order<'a>),
    Progress {
        activity: String,
        done: usize,
        total: Option<usize>,
    },
    /// The first counterexample, as HTML.
    Preview(String),
    /// The response as it stands, while a fix is sought.
    Interim(serde_json::Value),
    /// The response to the request.
    Done(serde_json::Value),
}

/// One run of a program.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Order<'a> {
    pub language: &'a str,
    pub name: &'a str,
    pub source: &'a str,
    /// Without it, the source is only compiled.
    pub input: Option<&'a str>,
    pub arguments: &'a [String],
    /// To be put beside the program, by their relative paths.
    pub files: Vec<(&'a str, &'a str)>,
    /// Whether it must have a runtime that no other run has touched, if that is affordable.
    pub is_exact: bool,
    pub milliseconds: u64,
    pub most_output: u64,
    /// How much is kept from each end of standard error.
    pub kept_errors: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Ran(Run),
    /// The program needs this, which the contest has and a browser lacks.
    Lacks(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub exit: Exit,
    pub output: String,
    pub errors: String,
    pub milliseconds: f64,
    /// Whether it met a limit that only a browser has, such as its stack or its 32-bit sizes.
    pub hit_foreign_limit: bool,
}

impl dyn Host + '_ {
    pub(crate) fn ask<T: DeserializeOwned>(&self, message: &Message) -> T {
        serde_json::from_slice(&self.ask_bytes(message)).expect("the page keeps to the protocol")
    }

    pub(crate) fn ask_bytes(&self, message: &Message) -> Vec<u8> {
        self.exchange(&serde_json::to_string(message).expect("a message is plain data"))
    }
}
