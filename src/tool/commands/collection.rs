//! `gridwalk collection`: the problems that `judge` knows by their numbers.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use gridwalk_render::say;
use gridwalk_render::text::{self, printable, printable_path};

use crate::tool::collection::{Collection, Index, Listing};
use crate::tool::console;
use crate::tool::failure::Result;
use crate::tool::status::Status;

#[derive(Args)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    Add { path: PathBuf },
    List,
    Remove { name: String },
}

pub fn run(options: &Options) -> Result<Status> {
    let index = Index::read()?;
    match &options.action {
        Action::Add { path } => {
            let collection = Collection::open(path)?;
            let (name, count) = (printable(&index.add(&collection)?), collection.numbers.len());
            let number = collection.numbers.first().map(u32::to_string).unwrap_or_default();
            console::tell(&say!("collection-added", name = name, count = count, number = number));
        }
        Action::List => {
            let listings = Index::named_by_variable().into_iter().chain(index.collections);
            match Vec::from_iter(listings.map(row)) {
                rows if rows.is_empty() => console::tell(&say!("collections-none")),
                rows => console::print(&text::table(&rows, usize::MAX))?,
            }
        }
        Action::Remove { name } => {
            index.remove(name)?;
            console::tell(&say!("collection-removed", name = printable(name)));
        }
    }
    Ok(Status::Success)
}

fn row(listing: Listing) -> Vec<String> {
    let count = |it: Collection| say!("collection-size", count = it.numbers.len());
    let size = listing.open().map_or_else(|_| say!("collection-missing"), count);
    vec![printable(&listing.name), size, printable_path(&listing.path)]
}
