//! `gridwalk init`: a small working problem, for a teacher to edit.

use std::path::PathBuf;

use clap::Args;
use gridwalk_render::say;
use gridwalk_render::text::printable_path;

use crate::tool::failure::Result;
use crate::tool::status::Status;
use crate::tool::{console, new_folder};

macro_rules! template {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../examples/rising/problem/", $name)))),*] };
}

const FILES: [(&str, &str); 7] = template![
    "metadata.yaml",
    "correct.py",
    "generator.py",
    "validator.py",
    "sample_1.in",
    "sample_1.out",
    "rejected.py"
];

#[derive(Args)]
pub struct Options {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Options { folder }: &Options) -> Result<Status> {
    new_folder::fill(folder, &FILES.map(|(name, text)| (name.into(), text.into())))?;
    let [name, wrong] = [folder, &folder.join("rejected.py")].map(|it| printable_path(it));
    let command = shell_words::join(["gridwalk", "judge", "--problem", &name, &wrong]);
    console::tell(&say!("initialised", name = name, command = command));
    Ok(Status::Success)
}
