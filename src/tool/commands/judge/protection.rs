//! How far this machine confines programs, and whether that is enough to judge them.

use gridwalk_judge::Access;
use gridwalk_render::say;
use gridwalk_runner::{Confinement, Setup, canary};

use crate::tool::failure::{Failure, Result};

pub struct Protection {
    /// `None` if programs run with the user's rights.
    pub confinement: Option<Confinement>,
    /// What a program is not kept from.
    pub exposure: Vec<Access>,
}

impl Protection {
    pub fn none() -> Self {
        Self { confinement: None, exposure: Access::ALL.into() }
    }

    /// What the canary finds to hold.
    pub fn proved(setup: &Setup, confinement: Confinement) -> Result<Self> {
        let exposure = canary::exposure(setup, &confinement)?;
        Ok(exposure
            .map_or_else(Self::none, |exposure| Self { confinement: Some(confinement), exposure }))
    }

    /// Other people's programs are not run where they could change the user's files.
    pub fn fit_for_class(self) -> Result<Self> {
        if self.exposure.contains(&Access::Write) {
            return Err(Failure::Refused(say!("class-cannot-confine", remedy = remedy())));
        }
        Ok(self)
    }
}

/// What confinement needs of this system.
pub fn remedy() -> String {
    match std::env::consts::OS {
        "windows" => say!("confinement-needs-windows"),
        "macos" => say!("confinement-needs-macos"),
        _ => say!("confinement-needs-linux"),
    }
}
