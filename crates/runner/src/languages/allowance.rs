//! What a language gets on top of a problem's limits.

use std::time::Duration;

use gridwalk_judge::{MEGABYTE, Usage};

/// Under this limit, it matters that a native program's libraries count for more here than in the contest.
const TIGHT_MEMORY: u64 = 32 * MEGABYTE;
const LIBRARY_MEMORY: u64 = 2 * MEGABYTE;
/// A virtual machine alone takes more than the tightest limits allow, and the contest waives those for it.
const LEAST_MACHINE_MEMORY: u64 = 144 * MEGABYTE;

pub fn native(base: Usage) -> Usage {
    Usage { memory: base.memory + u64::from(base.memory < TIGHT_MEMORY) * LIBRARY_MEMORY, ..base }
}

pub fn interpreter(base: Usage) -> Usage {
    Usage { time: 3 * base.time + Duration::from_secs(2), memory: 2 * base.memory + 32 * MEGABYTE }
}

pub fn with_virtual_machine(allowed: Usage) -> Usage {
    Usage { memory: allowed.memory.max(LEAST_MACHINE_MEMORY), ..allowed }
}
