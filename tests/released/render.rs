use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::str::FromStr;

use mapkey::render::{
    Bar, Chart, Heat, Mark, Pages, Picture, Piece, RenderError, Theme, centre_of, hex_outline,
};
use mapkey::{Colour, CornerId, EdgeId, Hex, Template, UnknownName};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn free_items() {
    let _: fn(Hex) -> [i64; 2] = centre_of;
    const fn call_hex_outline() -> &'static str {
        hex_outline()
    }
}

fn bar_type() {
    implements!(Bar, [AutoTraits, Clone, Debug, PartialEq]);
    fn new(label: impl Into<String>, share: f64, interval: [f64; 2]) -> Bar {
        Bar::new(label, share, interval)
    }
}

fn chart_type() {
    implements!(Chart, [AutoTraits, Clone, Debug, PartialEq]);
    fn new(title: impl Into<String>, bars: Vec<Bar>) -> Chart {
        Chart::new(title, bars)
    }
}

fn heat_type() {
    implements!(Heat, [AutoTraits, Clone, Debug, PartialEq]);
    fn new(corner: CornerId, level: f64, label: impl ToString) -> Heat {
        Heat::new(corner, level, label)
    }
}

fn mark_type() {
    implements!(Mark, [AutoTraits, Clone, Debug, PartialEq, Eq]);
    fn new(hex: Hex, label: impl ToString) -> Mark {
        Mark::new(hex, label)
    }
}

fn pages_type<W: io::Write>() {
    implements!(Pages<Vec<u8>>, [AutoTraits, Debug]);
    let _: fn(W, &str) -> io::Result<Pages<W>> = Pages::new;
    let _: fn(&mut Pages<W>, &Picture<'_>, &str) -> io::Result<()> = Pages::add;
    let _: fn(Pages<W>) -> io::Result<W> = Pages::finish;
}

fn picture_type<'a>() {
    implements!(Picture<'a>, [AutoTraits, Clone, Debug]);
    let _: fn(&'a Template) -> Picture<'a> = Picture::new;
    let _: fn(Picture<'a>, Theme) -> Picture<'a> = Picture::theme;
    let _: fn(Picture<'a>, Option<Hex>) -> Picture<'a> = Picture::robber;
    let _: fn(Picture<'a>, Chart) -> Picture<'a> = Picture::chart;
    let _: fn(&Picture<'a>) -> String = Picture::svg;
    let _: fn(&Picture<'a>, bool) -> Result<String, RenderError> = Picture::text;
    fn title<'a>(this: Picture<'a>, title: impl Into<String>) -> Picture<'a> {
        Picture::title(this, title)
    }
    fn corner_ids<'a>(this: Picture<'a>, ids: impl IntoIterator<Item = CornerId>) -> Picture<'a> {
        Picture::corner_ids(this, ids)
    }
    fn edge_ids<'a>(this: Picture<'a>, ids: impl IntoIterator<Item = EdgeId>) -> Picture<'a> {
        Picture::edge_ids(this, ids)
    }
    fn heat<'a>(this: Picture<'a>, heat: impl IntoIterator<Item = Heat>) -> Picture<'a> {
        Picture::heat(this, heat)
    }
    fn marks<'a>(this: Picture<'a>, marks: impl IntoIterator<Item = Mark>) -> Picture<'a> {
        Picture::marks(this, marks)
    }
    fn pieces<'a>(
        this: Picture<'a>,
        pieces: impl IntoIterator<Item = (Piece, Colour)>,
    ) -> Picture<'a> {
        Picture::pieces(this, pieces)
    }
    fn notes<'a>(this: Picture<'a>, notes: impl IntoIterator<Item = String>) -> Picture<'a> {
        Picture::notes(this, notes)
    }
    #[cfg(feature = "png")]
    let _: fn(&Picture<'a>, u32) -> Result<Vec<u8>, RenderError> = Picture::png;
}

fn piece_type() {
    implements!(Piece, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq]);
    let _: fn(EdgeId) -> Piece = Piece::Road;
    let _: fn(CornerId) -> Piece = Piece::Settlement;
    let _: fn(CornerId) -> Piece = Piece::City;
}

fn render_error_type() {
    implements!(RenderError, [AutoTraits, Clone, Debug, PartialEq, Eq, Error, Display]);
}

fn theme_type() {
    implements!(Theme, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Theme, [Color, Dark, Print]);
    const _: &[Theme] = Theme::ALL;
    const fn name(this: Theme) -> &'static str {
        Theme::name(this)
    }
}
