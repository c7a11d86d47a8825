//! Keeping other sites out, and the page to itself.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::Refused;
use super::site::PublicUrl;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// What the server is reached by.
pub struct Names {
    pub host: String,
    pub public_url: Option<PublicUrl>,
}

pub async fn guard(State(own): State<Arc<Names>>, request: Request, next: Next) -> Response {
    let mut response = match check(&own, request.headers()) {
        Ok(()) => next.run(request).await,
        Err(reason) => Refused::bad(StatusCode::FORBIDDEN, reason).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn check(own: &Names, headers: &HeaderMap) -> Result<(), &'static str> {
    let public = own.public_url.as_ref();
    let hosts: Vec<_> = headers.get_all(header::HOST).iter().map(HeaderValue::to_str).collect();
    let host = match hosts[..] {
        [Ok(host)]
            if is_ours(&own.host, host) || public.is_some_and(|url| is_ours(&url.host, host)) =>
        {
            host
        }
        _ => {
            return Err("this server doesn't answer to that Host; use the address that it printed");
        }
    };
    let origin = format!("http://{host}");
    let is_own = |given: &HeaderValue| {
        given == origin.as_str() || public.is_some_and(|url| given == url.origin.as_str())
    };
    let is_own_page = headers.get_all(header::ORIGIN).iter().all(is_own);
    if is_own_page { Ok(()) } else { Err("this server answers only its own page, not that Origin") }
}

/// A name that we don't know may be another site's, pointed at this machine. The port is left
/// free, for tunnels.
fn is_ours(own: &str, host: &str) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    let [own, name] = [own, authority.host()].map(|name| name.trim_matches(['[', ']']));
    let is_on_every_address = own.parse::<IpAddr>().is_ok_and(|own| own.is_unspecified());
    name.eq_ignore_ascii_case("localhost")
        || name.eq_ignore_ascii_case(own)
        || name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback() || is_on_every_address)
}

#[cfg(test)]
mod tests {
    use super::is_ours;

    #[test]
    fn only_our_own_names_are_ours() {
        for host in ["localhost:80", "127.0.0.1:8619", "[::1]:9", "LOCALHOST"] {
            assert!(is_ours("127.0.0.1", host), "{host}");
        }
        for host in ["example.test", "localhost.example.test", "192.0.2.1:80", "a@localhost", ""] {
            assert!(!is_ours("127.0.0.1", host), "{host}");
        }
    }

    #[test]
    fn a_wider_host_admits_addresses_but_no_foreign_names() {
        assert!(is_ours("0.0.0.0", "192.0.2.1:80") && is_ours("den.test", "den.test:80"));
        assert!(!is_ours("0.0.0.0", "example.test"));
    }
}
