//! A running program that is spoken to in lines. Nothing that it does can make us wait for ever.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::family::Family;
use crate::lines;
use crate::output;

const LONGEST_ANSWER: u64 = 1 << 16;
const LONGEST_REMARK: usize = 2_000;
/// How long a program gets to finish what it is writing, once its input has ended.
const GRACE: Duration = Duration::from_secs(1);

struct Message {
    line: String,
    wants_answer: bool,
}

pub struct Process {
    family: Family,
    /// Taken away to end the program's input.
    messages: Option<Sender<Message>>,
    /// It closes when the program does.
    answers: Receiver<Vec<u8>>,
    /// It closes when all of the program's standard error has been passed on.
    remarks: Receiver<()>,
}

impl Process {
    pub fn start(words: &[String]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut family = Family::start(&mut command)?;
        let child = &mut family.head;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, output), errors) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let ((messages, inbox), (outbox, answers), (done, remarks)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel::<()>());
        let process = Self { family, messages: Some(messages), answers, remarks };
        // Pipes have no time-outs, so threads wait on them for us.
        thread::Builder::new().spawn(move || converse(input, output, &inbox, &outbox))?;
        thread::Builder::new().spawn(move || (pass_on(errors), done))?;
        Ok(process)
    }

    pub fn tell(&self, line: String) {
        self.send(Message { line, wants_answer: false });
    }

    /// The answer, or why there is none. After a failure the process is of no more use.
    pub fn ask(&mut self, line: String, timeout: Duration) -> Result<String, String> {
        self.send(Message { line, wants_answer: true });
        match self.answers.recv_timeout(timeout) {
            Ok(answer) if answer.len() as u64 >= LONGEST_ANSWER => {
                Err("its answer is over 64 KiB long".into())
            }
            Ok(answer) => Ok(String::from_utf8_lossy(&answer).into_owned()),
            Err(silence) => {
                let has_stalled = silence == RecvTimeoutError::Timeout;
                Err(match self.family.end(if has_stalled { Duration::ZERO } else { GRACE }) {
                    Some(status) => format!("it ended, with {status}"),
                    None if has_stalled => format!(
                        "it gave no answer in {} s. It must read each line and flush each answer; \
                         --bot-timeout gives it longer",
                        timeout.as_secs_f64()
                    ),
                    None => "it closed its input or its output".into(),
                })
            }
        }
    }

    fn send(&self, message: Message) {
        // If the thread has gone, `ask` finds the answers closed.
        let _ = self.messages.as_ref().map(|messages| messages.send(message));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.messages = None;
        self.family.end(GRACE);
        let _ = self.remarks.recv_timeout(GRACE / 4);
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    inbox: &Receiver<Message>,
    outbox: &Sender<Vec<u8>>,
) -> Option<()> {
    let mut output = BufReader::new(output);
    for Message { mut line, wants_answer } in inbox {
        line.push('\n');
        input.write_all(line.as_bytes()).ok()?;
        if wants_answer {
            let mut answer = Vec::new();
            (&mut output)
                .take(LONGEST_ANSWER)
                .read_until(b'\n', &mut answer)
                .ok()
                .filter(|&read| read > 0)?;
            outbox.send(answer).ok()?;
        }
    }
    // Its last words must not meet a closed pipe.
    drop(input);
    io::copy(&mut output.take(LONGEST_ANSWER), &mut io::sink()).ok().map(drop)
}

/// Marked as the bot's, and harmless on a terminal.
fn pass_on(errors: ChildStderr) {
    let mut lines = lines::of_json(BufReader::new(errors), LONGEST_REMARK);
    while let Ok(Some(line)) = lines.next_line() {
        output::status(format_args!("bot: {}", String::from_utf8_lossy(line).trim_end()));
    }
}
