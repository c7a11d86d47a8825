//! What goes back to the page.

use std::fmt;

use serde::Serialize;
use serde_json::value::RawValue;

use super::refusal::{Refusal, RefusalKind};
use crate::play::playtest::Progress;

pub(super) const JSON: &str = "application/json";

/// The answer to a request: JSON, or a file to download.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Its media type, such as `application/json`.
    pub media_type: &'static str,
    /// Its bytes.
    pub body: Vec<u8>,
}

impl Reply {
    pub(super) fn json(value: impl Serialize) -> Result<Self, Refusal> {
        let body =
            serde_json::to_vec(&value).map_err(|error| RefusalKind::Failed.because(error))?;
        Ok(Self { media_type: JSON, body })
    }
}

/// What the page hears of a job. It displays as a line of JSON, without the line's end.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum JobLine {
    /// How far it has come.
    Progress(Progress),
    /// The last line.
    End(Result<Reply, Refusal>),
}

/// A line of a job. The last has its result, or is a refusal.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "{R}JobMessage"))]
#[serde(rename_all = "lowercase")]
pub(super) enum JobMessage<R> {
    Progress {
        games: usize,
        planned: usize,
    },
    Result(R),
    #[serde(untagged)]
    Refusal(Refusal),
}

impl fmt::Display for JobLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line: JobMessage<&RawValue> = match self {
            &Self::Progress(Progress { games, planned, .. }) => {
                JobMessage::Progress { games, planned }
            }
            Self::End(Err(refusal)) => JobMessage::Refusal(refusal.clone()),
            Self::End(Ok(reply)) => serde_json::from_slice(&reply.body).map_or_else(
                |_| JobMessage::Refusal(RefusalKind::Failed.because("a file is no job's result")),
                JobMessage::Result,
            ),
        };
        f.write_str(&serde_json::to_string(&line).map_err(|_| fmt::Error)?)
    }
}
