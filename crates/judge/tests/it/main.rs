//! The judge on a problem of its own, which no other crate knows.

mod fourth_problem;
mod lift;
mod repeatable;
