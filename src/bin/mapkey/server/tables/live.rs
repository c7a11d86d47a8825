//! A table in memory. Its room changes only by entries that are on the disk.

use mapkey::app::room::{Entry, Room, RoomView, Time};
use mapkey::game::Seat;
use serde::Serialize;
use tokio::sync::{Mutex, OwnedSemaphorePermit, watch};

use super::database::{Addition, Lease};
use super::refusal::Denied;
use super::retention::Retention;
use super::secrets::TableId;
use super::store::Store;
use super::time::{MINUTE, now};

/// How long timers run and a table stays listed, once nobody is there.
pub const IDLE_TIMEOUT: Time = 10 * MINUTE;

pub struct Live {
    pub id: TableId,
    pub state: Mutex<State>,
    /// It is notified of every change. A listener who is slow misses some, and has nothing queued.
    pub changes: watch::Sender<()>,
    _room: OwnedSemaphorePermit,
}

pub struct State {
    pub room: Room,
    pub last_asked: Time,
    /// Why a move of a bot's or of the timer's could not be stored.
    pub trouble: Option<String>,
    last_entry: Time,
    lease: Option<Lease>,
    retention: Retention,
    is_deleted: bool,
}

/// A table's reply to one seat.
#[derive(Serialize)]
pub struct TableReply<'a> {
    id: &'a str,
    #[serde(flatten)]
    pub view: RoomView,
    #[serde(skip_serializing_if = "Option::is_none")]
    trouble: Option<String>,
}

/// In whole minutes, so that most moves leave it as it is.
fn lease(has_started: bool, is_awake: bool, now: Time) -> Lease {
    let now = now.next_multiple_of(MINUTE);
    Lease { has_started, changed: now, awake_until: is_awake.then_some(now + IDLE_TIMEOUT) }
}

/// Whether a table has a timer or a listing to keep up.
pub fn is_awake(room: &Room, now: Time) -> bool {
    room.is_ticking() || room.listing(now).is_some()
}

fn addition(
    id: TableId,
    first_number: usize,
    time: Time,
    entries: &[Entry],
) -> Result<Addition, Denied> {
    let entries = entries.iter().map(serde_json::to_string).collect::<Result<_, _>>();
    let entries = entries.map_err(Denied::failed)?;
    Ok(Addition { id: id.to_string(), first_number, time, entries, lease: None })
}

impl State {
    /// A page that stays open keeps a table in memory, even after its log is deleted.
    pub fn is_gone(&self, now: Time) -> bool {
        self.is_deleted || self.last_entry < self.retention.cutoff(self.room.has_started(), now)
    }
}

impl Live {
    pub fn new(
        id: TableId,
        room: Room,
        last_entry: Time,
        retention: Retention,
        permit: OwnedSemaphorePermit,
    ) -> Self {
        let state = Mutex::new(State {
            room,
            last_asked: now(),
            trouble: None,
            last_entry,
            lease: None,
            retention,
            is_deleted: false,
        });
        Self { id, state, changes: watch::Sender::new(()), _room: permit }
    }

    /// Stores the entries that a new table's room was made of.
    pub async fn create(&self, store: &Store, entries: &[Entry]) -> Result<(), Denied> {
        let now = now();
        let state = self.state.lock().await;
        let lease = Some(lease(state.room.has_started(), is_awake(&state.room, now), now));
        drop(state);
        Ok(store.add(Addition { lease, ..addition(self.id, 0, now, entries)? }).await?)
    }

    /// Stores the entries, then applies them, then tells everyone. It must not be dropped half-way.
    pub async fn commit(
        &self,
        state: &mut State,
        store: &Store,
        entries: Vec<Entry>,
    ) -> Result<(), Denied> {
        if entries.is_empty() {
            return Ok(());
        }
        let (room, now) = (&state.room, now());
        if state.is_gone(now) {
            return Err(Denied::no_table());
        }
        // A start or new settings may wake a table, and the room knows of them only afterwards.
        let is_start = matches!(entries[..], [Entry::Started { .. }]);
        let is_awake = !room.has_started() || room.is_ticking();
        let lease = Some(lease(room.has_started() || is_start, is_awake, now));
        let addition = addition(self.id, room.entry_count(), now, &entries)?;
        store.add(Addition { lease: lease.filter(|_| lease != state.lease), ..addition }).await?;
        (state.last_entry, state.lease, state.trouble) = (now, lease, None);
        let applied = entries.into_iter().try_for_each(|entry| state.room.apply(entry, now));
        self.notify();
        applied.map_err(Denied::failed)
    }

    /// Deletes the table from the disk, and tells everyone. It must not be dropped half-way.
    pub async fn delete(&self, state: &mut State, store: &Store) -> Result<(), Denied> {
        let id = self.id.to_string();
        store.query(|database| database.delete(&[id], now())).await?;
        state.is_deleted = true;
        self.notify();
        // If this fails it is logged, and the next sweep tries again.
        let _ = store.query(|database| database.erase(now())).await;
        Ok(())
    }

    pub fn notify(&self) {
        self.changes.send_replace(());
    }

    pub fn report(&self, state: &State, seat: Option<Seat>, since: usize) -> TableReply<'_> {
        let view = state.room.view(seat, since, now());
        TableReply { id: self.id.as_str(), view, trouble: state.trouble.clone() }
    }
}
