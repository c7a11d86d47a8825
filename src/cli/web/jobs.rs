//! Playtests and searches. Each streams JSON lines: its progress, then its result or its error.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use mapkey::game::Rules;
use mapkey::playtest::{FairSearch, Playtest, PlaytestError, Progress, Report};
use mapkey::shuffle::Shuffler;
use mapkey::{Colour, edit};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;

use super::refusal::{Refused, Reply};
use super::{Body, Lanes, boards, free_lane, parsed};
use crate::cli::args::fresh_seed;

const MOST_GAMES: usize = 200_000;
const LONGEST_JOB: Duration = Duration::from_secs(300);
const MILLISECONDS_BETWEEN_REPORTS: usize = 100;

type Watcher<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Games {
    text: String,
    players: usize,
    games: usize,
}

pub async fn playtest(State(lanes): State<Lanes>, body: Body) -> Reply<Response> {
    let request: Games = parsed(&body?)?;
    if !(1..=MOST_GAMES).contains(&request.games) {
        return Err(Refused::because(format!("a playtest here has 1 to {MOST_GAMES} games")));
    }
    stream(lanes, move |watcher| {
        let board = boards::read(&request.text)?.board()?;
        let playtest =
            Playtest::new(&board, Rules::for_players(request.players)).games(request.games);
        let report = playtest.watch(watcher).run(fresh_seed()).map_err(failed)?;
        match report.warning() {
            Some(cause) if report.finished == 0 => {
                Err(Refused::because(format!("the board is unplayable: {cause}")))
            }
            _ => Ok(shares(&report, report.summary())),
        }
    })
    .await
}

pub async fn fair(State(lanes): State<Lanes>, body: Body) -> Reply<Response> {
    let request: boards::Shuffle = parsed(&body?)?;
    stream(lanes, move |watcher| {
        let (document, (seed, word)) = (boards::read(&request.text)?, request.seed());
        // Scoring each of hundreds of entrants would take minutes that nobody could cancel.
        let mut options = request.options.clone();
        options.optimize = false;
        let shuffler = Shuffler::new(document.template()?, &options)?;
        let rules = request.players.map_or_else(Rules::default, Rules::for_players);
        let fair = FairSearch::new(&shuffler, rules).watch(watcher).run(seed).map_err(failed)?;
        Ok(json!({
            "text": edit::replace(&document, &fair.board), "key": fair.board, "seed": word,
            "warnings": boards::dropped(&shuffler), "report": shares(&fair.report, fair.to_string()),
        }))
    })
    .await
}

fn failed(error: PlaytestError) -> Refused {
    match error {
        PlaytestError::Cancelled => {
            Refused::because("it took over five minutes; the command line has no such limit")
        }
        other => Refused::because(other),
    }
}

fn shares(report: &Report, summary: String) -> Value {
    let seats = report.seats.iter().enumerate().map(|(seat, won)| {
        json!({"colour": Colour::of_seat(seat), "share": won.share, "low": won.low, "high": won.high})
    });
    json!({
        "seats": seats.collect::<Vec<_>>(), "finished": report.finished, "mean_turns": report.mean_turns,
        "summary": summary, "warning": report.warning(),
    })
}

/// The job ends when nobody reads its stream any more.
async fn stream(
    lanes: Lanes,
    job: impl FnOnce(Watcher<'_>) -> Reply<Value> + Send + 'static,
) -> Reply<Response> {
    let lane = free_lane(lanes).await?;
    let (sender, receiver) = mpsc::channel::<Result<String, Infallible>>(4);
    tokio::task::spawn_blocking(move || {
        let (began, reports) = (Instant::now(), AtomicUsize::new(0));
        let watcher = |progress: Progress| {
            let due = began.elapsed().as_millis() as usize / MILLISECONDS_BETWEEN_REPORTS;
            if reports.fetch_max(due, Ordering::Relaxed) < due {
                let line =
                    json!({"progress": {"games": progress.games, "planned": progress.planned}});
                let _ = sender.try_send(Ok(format!("{line}\n")));
            }
            if sender.is_closed() || began.elapsed() > LONGEST_JOB {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let line = job(&watcher).map_or_else(
            |refused| json!({"error": refused.message}),
            |result| json!({"result": result}),
        );
        drop(lane);
        let _ = sender.blocking_send(Ok(format!("{line}\n")));
    });
    let lines = axum::body::Body::from_stream(ReceiverStream::new(receiver));
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], lines).into_response())
}
