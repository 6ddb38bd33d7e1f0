//! The range that the engine answers exactly.

/// The largest board, and the longest time before a turn: 10<sup>18</sup>.
pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

/// The most turns, and the most apples, in one game.
pub const MAX_RECORDS: usize = 20_000_000;
