//! Ending on Ctrl-C, a hang-up, TERM or QUIT without leaving a file half made.

use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::time::Duration;

#[cfg(unix)]
use signal_hook::consts::{SIGQUIT, SIGTERM};

/// What a shell reports of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;
/// How long a command that asked to be told gets to end by itself.
const GRACE: Duration = Duration::from_secs(2);

static BUSY: Mutex<()> = Mutex::new(());
static LISTENER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();
static CLEAN_UP: OnceLock<fn()> = OnceLock::new();

/// No signal ends the program while the result is held.
pub fn hold() -> MutexGuard<'static, ()> {
    install();
    BUSY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has `listener` told of a signal, a little before the program is ended.
pub fn listen(listener: impl Fn() + Send + Sync + 'static) {
    LISTENER.get_or_init(|| Box::new(listener));
    install();
}

/// Has `clean_up` run last of all, when a signal ends the program.
pub fn before_ending(clean_up: fn()) {
    CLEAN_UP.get_or_init(|| clean_up);
    install();
}

/// Has a write past `ulimit -f` fail as one to a full disk does, rather than end the program.
pub fn outlive_file_limits() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false)),
    );
}

fn install() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // It takes all three signals or none, and none if one is ignored: the hang-up under nohup,
        // or Ctrl-C in a script's background job.
        let has_all_three = ctrlc::try_set_handler(end).is_ok();
        #[cfg(unix)]
        let _ = end_on(if has_all_three { &[SIGQUIT] } else { &[SIGQUIT, SIGTERM] });
        #[cfg(not(unix))]
        let _ = has_all_three;
    });
}

#[cfg(unix)]
fn end_on(signals: &[i32]) -> std::io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(signals)?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| end())).map(drop)
}

fn end() {
    if let Some(listener) = LISTENER.get() {
        listener();
        std::thread::sleep(GRACE);
    }
    let _idle = BUSY.lock();
    CLEAN_UP.get().into_iter().for_each(|clean_up| clean_up());
    std::process::exit(INTERRUPTED);
}
