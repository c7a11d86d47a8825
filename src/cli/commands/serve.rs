use std::ffi::OsString;
use std::io::{self, Write};
use std::net::TcpListener;

use mapkey::game::RuleSet;
use mapkey::{builder, formats};

use crate::cli::args::{fresh_seed, players};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::input::{BOARD_HELP, Origin, template_or_usual};
use crate::cli::output::{self, Out};
use crate::server::{self, Bounds, Site};

const USUAL_PORT: u16 = 8619;
const EXAMPLES: &str = "\
Examples:
  mapkey serve
  mapkey serve my.mapkey
  mapkey serve --port 9000 --no-open";

/// Build, shuffle and playtest a board in the browser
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
    /// The address to listen on. Whoever can reach it can use the builder
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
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
        let mut address = listener.local_addr().map_err(Failure::usage)?;
        if !address.ip().is_loopback() {
            output::warn(format_args!(
                "listening on {address}: whoever can reach it can use the builder"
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
        output::status("The board builder is at that address. Ctrl-C stops it.");
        if !self.no_open && open::that_detached(&url).is_err() {
            output::status("No browser could be started, so open it yourself.");
        }
        server::serve(listener, Site { host: self.host, start, fresh_seed }, Bounds::default())
            .map_err(|error| Failure::Usage(format!("the server stopped: {error}")))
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
