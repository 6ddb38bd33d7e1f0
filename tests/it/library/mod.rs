//! The library, through its public interface.

mod engine;
mod large_games;
mod readers;
mod released_api;
mod text;
mod turtle;
