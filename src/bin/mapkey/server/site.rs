//! What the command tells its server.

use std::str::FromStr;

use axum::http::Uri;
use mapkey::Seed;
use mapkey::app::builder::Reply;

pub struct Site {
    /// The name or address that it listens on.
    pub host: String,
    /// Where a proxy serves it.
    pub public_url: Option<PublicUrl>,
    /// Where friends find it, if they can.
    pub address: Option<String>,
    /// What the builder opens with.
    pub start: Reply,
    pub fresh_seed: fn() -> Seed,
}

#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// With a slash at its end.
    pub url: String,
    /// As a browser sends it.
    pub origin: String,
    pub host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let wanted = "give an address such as https://games.example.org/";
        let uri: Uri = text.parse().map_err(|_| wanted)?;
        let (scheme, host) = uri.scheme_str().zip(uri.host()).ok_or(wanted)?;
        let usual_port = match scheme {
            _ if uri.query().is_some() || text.contains(['@', '#']) => return Err(wanted),
            "http" => 80,
            "https" => 443,
            _ => return Err(wanted),
        };
        let host = host.to_ascii_lowercase();
        let port = uri.port_u16().filter(|&port| port != usual_port).map(|port| format!(":{port}"));
        let origin = format!("{scheme}://{host}{}", port.unwrap_or_default());
        Ok(Self { url: format!("{origin}{}/", uri.path().trim_end_matches('/')), origin, host })
    }
}
