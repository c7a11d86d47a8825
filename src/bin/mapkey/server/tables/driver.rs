//! The task that keeps one table going: its bots, its timer, and its leaving memory.

use std::sync::Arc;
use std::time::Duration;

use mapkey::app::room::{Due, Time};
use tokio::time::{sleep, timeout};

use super::live::{IDLE_TIMEOUT, Live, is_awake};
use super::refusal::Denied;
use super::store::Store;
use super::time::{MINUTE, now};
use crate::server::lanes::Lanes;

/// How soon a move that could not be stored is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// What all the tables' drivers share.
pub struct Workers {
    pub store: Store,
    /// Apart, so that no other bot waits for an expert.
    pub quick_bots: Lanes,
    pub deep_bots: Lanes,
}

/// Does what is due, or waits for something to be. Says whether nobody needs the table any more.
pub async fn drive(live: &Arc<Live>, workers: &Workers) -> bool {
    let mut changes = live.changes.subscribe();
    let (mut state, began) = (live.state.lock().await, now());
    if state.is_gone(began) {
        drop(state);
        sleep(RETRY).await;
        return true;
    }
    let entries = match state.room.due(began) {
        Due::Entries(entries) => Ok(entries),
        Due::BotTask(task) => {
            drop(state);
            let lanes = if task.is_deep() { &workers.deep_bots } else { &workers.quick_bots };
            let chosen = lanes.run(|| task.run()).await;
            state = live.state.lock().await;
            let entries = chosen.map(|chosen| state.room.accept_bot_move(chosen));
            entries.ok_or_else(|| Denied::failed("a bot failed to move"))
        }
        Due::Wait(until) => {
            drop(state);
            let until = until.filter(|&until| until < began + MINUTE);
            let length = Duration::from_millis(until.map_or(MINUTE, |until| until - began));
            if timeout(length, changes.changed()).await.is_err() && until.is_some() {
                live.notify();
            }
            return is_deserted(live, now()).await;
        }
    };
    let committed = match entries {
        Ok(entries) => live.commit(&mut state, &workers.store, entries).await,
        Err(denied) => Err(denied),
    };
    let Err(denied) = committed else { return false };
    state.trouble = Some(denied.error);
    drop(state);
    live.notify();
    sleep(RETRY).await;
    is_deserted(live, now()).await
}

async fn is_deserted(live: &Live, now: Time) -> bool {
    let state = live.state.lock().await;
    let idle = now.saturating_sub(state.last_asked);
    idle >= IDLE_TIMEOUT || idle >= 2 * MINUTE && !is_awake(&state.room, now)
}
