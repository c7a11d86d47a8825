//! A user's program, with a process for each game that it is in at one time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mapkey::api::Channel;
use mapkey::game::{Refusal, RefusalKind};

use super::process::Process;
use crate::failure::{Failure, Outcome};

pub struct Program {
    pub command: String,
    words: Vec<String>,
    timeout: Duration,
    idle: Mutex<Vec<Process>>,
}

impl Program {
    /// The command is split into words as a shell would, and is given to no shell.
    pub fn start(command: &str, timeout: Duration) -> Outcome<Self> {
        let words =
            split(command, cfg!(windows)).filter(|words| !words.is_empty()).ok_or_else(|| {
                Failure::Usage(format!(
                    "`exec:{command}` needs a command, with its quotes in pairs"
                ))
            })?;
        let first = Process::start(&words)
            .map_err(|error| Failure::file("start", words[0].as_ref(), &error))?;
        Ok(Self { command: command.into(), words, timeout, idle: Mutex::new(vec![first]) })
    }

    pub fn lease(self: &Arc<Self>) -> Lease {
        let idle = self.idle().pop();
        let process = idle.map_or_else(|| Process::start(&self.words), Ok);
        Lease {
            program: Arc::clone(self),
            process: process.map_err(|error| format!("it can't be started: {error}")),
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Process>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// With `keeps_backslashes`, they part a path's folders and escape nothing.
fn split(command: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    // No argument can hold this character.
    const STAND_IN: &str = "\0";
    if !keeps_backslashes {
        return shlex::split(command);
    }
    let words = shlex::split(&command.replace('\\', STAND_IN))?;
    Some(words.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
}

/// A process for the length of one game, or why there is none any more.
pub struct Lease {
    program: Arc<Program>,
    process: Result<Process, String>,
}

impl Channel for Lease {
    fn tell(&mut self, line: String) {
        if let Ok(process) = &self.process {
            process.tell(line);
        }
    }

    fn ask(&mut self, line: String) -> Result<String, Refusal> {
        let process = self.process.as_mut().map_err(|cause| cause.clone());
        process.and_then(|process| process.ask(line, self.program.timeout)).map_err(|cause| {
            let refusal = Refusal::new(RefusalKind::BotFailed, &cause);
            self.process = Err(cause);
            refusal
        })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.program.idle().extend(std::mem::replace(&mut self.process, Err(String::new())));
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let command = r#""C:\Program Files\py.exe" .\bots\new.py '\\host\my share\'"#;
        let words = [r"C:\Program Files\py.exe", r".\bots\new.py", r"\\host\my share\"];
        assert_eq!(split(command, true).unwrap(), words);
        assert_eq!(split(r"sh my\ bot.sh", false).unwrap(), ["sh", "my bot.sh"]);
    }
}
