//! The artwork, as groups that a picture defines once and uses many times.
//!
//! Colours are attributes rather than styles, so that a picture can stand in a page with a
//! strict content security policy. Ids name their theme, so that two themes can share a page.

use std::fmt::Write;

use super::geometry::hex_outline;
use super::picture::Picture;
use super::sea_art;
use super::theme::{Palette, TerrainColours};
use crate::map::board::{Resource, Terrain};

/// A tile's face, a little inside its hex so that sand shows between the tiles.
const FACE: &str = "M0-56 48.5-28V28L0 56-48.5 28V-28Z";
/// How far below a tile's centre its token lies.
pub(super) const TOKEN_DROP: i64 = 19;

pub(super) fn definitions(picture: &Picture<'_>) -> String {
    let (board, theme) = (picture.board, picture.theme);
    let mut art =
        Art { svg: String::with_capacity(12_000), id: theme.name(), palette: theme.palette() };
    art.sea();
    for &resource in Resource::ALL {
        art.icon(resource);
    }
    for &terrain in &Terrain::ALL[..=Terrain::Sea as usize] {
        art.tile(terrain);
    }
    for pips in 0..=5 {
        art.token(pips);
    }
    art.piers();
    art.robber();
    if board.slot_list().iter().any(|slot| slot.terrain() == Some(Terrain::Gold)) {
        art.tile(Terrain::Gold);
    }
    if board.has_fog() {
        art.define("fog", &sea_art::fog(art.palette));
    }
    if picture.is_at_sea {
        art.define("lane", &sea_art::lane(art.palette));
    }
    art.svg
}

/// Two geese, face to face, `reach` to either side. Few pictures have them, so they are not
/// among the definitions.
pub(super) fn geese(palette: &Palette, [x, y]: [i64; 2], reach: i64) -> String {
    const BODY: &str = "M-18-2q8 3 14 1q12-4 16 5q1 9-12 9q-13 0-18-15z";
    const NECK: &str = "M4 2q2-5 0-11q-3-7-1-11q3-5 8-2l8 4-1 1.5-9 .5q-1 2 1 7q3 7 2 13z";
    const LEGS: &str = "M-3 12v7h4M3 12v7h4";
    let shadow = palette.shadow;
    // A pale rim goes under all, so that they show on dark terrain too.
    let goose = format!(
        r##"<ellipse cy="19" rx="14" ry="3.5" fill-opacity="{shadow}"/><path d="{BODY}{NECK}{LEGS}" fill="none" stroke="#f3efe6" stroke-width="4.4"/><g stroke="#2c2d35" stroke-width="1.2"><path d="{LEGS}" fill="none" stroke-width="1.8"/><path d="{BODY}" fill="#e6dccb"/><path d="M-14 1q7 2 11 0q7-1 8 3q-1 5-8 5q-7 0-11-8z" fill="#85705a"/><path d="{NECK}" fill="#2c2d35"/></g><path d="M5.5-20.5q2.5 0 3.5 4l-3.5 1.5q-1.5-3 0-5.5z" fill="#fff"/>"##
    );
    format!(
        r#"<g transform="translate({x} {y})" stroke-linejoin="round" stroke-linecap="round"><g transform="translate({reach})scale(-.9 .9)">{goose}</g><g transform="translate(-{reach})scale(.9)">{goose}</g></g>"#
    ) + "\n"
}

/// Ingots, coins and glints. The ground is dark, so that it is not taken for wheat or desert.
fn gold(palette: &Palette) -> String {
    const GLINT: &str = "q1 6 6 7q-5 1-6 7q-1-6-6-7q5-1 6-7z";
    let TerrainColours { main, shade, line, .. } = palette.of(Terrain::Gold);
    let gleam = palette.of(Terrain::Fields).main;
    let ingot = |[x, y]: [i32; 2]| {
        format!(
            r#"<path d="M{x} {y}m-15 0 4-11h22l4 11z" fill="{shade}"/><path d="M{x} {y}m-11-11 3-5h16l3 5z" fill="{gleam}"/><path d="M{x} {y}m-15 0 4-11h17l-5 11z" stroke="none"/><path d="M{x} {y}m-15 0 4-11h22l4 11z" fill="none"/>"#
        )
    };
    let coin = |[x, y]: [i32; 2]| {
        format!(
            r#"<path d="M{x} {y}m-8 0v3a8 3.5 0 0 0 16 0v-3" fill="{shade}"/><ellipse cx="{x}" cy="{y}" rx="8" ry="3.5"/>"#
        )
    };
    let ingots = [[-16, -7], [16, -7], [0, -22]].map(ingot).concat();
    let coins = [[-35, 20], [-36, 16], [-35, 12], [35, 8], [36, 4]].map(coin).concat();
    format!(
        r#"<g fill="{main}" stroke="{line}" stroke-width="1.1" stroke-linejoin="round">{ingots}{coins}<path d="M-27-35{GLINT}M37-27{GLINT}" fill="{gleam}" stroke-width=".8"/></g>"#
    )
}

struct Art {
    svg: String,
    id: &'static str,
    palette: &'static Palette,
}

impl Art {
    fn define(&mut self, name: impl std::fmt::Display, body: &str) {
        let _ = writeln!(self.svg, r#"<g id="{}-{name}">{body}</g>"#, self.id);
    }

    fn sea(&mut self) {
        let (id, Palette { sea: [middle, rim], wave, .. }) = (self.id, self.palette);
        let _ = writeln!(
            self.svg,
            r#"<radialGradient id="{id}-deep" r=".72"><stop offset=".35" stop-color="{middle}"/><stop offset="1" stop-color="{rim}"/></radialGradient>"#
        );
        let outline = hex_outline();
        let grid =
            format!(r#"<path d="{outline}" fill="none" stroke="{wave}" stroke-opacity=".09"/>"#);
        self.define("harbour", &grid);
        self.define("sea", &format!(
            r#"{grid}<path d="M-22-9q5 5 10 0q5 5 10 0q5 5 10 0M0 9q5 5 10 0q5 5 10 0" fill="none" stroke="{wave}" stroke-opacity=".3" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>"#
        ));
    }

    /// A resource's sign, about 40 across, for its tiles and its ports.
    fn icon(&mut self, resource: Resource) {
        let TerrainColours { main, shade, line, .. } = self.palette.of(resource.terrain());
        let snow = self.palette.of(Terrain::Grassland).main;
        let shapes = match resource {
            Resource::Lumber => format!(
                r#"<path d="M-2.5 13h5v7h-5z" fill="{}"/><path d="M0-20 8-8H4.5L12 3H7L15 14H-15L-7 3H-12L-4.5-8H-8Z"/><path d="M0-20 8-8H4.5L12 3H7L15 14H0Z" fill="{shade}"/>"#,
                self.palette.wood[1]
            ),
            Resource::Brick => format!(
                r#"<path d="M-22 6h14v9h-14zM-7 6H7v9H-7zM8 6h14v9H8zM-14.5-4h14v9h-14zM.5-4h14v9H.5zM-7-14H7v9H-7z"/><path d="M-19.5 8.5h9M-4.5 8.5h9M10.5 8.5h9M-12-1.5h9M3-1.5h9M-4.5-11.5h9" stroke="{shade}"/>"#
            ),
            Resource::Sheep => format!(
                r#"<path d="M-9 7h3v10h-3zM5 7h3v10H5z" fill="{shade}"/><path d="M-14-5a6 6 0 0 1 8-6a7 7 0 0 1 11 0a6 6 0 0 1 8 7a6 6 0 0 1-2 11a7 7 0 0 1-10 3a7 7 0 0 1-11-2a7 7 0 0 1-4-13z"/><path d="M10-9q6-4 9 1l3 6q0 5-5 4q-7-3-7-8l-5 1q0-4 5-4z" fill="{shade}"/><circle cx="16.5" cy="-5.5" r="1" stroke="none"/>"#
            ),
            Resource::Wheat => {
                let ear = "M0 19V-10M0-10q-4-5 0-11q4 6 0 11M0-6q-6-1-5-8q5 2 5 8q6-1 5-8q-5 2-5 8M0 0q-6-1-5-8q5 2 5 8q6-1 5-8q-5 2-5 8";
                format!(
                    r#"<path d="{ear}" transform="rotate(-30 0 11)"/><path d="{ear}" transform="rotate(30 0 11)"/><path d="{ear}"/><path d="M-3.5 9h7v4h-7z" fill="{shade}"/>"#
                )
            }
            Resource::Ore => format!(
                r#"<path d="M-22 16 0-19 22 16Z"/><path d="M0-19 22 16H6L1 5 4-3Z" fill="{shade}"/><path d="M0-19 8-6.3 3.5-8 0-3-3.5-8-8-6.3Z" fill="{snow}"/>"#
            ),
        };
        self.define(resource, &format!(
            r#"<g fill="{main}" stroke="{line}" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round">{shapes}</g>"#
        ));
    }

    /// A terrain's tile. The sea's place goes to a template's hole.
    fn tile(&mut self, terrain: Terrain) {
        let TerrainColours { sky, far, near, main, shade, line } = self.palette.of(terrain);
        let icons = |places: &[(i32, i32, f32)]| -> String {
            let name = terrain.resource().map_or("", Resource::name);
            let place = |(x, y, scale): &(i32, i32, f32)| {
                format!(
                    r##"<use href="#{}-{name}" transform="translate({x} {y})scale({scale})"/>"##,
                    self.id
                )
            };
            places.iter().map(place).collect()
        };
        let strokes = |path: &str| {
            format!(
                r#"<path d="{path}" fill="none" stroke="{line}" stroke-opacity=".5" stroke-width="1.2" stroke-linecap="round"/>"#
            )
        };
        let scenery = match terrain {
            Terrain::Jungle => icons(&[
                (-23, -17, 0.74),
                (23, -17, 0.74),
                (0, -27, 1.02),
                (-35, 14, 0.58),
                (35, 14, 0.58),
            ]),
            Terrain::Clay => {
                strokes("M-42 8h13M-39 15h11M-42 22h12M29 8h13M28 15h11M30 22h12")
                    + &icons(&[(0, -24, 1.12)])
            }
            Terrain::Grassland => {
                strokes("M-37 20l-2-6M-35 20v-8M-33 20l2-6M-36-6l-1-5M-34-6l2-5M35-4l-1-5M37-4l2-5")
                    + &icons(&[(-2, -24, 1.1), (34, 17, 0.46)])
            }
            Terrain::Fields => {
                strokes("M-43 8l14-4M-43 16l15-4M-43 24l15-4M43 8l-14-4M43 16l-15-4M43 24l-15-4")
                    + &icons(&[(0, -26, 1.08)])
            }
            Terrain::Mountain => {
                strokes("M-41 22l4-7 5 2 2 5zM30 20l3-6 6 1 2 5z")
                    + &icons(&[(-24, -13, 0.74), (24, -12, 0.68), (0, -24, 1.16)])
            }
            Terrain::Desert => {
                strokes("M-40 18q7-4 14 0M26 14q7-4 14 0M-9 42q8-4 16 0")
                    + &format!(
                        r#"<g stroke="{line}" stroke-width="1.1" stroke-linejoin="round"><circle cx="17" cy="-28" r="8" fill="{shade}"/><path d="M-19-3V-15h-4q-5 0-5-5v-7a2.5 2.5 0 0 1 5 0v7h4V-35a3.5 3.5 0 0 1 7 0v10h4v-6a2.5 2.5 0 0 1 5 0v6q0 5-5 5h-4V-3z" fill="{main}"/></g>"#
                    )
            }
            Terrain::Gold => gold(self.palette),
            Terrain::Sea | Terrain::Fog | Terrain::Gap => String::new(),
        };
        let (outline, sand) = (hex_outline(), self.palette.sand);
        let dashes = if terrain == Terrain::Sea { r#" stroke-dasharray="5 4""# } else { "" };
        let body = format!(
            r#"<path d="{outline}" fill="{sand}" stroke="{sand}"/><path d="{FACE}" fill="{sky}"/><path d="M-48.5-8Q-24-20 0-12T48.5-14V28L0 56-48.5 28Z" fill="{far}"/><path d="M-48.5 14Q-24 2 4 12T48.5 8V28L0 56-48.5 28Z" fill="{near}"/>{scenery}<path d="{FACE}" fill="none" stroke="{line}" stroke-opacity=".7" stroke-width="1.3" stroke-linejoin="round"{dashes}/>"#
        );
        self.define(if terrain == Terrain::Sea { "hole" } else { terrain.name() }, &body);
    }

    /// A token without its number, which is text. Reds have a second ring as well as a colour.
    fn token(&mut self, pips: i32) {
        let Palette { token, token_rim, ink, red, shadow, .. } = self.palette;
        let mut body = format!(
            r#"<circle cy="2" r="22.5" fill-opacity="{shadow}"/><circle r="22" fill="{token}" stroke="{token_rim}"/>"#
        );
        let colour = if pips == 5 { red } else { ink };
        if pips == 5 {
            let _ =
                write!(body, r#"<circle r="21.5" fill="none" stroke="{red}" stroke-width="2"/>"#);
        }
        for pip in 0..pips {
            let x = f64::from(2 * pip + 1 - pips) * 2.5;
            let _ = write!(body, r#"<circle cx="{x}" cy="11.5" r="1.9" fill="{colour}"/>"#);
        }
        self.define(format_args!("token{pips}"), &body);
    }

    /// Piers from a port's sign to the two corners on its right.
    fn piers(&mut self) {
        let Palette { wood: [dark, light], token, token_rim, shadow, .. } = self.palette;
        let path = "M10-6 50-29M10 6 50 29";
        self.define("piers", &format!(
            r#"<g fill="none" stroke="{dark}"><path d="{path}" stroke-width="9"/><path d="{path}" stroke="{light}" stroke-width="6.5"/><path d="{path}" stroke-width="6.5" stroke-dasharray=".7 3.8"/><g fill="{light}" stroke-width="1.3"><circle cx="52" cy="-30" r="5.5"/><circle cx="52" cy="30" r="5.5"/></g></g>"#
        ));
        self.define("sign", &format!(
            r#"<circle cy="2" r="28" fill-opacity="{shadow}"/><circle r="27" fill="{token}" stroke="{token_rim}" stroke-width="2"/>"#
        ));
    }

    fn robber(&mut self) {
        let shadow = self.palette.shadow;
        self.define("robber", &format!(
            r##"<ellipse cy="19" rx="16" ry="4" fill-opacity="{shadow}"/><path d="M-13 19q-1-5 4-6q-6-12 3-20a9 9 0 1 1 12 0q9 8 3 20q5 1 4 6z" fill="#2c2d35" stroke="#f3efe6" stroke-width="1.4" stroke-linejoin="round"/><path d="M-5-15.5l3.5 1M5-15.5l-3.5 1" stroke="#f3efe6" stroke-width="2" stroke-linecap="round"/>"##
        ));
    }
}
