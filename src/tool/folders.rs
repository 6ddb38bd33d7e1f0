//! Our folders in the user's home.

use std::path::PathBuf;

use etcetera::{BaseStrategy, choose_base_strategy};

/// For what the user has added. `None` if there is no home.
pub fn data() -> Option<PathBuf> {
    Some(choose_base_strategy().ok()?.data_dir().join("gridwalk"))
}

/// For what can be made again.
pub fn cache() -> Option<PathBuf> {
    Some(choose_base_strategy().ok()?.cache_dir().join("gridwalk"))
}
