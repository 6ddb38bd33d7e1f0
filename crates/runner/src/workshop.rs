//! What all the builds of one source share: a temporary folder, the wardens that run its compiler, and
//! whatever the compiler can reuse.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use crate::cancel::lock;
use crate::error::Error;
use crate::pool::Pool;
use crate::setup::Setup;

pub struct Workshop {
    pub pool: Pool,
    /// The compiler may write here.
    pub folder: PathBuf,
    claimed: Mutex<HashSet<PathBuf>>,
}

/// The folder of one build. Dropping it removes the folder.
pub struct BuildFolder {
    pub folder: Arc<TempDir>,
    _workshop: Arc<Workshop>,
}

impl Workshop {
    pub fn open(setup: &Setup) -> Result<Arc<Self>, Error> {
        let pool = Pool::new(setup)?;
        let folder = pool.root().join("builds");
        fs::create_dir(&folder).map_err(|source| Error::Write { path: folder.clone(), source })?;
        Ok(Arc::new(Self { pool, folder, claimed: Mutex::default() }))
    }

    pub fn build_folder(self: &Arc<Self>) -> Result<BuildFolder, Error> {
        match tempfile::Builder::new().prefix("build-").tempdir_in(&self.folder) {
            Ok(folder) => Ok(BuildFolder { folder: folder.into(), _workshop: Arc::clone(self) }),
            Err(_) if self.pool.is_cancelled() => Err(gridwalk_judge::Error::Cancelled.into()),
            Err(source) => Err(Error::Write { path: self.folder.clone(), source }),
        }
    }

    /// Whether the caller is the first to ask, and so is the one to make this shared file.
    pub fn claim(&self, file: &Path) -> bool {
        lock(&self.claimed).insert(file.into())
    }
}

impl BuildFolder {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}
