use std::ffi::OsString;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;

use mapkey::game::RuleSet;
use mapkey::{builder, formats};

use crate::cli::args::{fresh_seed, players};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::input::{BOARD_HELP, Origin, template_or_usual};
use crate::cli::output::{self, Out};
use crate::cli::signals;
use crate::server::{self, Bounds, PublicUrl, Site, Store, StoreError};

const USUAL_PORT: u16 = 8619;
const EXAMPLES: &str = "\
Examples:
  mapkey serve
  mapkey serve my.mapkey
  mapkey serve --host 0.0.0.0      Host games for friends on your network
  mapkey serve --public-url https://games.example.org/ --no-open";

/// Build boards and play on them in the browser, with friends or bots
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    #[arg(help = BOARD_HELP)]
    board: Option<OsString>,
    /// How many play; without BOARD, start from the usual one for them [default: as the map says, or 4]
    #[arg(long, value_name = "N", value_parser = players())]
    players: Option<usize>,
    /// The port to listen on; 0 takes any free one [default: 8619, or any if that is busy]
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
        let listener = self.listen()?;
        let store = self.store()?;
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
                std::net::Ipv6Addr::LOCALHOST.into()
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

    /// Trouble with a folder that nobody asked for leaves the builder working.
    fn store(&self) -> Outcome<Store> {
        let folder = self.data.clone().or_else(|| Some(dirs::data_local_dir()?.join("mapkey")));
        let (store, trouble) = match &folder {
            Some(file) if file.exists() && !file.is_dir() => {
                (Store::start(None).0, Some(StoreError::Other("it is a file".into())))
            }
            _ => Store::start(folder.clone()),
        };
        let Some((trouble, folder)) = trouble.zip(folder) else { return Ok(store) };
        let message = format!("no games can be hosted from {}: {trouble}", folder.display());
        if self.data.is_some() {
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

    fn listen(&self) -> Outcome<TcpListener> {
        let (host, port) = (self.host.trim_matches(['[', ']']), self.port.unwrap_or(USUAL_PORT));
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::AddrInUse;
        let listener = TcpListener::bind((host, port)).or_else(|error| {
            if is_busy(&error) && self.port.is_none() {
                TcpListener::bind((host, 0))
            } else {
                Err(error)
            }
        });
        listener.map_err(|error| {
            Failure::Usage(if is_busy(&error) {
                format!("port {port} is busy; choose another with --port, or leave --port out")
            } else {
                format!("can't listen on {host}, port {port}: {error}")
            })
        })
    }
}

/// The server's address as other machines have it. On every interface, a home network's is the
/// likeliest.
fn on_the_network(mut address: SocketAddr) -> Option<String> {
    if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
        let usable = interfaces.filter(|it| !it.is_loopback() && !it.is_link_local());
        let served = usable.map(|it| it.ip()).filter(|ip| ip.is_ipv4() || address.is_ipv6());
        address.set_ip(served.min_by_key(|ip| match ip {
            IpAddr::V4(ip) => [192, 10].iter().position(|&it| it == ip.octets()[0]).unwrap_or(2),
            IpAddr::V6(_) => 3,
        })?);
    }
    (!address.ip().is_loopback()).then(|| format!("http://{address}/"))
}
