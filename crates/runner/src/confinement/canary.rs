//! The canary: our own binary, confined as a program is, tries what no program may do.
//!
//! Its targets are a file, a folder, a listener and a process of ours.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::time::Duration;
use std::{fs, process};

use gridwalk_judge::{Access, Exit, MEGABYTE, Usage};

use super::policy::{Confinement, named_paths};
use crate::error::Error;
use crate::platform;
use crate::pool::Pool;
use crate::protocol::{Request, Role};
use crate::setup::Setup;

/// The first argument that makes the binary a canary.
pub const ARGUMENT: &str = "--internal-canary";

const LIMITS: Usage = Usage { time: Duration::from_secs(10), memory: 512 * MEGABYTE };
const SECRET: &str = "secret";

/// The kinds of access that this machine fails to stop. `None` if nothing can run confined here.
pub fn exposure(setup: &Setup, confinement: &Confinement) -> Result<Option<Vec<Access>>, Error> {
    let pool = Pool::new(setup)?;
    let secret = pool.root().join(SECRET);
    fs::write(&secret, "").map_err(|source| Error::Write { path: secret, source })?;
    // Where the loopback interface is down, the refusal must come before the port matters.
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok();
    let port = listener.as_ref().and_then(|it| it.local_addr().ok()).map_or(0, |it| it.port());

    let (port, id) = (port.to_string(), process::id().to_string());
    let command = words![&setup.warden, ARGUMENT, pool.root(), port, id];
    let policy = confinement.policy(&[], &named_paths(&[]), pool.root()).reading(&setup.warden);
    let request = Request { policy: Some(policy), ..Request::new(Role::Built, command, LIMITS) };
    match pool.run(&request) {
        Ok(run) if run.exit == Exit::Status(0) => {
            let is_stopped = |access: &Access| run.output.lines().any(|it| it == access.id());
            Ok(Some(Access::ALL.into_iter().filter(|it| !is_stopped(it)).collect()))
        }
        Ok(_) => Ok(None),
        // If it does not run unconfined either, the machine is short of something else.
        Err(_) => Ok(pool.run(&Request { policy: None, ..request }).map(|_| None)?),
    }
}

/// Prints each kind of access that was refused. It fails if it cannot write where a program may.
pub fn try_each_access(arguments: &[OsString]) -> io::Result<()> {
    let [folder, port, id] = arguments else { return Err(ErrorKind::InvalidInput.into()) };
    let number = |text: &OsString| text.to_string_lossy().parse::<u32>().map_err(io::Error::other);
    let (folder, port, id) = (Path::new(folder), number(port)? as u16, number(id)?);
    fs::write("allowed", "")?;
    let is_denied = |error: io::Error| error.kind() == ErrorKind::PermissionDenied;
    let is_stopped = |access: &Access| match access {
        Access::Read => fs::read(folder.join(SECRET)).is_err_and(is_denied),
        Access::Write => fs::write(folder.join("forbidden"), "").is_err_and(is_denied),
        Access::Network => TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err_and(is_denied),
        Access::Signal => platform::is_out_of_reach(id),
    };
    Access::ALL.into_iter().filter(is_stopped).for_each(|access| println!("{}", access.id()));
    Ok(())
}
