//! The review of a game, for the table's page.

use serde::{Deserialize, Serialize};

use super::refusal::{Refusal, RefusalKind};
use crate::play::game::{Record, Seat};
use crate::play::playtest::Queue;
use crate::play::review::{Review, ReviewError, Reviewer};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ReviewRequest {
    /// The text of a save.
    record: String,
    /// Whose moves to look at, if not everyone's.
    seat: Option<Seat>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Reviewed {
    #[serde(flatten)]
    review: Review,
    /// As SVG.
    graph: String,
    /// One for each mistake.
    headings: Vec<String>,
    /// With its headings first.
    luck_table: Vec<[String; 6]>,
    caveat: &'static str,
    flawless: &'static str,
    about_luck: &'static str,
}

impl ReviewRequest {
    pub async fn answer(&self, queue: &Queue<'_>) -> Result<Reviewed, Refusal> {
        let record = Record::from_json(&self.record)
            .map_err(|error| RefusalKind::BadRequest.because(error))?;
        let reviewer = self.seat.into_iter().fold(Reviewer::new(&record), Reviewer::seat);
        // The command's seed, so that both give the same.
        let review = reviewer.review(0.into(), queue).await.map_err(|error| match error {
            ReviewError::Stopped(stop) => stop.into(),
            ReviewError::TooLong(_) => RefusalKind::OverLimit.because(error),
            _ => RefusalKind::BadRequest.because(error),
        })?;
        Ok(Reviewed {
            graph: review.graph(),
            headings: review.mistakes.iter().map(|mistake| review.heading(mistake)).collect(),
            luck_table: review.luck_table(),
            caveat: Review::CAVEAT,
            flawless: Review::FLAWLESS,
            about_luck: Review::ABOUT_LUCK,
            review,
        })
    }
}
