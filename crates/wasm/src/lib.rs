//! The site's module. It takes one request as JSON and answers it, asking its [`Host`] to run
//! programs on the way. `web/src/engine/protocol.ts` has the same messages in TypeScript.

#[cfg(target_family = "wasm")]
mod abi;
mod assess;
mod host;
mod other_problem;
mod own_problem;
mod program;
mod progress;
mod request;
mod unjudged;

pub use host::Host;
pub use request::serve;
