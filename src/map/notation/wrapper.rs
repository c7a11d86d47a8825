//! Finding the key in what people paste: quotes, fences, code, JSON and URLs.

use std::ops::Range;

use super::comment::is_comment;
use super::excerpt::Excerpt;
use super::lexer::{self, FIELDS, is_space};
use super::link;
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::text::is_line_end;

/// Deep enough for a URL in quotes in a fence, and so a bound on hostile nesting.
const DEEPEST: usize = 6;
const QUOTES: [(char, char); 6] =
    [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’'), ('<', '>')];

type Unwrapped<T> = Result<T, Box<Diagnostic>>;

/// The ways to read the key in `text`, likeliest first. Only a URL has more than one.
pub(super) fn readings(text: &str) -> Unwrapped<Vec<Excerpt<'_>>> {
    let marks_a_wrapper =
        |byte: u8| matches!(byte, b'"' | b'\'' | b'`' | b'\\' | b'=' | b':' | b'~' | 0xE2);
    let whole = Excerpt::whole(text);
    if !text.bytes().fold(false, |found, byte| found | marks_a_wrapper(byte)) {
        return Ok(vec![whole]);
    }
    let inner = peel(whole)?;
    match url_value(&inner)? {
        Some((value, is_config)) => url_readings(&value, is_config),
        None => Ok(vec![inner.with_line_breaks()]),
    }
}

/// Those of the one share link in `text`, whatever words stand round it.
pub(super) fn readings_of_a_link(text: &str) -> Unwrapped<Vec<Excerpt<'_>>> {
    let mut readings = Vec::new();
    for link in link::among_words(text)? {
        if let Some((value, is_config)) = url_value(&Excerpt::whole(text).slice(link))? {
            readings.extend(url_readings(&value, is_config)?);
        }
    }
    Ok(readings)
}

/// Whether `text` is one URL and nothing else.
fn is_url(text: &str) -> bool {
    let text = text.trim_matches(is_space);
    let address = text.split(is_space).next().unwrap_or("");
    let has_scheme = ["http://", "https://"].iter().any(|scheme| {
        address.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    });
    // A link in a comment that touches its row is not the board.
    let code = lexer::rest_of_line(address);
    let last = code.rsplit(['.', '+', '-']).next().unwrap_or(code);
    let is_row = lexer::strict_tile(last).is_ok_and(|(rest, _)| rest.is_empty());
    let link = if is_row { code } else { address };
    let has_field = FIELDS.iter().any(|field| link.contains(field));
    let is_wrapped =
        QUOTES.iter().any(|&(open, _)| text.starts_with(open)) || text.starts_with('[');
    (has_scheme || has_field && !is_comment(address) && !is_wrapped) && !text.contains(is_line_end)
}

/// `text` without the comments and the blank lines above and below it.
fn between_comments(text: &str) -> &str {
    let is_code = |line: &&str| !is_comment(line) && !line.chars().all(is_space);
    let mut lines = text.split(is_line_end).filter(is_code).map(|line| Span::of(line, text));
    let Some(first) = lines.next() else { return "" };
    text[first.start()..lines.next_back().unwrap_or(first).end()].trim_matches(is_space)
}

/// A URL that stands among comments, after a mail's quote mark, or in a Markdown link.
fn set_off_url<'a>(excerpt: &Excerpt<'a>) -> Option<Excerpt<'a>> {
    let line = between_comments(&excerpt.text).trim_start_matches(['>', ' ']);
    let link = line.strip_prefix('[').and_then(|link| link.rsplit_once("](")?.1.strip_suffix(')'));
    let url = link.unwrap_or(line);
    is_url(url).then(|| excerpt.slice(Span::of(url, &excerpt.text).range()))
}

fn peel(mut excerpt: Excerpt<'_>) -> Unwrapped<Excerpt<'_>> {
    for _ in 0..DEEPEST {
        if is_url(&excerpt.text) {
            break;
        }
        excerpt = if let Some(inside) = fenced(&excerpt)? {
            excerpt.slice(inside)
        } else if let Some(url) = set_off_url(&excerpt) {
            url
        } else if let Some(string) = assigned(&excerpt)?.or_else(|| quoted(&excerpt)) {
            string
        } else if let Some(key) = after_apostrophe(&excerpt.text) {
            excerpt.slice(key)
        } else {
            break;
        };
    }
    Ok(excerpt)
}

/// A key after the mark that keeps a spreadsheet from taking its first setting for a formula.
fn after_apostrophe(text: &str) -> Option<Range<usize>> {
    let key = text.trim_start_matches(is_space).strip_prefix(['\'', '‘', '’'])?;
    key.starts_with('@').then(|| Span::of(key, text).range())
}

fn refusal(excerpt: &Excerpt<'_>, at: Range<usize>, message: &str, help: &str) -> Box<Diagnostic> {
    let span = excerpt.source_span(Span::new(at.start, at.end));
    Box::new(Diagnostic::error("bad-wrapper", span, message).with_help(help))
}

/// The inside of the one Markdown fence.
fn fenced(excerpt: &Excerpt<'_>) -> Unwrapped<Option<Range<usize>>> {
    let text: &str = &excerpt.text;
    let opening = |from: usize| {
        let mut lines = text[from..].split(is_line_end).map(|line| line.trim_matches(is_space));
        let line = lines.find(|line| line.starts_with("```") || line.starts_with("~~~"))?;
        let mark = line.chars().next()?;
        let info = line.trim_start_matches(mark);
        let fence = Span::of(&line[..line.len() - info.len()], text);
        let names_a_language =
            info.len() > 1 && info.trim().chars().all(|c| c.is_ascii_alphabetic());
        Some((fence, if names_a_language { Span::of(line, text).end() } else { fence.end() }))
    };
    let Some((fence, start)) = opening(0) else { return Ok(None) };
    let Some(length) = text[start..].find(&text[fence.range()]) else {
        let message = "this fence is never closed";
        return Err(refusal(excerpt, fence.range(), message, "the key may have been cut short"));
    };
    if let Some((second, _)) = opening(start + length + fence.range().len()) {
        let message = "there is more than one fenced block";
        return Err(refusal(excerpt, second.range(), message, "give one key at a time"));
    }
    let inside = &text[start..start + length];
    let body = inside.strip_prefix("\r\n").or(inside.strip_prefix('\n')).unwrap_or(inside);
    Ok(Some(Span::of(body, text).range()))
}

/// The string that is given to the one name ending in `mapkey`, in code or in JSON.
fn assigned<'a>(excerpt: &Excerpt<'a>) -> Unwrapped<Option<Excerpt<'a>>> {
    let text: &str = &excerpt.text;
    let lower = text.to_ascii_lowercase();
    let is_json = text.trim_start_matches(is_space).starts_with('{');
    let mut found: Option<(Range<usize>, char)> = None;
    for line in lower.split(is_line_end).filter(|line| !is_comment(line)) {
        let code = if is_json { line } else { lexer::rest_of_line(line) };
        for (_, name) in code.match_indices("mapkey") {
            let name = Span::of(name, &lower);
            let is_in_the_key = found.as_ref().is_some_and(|(key, _)| name.start() < key.end);
            let after = text[name.end()..].trim_start_matches(['"', '\'']).trim_start();
            let Some(value) = after.strip_prefix([':', '=']).map(str::trim_start) else { continue };
            let Some(quote) =
                value.chars().next().filter(|c| "\"'`".contains(*c) && !is_in_the_key)
            else {
                continue;
            };
            if found.is_some() {
                let message = "there is more than one mapkey here";
                return Err(refusal(excerpt, name.range(), message, "give one key at a time"));
            }
            found = Some((string_literal(excerpt, Span::of(value, text).start(), quote)?, quote));
        }
    }
    Ok(found.map(|(inside, quote)| string(excerpt, inside, quote)))
}

/// The inside of the string whose opening quote is at `start`.
fn string_literal(excerpt: &Excerpt<'_>, start: usize, quote: char) -> Unwrapped<Range<usize>> {
    let rest = &excerpt.text[start..];
    let triple = quote.to_string().repeat(3);
    let quotes = if rest.starts_with(&triple) { triple.as_str() } else { &rest[..1] };
    let inside = &rest[quotes.len()..];
    let mut is_escaped = false;
    let closing = inside.char_indices().find(|&(at, character)| {
        let closes = !is_escaped && inside[at..].starts_with(quotes);
        is_escaped = !is_escaped && character == '\\';
        closes
    });
    let Some((length, _)) = closing else {
        let message = "this quote is never closed";
        return Err(refusal(excerpt, start..start + 1, message, "the key may have been cut short"));
    };
    let (first, end) = (start + quotes.len(), start + quotes.len() + length);
    if inside[length + quotes.len()..].trim_start().starts_with(['+', '"', '\'', '`']) {
        let message = "the key goes on in another string";
        return Err(refusal(excerpt, end..end + 1, message, "join the strings into one"));
    }
    Ok(first..end)
}

/// The inside of the quotes around the whole text.
fn quoted<'a>(excerpt: &Excerpt<'a>) -> Option<Excerpt<'a>> {
    let whole = excerpt.text.trim_matches(is_space);
    let text = if is_comment(whole) { between_comments(whole) } else { whole };
    let text = text.trim_end_matches([';', ',']);
    QUOTES.iter().find_map(|&(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        let is_markup = open == '<' && !is_url(inside);
        (!is_markup).then(|| string(excerpt, Span::of(inside, &excerpt.text).range(), open))
    })
}

/// A string that may hold line breaks is taken as it is; the others hold escapes instead.
fn string<'a>(excerpt: &Excerpt<'a>, inside: Range<usize>, quote: char) -> Excerpt<'a> {
    let inside = excerpt.slice(inside);
    let spans_lines = inside.text.contains(is_line_end) && !inside.text.contains("\\\n");
    if matches!(quote, '"' | '\'') && !spans_lines { inside.unescaped() } else { inside }
}

/// The still-encoded value of a URL's `mapkey` or `config` field, and whether it is the latter.
fn url_value<'a>(excerpt: &Excerpt<'a>) -> Unwrapped<Option<(Excerpt<'a>, bool)>> {
    if !is_url(&excerpt.text) {
        return Ok(None);
    }
    let url = excerpt.text.trim_matches(is_space);
    let query = url.find(['?', '#']).map_or("", |at| &url[at + 1..]);
    let field = |name: &str| query.split(['&', '#']).find_map(|field| field.strip_prefix(name));
    let key = field("mapkey=").map(|value| (value, false));
    match key.or_else(|| field("config=").map(|value| (value, true))) {
        Some((value, is_config)) => {
            Ok(Some((excerpt.slice(Span::of(value, &excerpt.text).range()), is_config)))
        }
        None => {
            let help = "a share URL has `mapkey=` or `config=` in it; mapkey never opens a URL";
            Err(refusal(
                excerpt,
                Span::of(url, &excerpt.text).range(),
                "this URL holds no key",
                help,
            ))
        }
    }
}

fn url_readings<'a>(value: &Excerpt<'a>, is_config: bool) -> Unwrapped<Vec<Excerpt<'a>>> {
    let mut readings = Vec::new();
    for (outer_plus, inner_plus) in [(' ', ' '), (' ', '+'), ('+', '+')] {
        let mut decoded = value.percent_decoded(outer_plus);
        // The game's server decodes `config` twice, so links to it are encoded once or twice.
        if is_config && decoded.text.starts_with('%') {
            decoded = decoded.percent_decoded(inner_plus);
        } else if outer_plus != inner_plus {
            continue;
        }
        readings.extend(if is_config {
            assigned(&decoded)?
        } else {
            Some(decoded.with_line_breaks())
        });
    }
    if readings.is_empty() {
        let help = "the game was made with its default board, which is `base`";
        return Err(refusal(value, 0..value.text.len(), "this game's config has no mapkey", help));
    }
    Ok(readings)
}
