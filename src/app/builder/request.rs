//! A request, from its bytes to its reply.

use serde::de::DeserializeOwned;

use super::advising::AdviseRequest;
use super::completing::{CompleteRequest, WantRequest};
use super::editing::{EditRequest, FixRequest, NewRequest};
use super::entering::WordsRequest;
use super::export::{ExportRequest, LinkRequest};
use super::games::{self, PlaytestRequest};
use super::improving::ImproveRequest;
use super::opening::{self, PasteRequest};
use super::packing::PackRequest;
use super::ranking::ResultsRequest;
use super::refusal::{Refusal, RefusalKind};
use super::reply::Reply;
use super::reviewing::ReviewRequest;
use super::roster;
use super::route::Route;
use super::sea::SettingsRequest;
use super::shuffling::ShuffleRequest;
use super::view::ViewRequest;
use crate::base::limits::MAX_BYTES;
use crate::base::rng::Seed;
use crate::play::playtest::{Job, Queue};

/// A well-formed request.
#[derive(Debug)]
pub struct Request(Body);

#[derive(Debug)]
enum Body {
    View(ViewRequest),
    Edit(EditRequest),
    New(NewRequest),
    Import(Vec<u8>),
    Open(Vec<u8>),
    Paste(PasteRequest),
    Shuffle(ShuffleRequest),
    Export(ExportRequest),
    Link(LinkRequest),
    Playtest(PlaytestRequest),
    Fair(ShuffleRequest),
    Advise(AdviseRequest),
    Improve(ImproveRequest),
    Fix(FixRequest),
    Words(WordsRequest),
    Names(Vec<u8>),
    Pack(PackRequest),
    Results(ResultsRequest),
    Settings(SettingsRequest),
    Complete(CompleteRequest),
    Want(WantRequest),
    Review(ReviewRequest),
}

impl Request {
    /// Reads a request, and does none of its work.
    pub fn parse(route: Route, body: &[u8]) -> Result<Self, Refusal> {
        if body.len() > MAX_BYTES {
            return Err(RefusalKind::TooLarge.because("the request is over the limit of 4 MiB"));
        }
        Ok(Self(match route {
            Route::View => Body::View(json(body)?),
            Route::Edit => Body::Edit(json(body)?),
            Route::New => Body::New(json(body)?),
            Route::Import => Body::Import(body.to_vec()),
            Route::Open => Body::Open(body.to_vec()),
            Route::Paste => Body::Paste(json(body)?),
            Route::Shuffle => Body::Shuffle(json(body)?),
            Route::Export => Body::Export(json(body)?),
            Route::Link => Body::Link(json(body)?),
            Route::Playtest => Body::Playtest(json::<PlaytestRequest>(body)?.checked()?),
            Route::Fair => Body::Fair(json(body)?),
            Route::Advise => Body::Advise(json(body)?),
            Route::Improve => Body::Improve(json(body)?),
            Route::Fix => Body::Fix(json(body)?),
            Route::Words => Body::Words(json(body)?),
            Route::Names => Body::Names(body.to_vec()),
            Route::Pack => Body::Pack(json(body)?),
            Route::Results => Body::Results(json(body)?),
            Route::Complete => Body::Complete(json(body)?),
            Route::Review => Body::Review(json(body)?),
            Route::Want => Body::Want(json(body)?),
            Route::Settings => Body::Settings(json(body)?),
        }))
    }

    /// The work of answering. `fresh` is the seed of a request that names none.
    pub fn job(self, fresh: Seed) -> Job<'static, Result<Reply, Refusal>> {
        Job::new(async move |queue| self.answer(fresh, &queue).await)
    }

    async fn answer(&self, fresh: Seed, queue: &Queue<'_>) -> Result<Reply, Refusal> {
        match &self.0 {
            Body::View(request) => Reply::json(request.answer()?),
            Body::Edit(request) => Reply::json(request.answer()?),
            Body::New(request) => Reply::json(request.answer(fresh)?),
            Body::Import(file) => Reply::json(opening::import(file)?),
            Body::Open(file) => Reply::json(opening::open(file)?),
            Body::Paste(request) => Reply::json(request.answer()),
            Body::Shuffle(request) => Reply::json(request.answer(fresh, queue).await?),
            Body::Export(request) => request.answer(),
            Body::Link(request) => Reply::json(request.answer()?),
            Body::Playtest(request) => Reply::json(request.answer(fresh, queue).await?),
            Body::Fair(request) => Reply::json(games::find_fair(request, fresh, queue).await?),
            Body::Advise(request) => Reply::json(request.answer()?),
            Body::Complete(request) => Reply::json(request.answer()),
            Body::Want(request) => Reply::json(request.answer()),
            Body::Review(request) => Reply::json(request.answer(queue).await?),
            Body::Results(request) => Reply::json(request.answer()?),
            Body::Fix(request) => Reply::json(request.answer()),
            Body::Settings(request) => Reply::json(request.answer()?),
            Body::Words(request) => Reply::json(request.answer()?),
            Body::Names(file) => Reply::json(roster::read(file)?),
            Body::Pack(request) => Reply::json(request.answer(fresh, queue).await?),
            Body::Improve(request) => Reply::json(request.answer(fresh, queue).await?),
        }
    }
}

fn json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body)
        .map_err(|error| RefusalKind::BadRequest.because(format_args!("bad request: {error}")))
}
