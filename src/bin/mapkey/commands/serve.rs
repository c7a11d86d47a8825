use std::ffi::OsString;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, ToSocketAddrs, UdpSocket};
use std::path::PathBuf;

use mapkey::app::builder;
use mapkey::formats;
use mapkey::game::RuleSet;

use crate::args::{fresh_seed, players};
use crate::failure::{Failure, Outcome};
use crate::input::{BOARD_HELP, Origin, template_or_usual};
use crate::output::{self, Out};
use crate::server::{self, Bounds, PublicUrl, Retention, Site, Store, StoreError};
use crate::signals;

const USUAL_PORT: u16 = 8619;
const EXAMPLES: &str = "\
Examples:
  mapkey serve
  mapkey serve my.mapkey
  mapkey serve --host 0.0.0.0      Host games for friends on your network
  mapkey serve --public-url https://games.example.org/ --keep 30 --no-open";

/// Build boards and play on them in the browser, with friends or bots
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    #[arg(help = BOARD_HELP)]
    board: Option<OsString>,
    /// How many play; without BOARD, start from the usual one for them [default: as the map says, or 4]
    #[arg(long, value_name = "N", value_parser = players())]
    players: Option<usize>,
    /// The port to listen on; 0 takes any free one [default: 8619; for this machine alone, any if that is busy]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The address to listen on. Whoever can reach it can use the builder and host games
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
    /// The address of a proxy that serves it to others, with TLS
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The folder that keeps the games [default: mapkey in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Delete a game so many days after its last move, as a public server may want [default: never]
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..=36_500))]
    keep: Option<u32>,
    /// Don't open the browser
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub fn run(self, out: &mut Out) -> Outcome {
        let text = self.first_text()?;
        let stated = formats::read(&text).template().map(|map| RuleSet::from(map.settings()));
        let players = self.players.unwrap_or(stated.unwrap_or_default().players());
        let start = builder::start(&text, players).map_err(Failure::usage)?;
        let is_for_others = self.is_for_others();
        let listener = self.listen(is_for_others)?;
        let store = self.store(is_for_others)?;
        let mut address = listener.local_addr().map_err(Failure::usage)?;
        let public = self.public_url.as_ref().map(|public| public.url.clone());
        let for_friends = public.or_else(|| on_the_network(address));
        if !address.ip().is_loopback() {
            output::warn(format_args!(
                "listening on {address}: whoever can reach it can use the builder and host games"
            ));
        }
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() {
                [127, 0, 0, 1].into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            });
        }
        let url = format!("http://{address}/");
        writeln!(out, "{url}")?;
        out.flush()?;
        output::status(format_args!(
            "The board builder is at that address, and games are at {url}play/. Ctrl-C stops it."
        ));
        if let Some(url) = &for_friends {
            output::status(format_args!("Friends join at {url}play/"));
        } else if is_for_others {
            output::status(
                "This machine has no default route. For a link that friends can open, give --host its address on their network.",
            );
        }
        if !self.no_open && open::that_detached(&url).is_err() {
            output::status("No browser could be started, so open it yourself.");
        }
        let Self { host, public_url, .. } = self;
        let site = Site { host, public_url, address: for_friends, start, fresh_seed };
        signals::outlive_file_limits();
        server::serve(listener, site, store, Bounds::of_this_machine())
            .map_err(|error| Failure::Usage(format!("the server stopped: {error}")))
    }

    fn host(&self) -> &str {
        self.host.trim_matches(['[', ']'])
    }

    /// Then links, a proxy or a firewall depend on its port, and it is there to host games.
    fn is_for_others(&self) -> bool {
        let mut addresses = (self.host(), 0).to_socket_addrs().into_iter().flatten();
        self.public_url.is_some() || addresses.any(|address| !address.ip().is_loopback())
    }

    /// Trouble with a folder that nobody asked for leaves the builder working.
    fn store(&self, is_for_others: bool) -> Outcome<Store> {
        let start =
            |folder| Store::start(folder, Retention { days: self.keep }, |it| output::error(it));
        let folder = self.data.clone().or_else(|| Some(dirs::data_local_dir()?.join("mapkey")));
        let (store, trouble) = match &folder {
            Some(file) if file.exists() && !file.is_dir() => {
                (start(None).0, Some(StoreError::Other("it is a file".into())))
            }
            _ => start(folder.clone()),
        };
        let Some((trouble, folder)) = trouble.zip(folder) else { return Ok(store) };
        let message = format!("no games can be hosted from {}: {trouble}", folder.display());
        if self.data.is_some() || is_for_others {
            return Err(Failure::Usage(message));
        }
        output::warn(message);
        Ok(store)
    }

    /// A key with errors is welcome: the page is a good place to mend it.
    fn first_text(&self) -> Outcome<String> {
        match &self.board {
            Some(board) => Origin::of(board)?.with(|source| match source.text {
                Ok(text) if !text.trim().is_empty() => Ok(text.to_string()),
                _ => source.read().map(|_| String::new()),
            }),
            None => {
                let usual =
                    template_or_usual(None, self.players.unwrap_or(RuleSet::default().players()))?;
                Ok(format!("{}\n", mapkey::shuffle::filled(&usual, Default::default())?))
            }
        }
    }

    fn listen(&self, is_for_others: bool) -> Outcome<TcpListener> {
        let (host, port) = (self.host(), self.port.unwrap_or(USUAL_PORT));
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::AddrInUse;
        let listener = TcpListener::bind((host, port)).or_else(|error| {
            if is_busy(&error) && self.port.is_none() && !is_for_others {
                TcpListener::bind((host, 0))
            } else {
                Err(error)
            }
        });
        listener.map_err(|error| {
            Failure::Usage(if is_busy(&error) {
                format!("port {port} is busy; stop what uses it, or choose another with --port")
            } else {
                format!("can't listen on {host}, port {port}: {error}")
            })
        })
    }
}

/// The server's address as other machines have it. On every interface, that is the default route's.
fn on_the_network(mut address: SocketAddr) -> Option<String> {
    // Reserved for documentation, so only a default route leads to them.
    const FAR_V4: IpAddr = IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1));
    const FAR_V6: IpAddr = IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1));
    if address.ip().is_unspecified() {
        let by_v6 = || address.is_ipv6().then(|| source_for(Ipv6Addr::UNSPECIFIED.into(), FAR_V6));
        let source = source_for(Ipv4Addr::UNSPECIFIED.into(), FAR_V4).or_else(|| by_v6()?);
        address.set_ip(source?);
    }
    (!address.ip().is_loopback()).then(|| format!("http://{address}/"))
}

/// Connecting a UDP socket only looks the route up, and sends nothing.
fn source_for(any: IpAddr, destination: IpAddr) -> Option<IpAddr> {
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((destination, USUAL_PORT)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
