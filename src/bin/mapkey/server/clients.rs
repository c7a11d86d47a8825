//! Telling clients apart, and holding each to its share.
//!
//! The limits of an address spare this machine's own programs, which all have the same one, but
//! only where no proxy may be among them. Those of a seat spare nobody.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::bounds::{Bounds, Rate};

const FORWARDED_FOR: &str = "x-forwarded-for";

pub struct Clients {
    is_behind_proxy: bool,
    connections: Arc<Places>,
    jobs: Arc<Places>,
    sockets: Arc<Semaphore>,
    calls: DefaultKeyedRateLimiter<IpAddr>,
    work: DefaultKeyedRateLimiter<IpAddr>,
    boards: DefaultKeyedRateLimiter<IpAddr>,
    /// By a hash of whoever it is.
    asks: DefaultKeyedRateLimiter<u64>,
    chat: DefaultKeyedRateLimiter<u64>,
    hasher: RandomState,
}

/// Who sent a request.
#[derive(Clone)]
pub struct Client {
    all: Arc<Clients>,
    /// `None` on this machine.
    address: Option<IpAddr>,
    _socket: Option<Arc<(OwnedSemaphorePermit, Place)>>,
}

/// How many of something each address has at once.
struct Places {
    most: usize,
    taken: Mutex<HashMap<IpAddr, usize>>,
}

/// One of an address's connections or jobs, which is given back when it is dropped.
pub struct Place(Arc<Places>, Option<IpAddr>);

fn limiter<K: Clone + Eq + std::hash::Hash>(rate: Rate) -> DefaultKeyedRateLimiter<K> {
    let quota = Quota::with_period(rate.every).unwrap_or(Quota::per_second(NonZeroU32::MAX));
    RateLimiter::keyed(quota.allow_burst(NonZeroU32::new(rate.burst).unwrap_or(NonZeroU32::MIN)))
}

/// One household has a whole /64 of IPv6 addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Only the last of the list is the proxy's own word. Some proxies add the port, or brackets.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all(FORWARDED_FOR).iter().next_back()?.as_bytes();
    let last = std::str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    let with_port = last.parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| last.trim_matches(['[', ']']).parse()).ok()
}

impl Places {
    fn new(most: usize) -> Arc<Self> {
        Arc::new(Self { most, taken: Mutex::default() })
    }

    fn take(self: &Arc<Self>, address: Option<IpAddr>) -> Option<Place> {
        if let Some(address) = address {
            let mut taken = self.taken.lock().unwrap_or_else(PoisonError::into_inner);
            let count = taken.entry(address).or_default();
            *count = Some(*count + 1).filter(|&count| count <= self.most)?;
        }
        Some(Place(self.clone(), address))
    }
}

impl Clients {
    pub fn new(is_behind_proxy: bool, bounds: Bounds) -> Arc<Self> {
        Arc::new(Self {
            is_behind_proxy,
            connections: Places::new(bounds.connections_of_an_address),
            jobs: Places::new(bounds.jobs_of_an_address),
            sockets: Arc::new(Semaphore::new(bounds.sockets)),
            calls: limiter(bounds.calls_of_an_address),
            work: limiter(bounds.work_of_an_address),
            boards: limiter(bounds.boards_of_an_address),
            asks: limiter(bounds.calls_of_a_seat),
            chat: limiter(bounds.chat_of_a_seat),
            hasher: RandomState::new(),
        })
    }

    fn is_proxy(&self, peer: IpAddr) -> bool {
        self.is_behind_proxy
            && match peer.to_canonical() {
                IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
                IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
            }
    }

    /// `None` if the peer has all the connections that it may.
    pub fn connect(self: &Arc<Self>, peer: IpAddr) -> Option<Place> {
        let is_spared = peer.to_canonical().is_loopback() || self.is_proxy(peer);
        self.connections.take((!is_spared).then(|| household(peer)))
    }

    /// Those whom a proxy doesn't name share the limits of its own address.
    pub fn identify(self: &Arc<Self>, peer: IpAddr, headers: &HeaderMap) -> Client {
        let may_be_passed_on = self.is_behind_proxy || headers.contains_key(FORWARDED_FOR);
        let is_spared = peer.to_canonical().is_loopback() && !may_be_passed_on;
        let address = forwarded(headers).filter(|_| self.is_proxy(peer)).unwrap_or(peer);
        Client {
            all: self.clone(),
            address: (!is_spared).then(|| household(address)),
            _socket: None,
        }
    }

    /// Forgets those who have been quiet, from now on.
    pub async fn keep(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            [&self.calls, &self.work, &self.boards]
                .into_iter()
                .for_each(RateLimiter::retain_recent);
            [&self.asks, &self.chat].into_iter().for_each(RateLimiter::retain_recent);
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let Some(address) = self.1 else { return };
        let mut taken = self.0.taken.lock().unwrap_or_else(PoisonError::into_inner);
        let others = taken.remove(&address).filter(|&count| count > 1);
        taken.extend(others.map(|count| (address, count - 1)));
    }
}

impl Client {
    pub fn may_call(&self) -> bool {
        self.address.is_none_or(|address| self.all.calls.check_key(&address).is_ok())
    }

    pub fn may_work(&self) -> bool {
        self.address.is_none_or(|address| self.all.work.check_key(&address).is_ok())
    }

    /// `None` if the client has all the jobs that it may.
    pub fn begin_job(&self) -> Option<Place> {
        self.all.jobs.take(self.address)
    }

    pub fn may_make_board(&self) -> bool {
        self.address.is_none_or(|address| self.all.boards.check_key(&address).is_ok())
    }

    /// At one table, those of an address who have no seat share the allowance of one.
    pub fn may_ask(&self, table: &str, key: Option<&str>) -> bool {
        let asker = self.all.hasher.hash_one((table, key.ok_or(self.address)));
        self.all.asks.check_key(&asker).is_ok()
    }

    pub fn may_chat(&self, key: &str) -> bool {
        self.all.chat.check_key(&self.all.hasher.hash_one(key)).is_ok()
    }

    /// The client with a place for a WebSocket, which outlives the connection's own.
    pub fn with_socket(self) -> Option<Self> {
        let permit = self.all.sockets.clone().try_acquire_owned().ok()?;
        let place = self.all.connections.take(self.address)?;
        Some(Self { _socket: Some(Arc::new((permit, place))), ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRIEND: [u8; 4] = [192, 0, 2, 1];
    const HOME: [u8; 4] = [127, 0, 0, 1];

    fn address(is_behind_proxy: bool, peer: [u8; 4], forwarded: &str) -> Option<String> {
        let mut headers = HeaderMap::new();
        if !forwarded.is_empty() {
            headers.insert(
                FORWARDED_FOR,
                axum::http::HeaderValue::from_bytes(forwarded.as_bytes()).unwrap(),
            );
        }
        let client =
            Clients::new(is_behind_proxy, Bounds::default()).identify(peer.into(), &headers);
        client.address.map(|address| address.to_string())
    }

    #[test]
    fn only_our_own_proxy_may_name_a_client() {
        assert_eq!(address(false, HOME, "198.51.100.7").unwrap(), "127.0.0.1");
        assert_eq!(address(true, FRIEND, "127.0.0.1").unwrap(), "192.0.2.1");
        assert_eq!(address(true, HOME, "127.0.0.1, 198.51.100.7").unwrap(), "198.51.100.7");
        assert_eq!(address(true, HOME, "2001:db8:1:2:3::4").unwrap(), "2001:db8:1:2::");
    }

    #[test]
    fn a_forwarded_address_may_have_a_port_or_brackets() {
        assert_eq!(address(true, HOME, "198.51.100.7:5000").unwrap(), "198.51.100.7");
        for written in ["[2001:db8::4]:5000", "[2001:db8::4]", "caf\u{e9}, 2001:db8::4"] {
            assert_eq!(address(true, HOME, written).unwrap(), "2001:db8::");
        }
    }

    #[test]
    fn nobody_is_spared_behind_a_proxy() {
        assert_eq!(address(false, HOME, ""), None);
        for written in ["", "unknown", "127.0.0.1"] {
            assert_eq!(address(true, HOME, written).unwrap(), "127.0.0.1");
        }
    }

    #[test]
    fn an_address_has_its_share_of_connections_and_gets_them_back() {
        let clients =
            Clients::new(false, Bounds { connections_of_an_address: 2, ..Bounds::default() });
        let mut places = vec![clients.connect(FRIEND.into()), clients.connect(FRIEND.into())];
        assert!(places.iter().all(Option::is_some) && clients.connect(FRIEND.into()).is_none());
        assert!(clients.connect([192, 0, 2, 2].into()).is_some());
        places.pop();
        assert!(clients.connect(FRIEND.into()).is_some());
    }
}
