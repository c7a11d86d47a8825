//! A child process with all that it starts in turn, none of which may outlive us.

use std::collections::BTreeSet;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::signals;

/// A bot is often started by a script or a launcher, so on Unix it gets a process group.
pub struct Family {
    pub head: Child,
}

/// The heads of the families that have not been ended.
fn living() -> MutexGuard<'static, BTreeSet<u32>> {
    static LIVING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
    LIVING.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Ctrl-C doesn't reach another group.
        signals::before_ending(|| {
            let living = living();
            living.iter().copied().for_each(kill_group);
            // Never unlocked, so that no other is started and no death is blamed on a bot.
            std::mem::forget(living);
        });
        let mut living = living();
        let head = command.spawn()?;
        living.insert(head.id());
        Ok(Self { head })
    }

    /// Ends them all. It gives the head's status if that ended by itself within `grace`.
    pub fn end(&mut self, grace: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        let status = loop {
            match self.head.try_wait() {
                Ok(None) if began.elapsed() < grace => thread::sleep(Duration::from_millis(2)),
                status => break status.ok().flatten(),
            }
        };
        let mut living = living();
        // Only once, since the id is then free for another process.
        if living.remove(&self.head.id()) {
            kill_group(self.head.id());
        }
        drop(living);
        let _ = self.head.kill().and_then(|()| self.head.wait());
        status
    }
}

#[cfg(unix)]
fn kill_group(head: u32) {
    use nix::sys::signal::{Signal, killpg};
    let _ = killpg(nix::unistd::Pid::from_raw(head.cast_signed()), Signal::SIGKILL);
}

#[cfg(not(unix))]
fn kill_group(_: u32) {}
