//! The tables that are in memory. Any other is read from the disk when somebody asks for it.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mapkey::app::room::{Entry, Listing, Room, Time};
use serde::Serialize;
use tokio::sync::Semaphore;

use super::driver::{Workers, drive};
use super::error::StoreError;
use super::live::Live;
use super::refusal::Denied;
use super::secrets::TableId;
use super::store::Store;
use super::time::now;
use crate::server::bounds::Bounds;
use crate::server::lanes::Lanes;

const MOST_LISTED: usize = 100;
const MOST_WOKEN: usize = 2_000;
/// A larger board counts as several tables.
const TILES_OF_A_TABLE: usize = 100;

pub struct Registry {
    tables: Mutex<HashMap<TableId, Arc<Live>>>,
    listings: Mutex<HashMap<TableId, Listed>>,
    /// A table is read under one of these, so that it is never in memory twice.
    load_locks: [tokio::sync::Mutex<()>; 16],
    room: Arc<Semaphore>,
    stored_bytes: u64,
    workers: Workers,
    /// For reading logs. Nothing that a client can make slow runs in them.
    readers: Lanes,
}

#[derive(Clone, Serialize)]
pub struct Listed {
    id: String,
    #[serde(flatten)]
    listing: Listing,
    #[serde(skip)]
    since: Time,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Registry {
    pub fn new(store: Store, bounds: Bounds) -> Arc<Self> {
        let lanes = || Lanes::new(bounds.lanes);
        Arc::new(Self {
            tables: Mutex::default(),
            listings: Mutex::default(),
            load_locks: Default::default(),
            room: Arc::new(Semaphore::new(bounds.tables)),
            stored_bytes: bounds.stored_bytes,
            workers: Workers { store, quick_bots: lanes(), deep_bots: lanes() },
            readers: lanes(),
        })
    }

    pub fn store(&self) -> &Store {
        &self.workers.store
    }

    /// The open tables, the newest first.
    pub fn listings(&self) -> Vec<Listed> {
        let listings = locked(&self.listings);
        let mut all = Vec::from_iter(listings.values());
        all.sort_unstable_by_key(|listed| std::cmp::Reverse(listed.since));
        all.into_iter().take(MOST_LISTED).cloned().collect()
    }

    /// Stores a new table, unless the room that is left is needed for the games that have begun.
    pub async fn create(self: &Arc<Self>, id: TableId, entries: Vec<Entry>) -> Result<(), Denied> {
        let most = self.stored_bytes;
        let check = self.store().query(move |database| {
            if database.bytes()? < most { Ok(()) } else { Err(StoreError::NoRoom) }
        });
        check.await?;
        let log = Vec::from_iter(entries.iter().map(|entry| (now(), entry.clone())));
        let live = self.load(id, || Ok(log)).await?;
        live.create(self.store(), &entries).await?;
        self.list(&live).await;
        self.insert(live);
        Ok(())
    }

    pub async fn table(self: &Arc<Self>, id: TableId) -> Result<Arc<Live>, Denied> {
        let in_memory = || locked(&self.tables).get(&id).cloned();
        if let Some(live) = in_memory() {
            return Ok(live);
        }
        let lock = locked(&self.tables).hasher().hash_one(id) as usize % self.load_locks.len();
        let _lock = self.load_locks[lock].lock().await;
        if let Some(live) = in_memory() {
            return Ok(live);
        }
        let retention = self.store().retention;
        let log = self.store().query(move |it| it.log(id.as_str(), retention, now())).await?;
        if log.is_empty() {
            return Err(Denied::no_table());
        }
        let read = |(time, json): (Time, String)| Ok((time, serde_json::from_str(&json)?));
        let live = self.load(id, move || log.into_iter().map(read).collect()).await?;
        Ok(self.insert(live))
    }

    /// Whether there is a table with this id.
    pub async fn has(self: &Arc<Self>, id: &str) -> Result<bool, Denied> {
        let Some(id) = TableId::parse(id) else { return Ok(false) };
        match self.table(id).await {
            Ok(live) => Ok(!live.state.lock().await.is_gone(now())),
            Err(denied) if denied.is_no_table() => Ok(false),
            Err(denied) => Err(denied),
        }
    }

    async fn load(
        &self,
        id: TableId,
        log: impl FnOnce() -> serde_json::Result<Vec<(Time, Entry)>> + Send + 'static,
    ) -> Result<Live, Denied> {
        // The cause may quote an entry, secrets and all.
        let read = || {
            let log = log().ok()?;
            Some((log.last()?.0, Room::of(log, now()).ok()?))
        };
        let room = self.readers.run(read).await.flatten();
        let (last_entry, room) = room.ok_or_else(|| {
            self.store().report(format!("the log of table {id} is damaged; restore a backup"));
            Denied::damaged()
        })?;
        let share = room.size().div_ceil(TILES_OF_A_TABLE) as u32;
        let permit = self.room.clone().try_acquire_many_owned(share);
        let full =
            |_| Denied::busy("the server has as many tables as it can hold; try again later");
        Ok(Live::new(id, room, last_entry, self.store().retention, permit.map_err(full)?))
    }

    fn insert(self: &Arc<Self>, live: Live) -> Arc<Live> {
        let (registry, live) = (self.clone(), Arc::new(live));
        locked(&self.tables).insert(live.id, live.clone());
        let driven = live.clone();
        tokio::spawn(async move {
            loop {
                registry.list(&driven).await;
                if drive(&driven, &registry.workers).await && registry.evict(&driven) {
                    break;
                }
            }
        });
        live
    }

    async fn list(&self, live: &Live) {
        let state = live.state.lock().await;
        let listing = state.room.listing(now()).filter(|_| !state.is_gone(now()));
        drop(state);
        let mut listings = locked(&self.listings);
        let since = listings.remove(&live.id).map_or_else(now, |listed| listed.since);
        let listed = |listing| (live.id, Listed { id: live.id.to_string(), listing, since });
        listings.extend(listing.map(listed));
    }

    /// Takes a table out of memory, unless somebody holds it besides the registry and its driver.
    fn evict(&self, live: &Arc<Live>) -> bool {
        let mut tables = locked(&self.tables);
        let is_free = Arc::strong_count(live) == 2;
        if is_free {
            tables.remove(&live.id);
            locked(&self.listings).remove(&live.id);
        }
        is_free
    }

    /// Takes up the tables that were in use when the server stopped, and from then on deletes those
    /// that expire.
    pub async fn keep(self: Arc<Self>) {
        const BETWEEN_SWEEPS: Duration = Duration::from_secs(600);
        /// Few, since moves wait meanwhile.
        const SWEPT_AT_ONCE: usize = 8;
        let awake = self.store().query(|database| database.awake(now(), MOST_WOKEN)).await;
        for id in awake.iter().flatten().filter_map(|id| TableId::parse(id)) {
            let _ = self.table(id).await;
        }
        let retention = self.store().retention;
        loop {
            let swept = self.store().query(move |database| {
                let ids = database.expired(retention, now(), SWEPT_AT_ONCE)?;
                database.delete(&ids, now()).map(|()| ids.len())
            });
            if swept.await.unwrap_or(0) == 0 {
                let _ = self.store().query(|database| database.erase(now())).await;
                tokio::time::sleep(BETWEEN_SWEEPS).await;
            }
        }
    }
}
