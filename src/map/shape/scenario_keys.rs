//! The scenarios as templates, but for their rule set and their players: for three, for four, and for
//! five or six. Ports that a box leaves out are the base game's nine, or the extension's eleven.

/// From four players on, the main island is the base game's or the extension's.
pub(super) const NEW_SHORES: [&str; 3] = [
    "@points(14) @start(home) @bonus(2) @robber_on_twelve @frame
    @box(JJJCCGGGGFFFMM,2,3,4,5,5,6,6,8,8,9,10,10,11,11,*3,*3,*3,L2,B2,S2,W2,O2;b:CCGFMMAA,3,4,4,5,8,9,10,12)
    S.S.S.S.S
    -S.?:b.?:b.S.S.S
    -S.S.S.S.?:b.?:b.S
    -S.S(r_?).?.?.S(l_?).?:b.S.S
    +S(br_?).?.?.?.S(bl_?).?:b.S
    -S.?.?.?.?.S.S.S
    +S(tr_?).?.?.?.S.?:b.S
    +S(r_?).?.?.S(l_?).?:b.S
    +S.S(tr_?).S.S.S",
    "@points(14) @start(home) @bonus(2) @frame
    @box(b:JCCGFMMAA,2,3,4,5,6,8,9,10,11)
    S.S.S.S.S.S
    -S.?:b.?:b.S.?:b.S.S
    -S.S(br_?).S.S(bl_?).S.?:b.?:b.S
    -S.S.?.?.?.S(bl_?).?:b.S.S
    +S(r_?).?.?.?.?.S.?:b.S
    -S.?.?.?.?.?.S(l_?).S.S
    +S(r_?).?.?.?.?.S.?:b.S
    +S.?.?.?.S(tl_?).?:b.S
    +S(tr_?).S.S(tl_?).S.S.S",
    "@points(14) @start(home) @bonus(2) @frame
    @box(b:JCCGFMMAAA,2,3,4,5,6,8,9,10,11,12)
    S.S.S.S.S(bl_?).S.S.S
    -S.?:b.S(br_?).?.?.?.S(bl_?).?:b.S
    -S.?:b.S.?.?.?.?.S.S.S
    -S.?:b.S(r_?).?.?.?.?.?.S(l_?).?:b.S
    +S.S.?.?.?.?.?.?.S.S
    -S.?:b.S(tr_?).?.?.?.?.?.S(tl_?).?:b.S
    +S.?:b.S.?.?.?.?.S(l_?).S.S
    +S.?:b.S(tr_?).?.?.?.S.?:b.S
    +S.S.S.S(tr_?).S.S(tl_?).S.S",
];

pub(super) const FOUR_ISLANDS: [&str; 3] = [
    "@points(13) @bonus(2) @robber_on_twelve @frame
    @box(JJJJCCCCGGGGFFFFMMMM,2,3,3,4,4,5,5,5,6,6,8,8,9,9,9,10,10,11,11,12)
    @never(J2,J3,J11,J12,G2,G3,G11,G12)
    S.S.S.S.S
    -S.S.S.?.?.S(bl_?)
    -S(br_?).?.?.S.?.?.S
    -S.?.?.S(tl_?).?.?.S.S
    +S.S(bl_?).S.S.S(tr_?).S.S
    -S.?.?.?.S(br_?).?.?.S
    +S(tr_?).?.?.S.?.?.S(tl_?)
    +S.?.S(tl_?).S.S.S
    +S.S.S.S.S",
    "@points(13) @bonus(2) @robber_on_twelve @frame
    @box(JJJJJCCCCGGGGGFFFFFMMMM,2,3,3,4,4,4,5,5,5,6,6,8,8,9,9,9,10,10,10,11,11,11,12)
    @never(J2,J3,J11,J12,G2,G3,G11,G12)
    S.S.S.S.S
    -S.?.S.?.?.S
    -S(r_?).?.S.?.?.?.S
    -S.?.?.S(br_?).?.?.S(tl_?).S
    +S.S(tl_?).S.?.S.S(br_?).S
    -S.?.?.S(bl_?).S.?.?.S
    +S(tr_?).?.?.?.S.?.S(tl_?)
    +S(r_?).?.?.S.?.S
    +S.S.S.S.S",
    "@points(13) @bonus(2) @robber_on_twelve @frame
    @box(JJJJJJJCCCCCCGGGGGGGFFFFFFMMMMMM,2,2,3,3,3,4,4,4,4,5,5,5,5,6,6,6,6,8,8,8,9,9,9,9,10,10,10,10,11,11,12,12)
    S.S(br_?).S.S.S(bl_?).S.S.S(bl_?)
    -S.?.?.S.?.S.?.?.S
    -S.?.?.S.?.?.S.?.?.S
    -S.?.?.S(tl_?).?.?.S.S(tr_?).?.S.S
    +S.S(tr_?).S.S.S.S.S.S.S.S
    -S.S.?.S.S.?.?.S.?.?.S
    +S(r_?).?.?.S(bl_?).?.?.S.?.?.S(l_?)
    +S.?.?.S(tr_?).?.S.?.?.S
    +S.S.S.S.S.S(tr_?).S.S",
];

pub(super) const FOG_ISLANDS: [&str; 3] = [
    "@start(home) @robber_on_twelve @frame
    @box(JJJJCCGGGGFFMM,3,4,5,5,6,6,8,8,9,9,10,11,11,12,*3,*3,*3,L2,B2,S2,W2,O2;fog:JCCGFFMMAASS,3,3,4,5,6,8,9,10,11,12)
    S.S.S.S.S(bl_?).S
    -S.~?.~?.S.?.?.S(l_?)
    -S.~?.~?.~?.S.?.?.S(bl_?)
    -S.S.S.S.~?.S.?.?.S
    +S.?.?.S.~?.S.?.S(l_?)
    -S.S(tr_?).?.?.S.~?.S.S.S
    +S.S(tr_?).?.?.S.~?.~?.S
    +S.S(r_?).?.S(tl_?).~?.~?.S
    +S.S.S.S.S.S",
    "@start(home) @robber_on_twelve @frame
    @box(JJJJCCCGGGGFFFMMM,2,3,3,4,4,5,5,6,6,8,8,9,9,10,10,11,12;fog:JCCGFFMMAASS,3,4,5,6,8,9,10,11,11,12)
    S.S.S.S(bl_?).S(br_?).S
    -S.~?.S.?.?.?.S(l_?)
    -S.~?.~?.S.?.?.?.S(bl_?)
    -S.S.S.~?.S.S.?.?.S
    +S(r_?).?.S.~?.~?.S.?.S(bl_?)
    -S.?.?.S.~?.~?.S.?.S
    +S(tr_?).?.?.S.~?.~?.S.S
    +S(r_?).?.?.S.~?.~?.S
    +S.S(tl_?).S.S.S.S",
    "@start(home) @frame
    @box(JJJJCCCCCGGGGFFFFFMMMMMD,2,3,3,3,4,4,5,5,6,6,6,8,8,8,9,9,10,10,11,11,11,12,12;fog:JJJCCGGGFFMMASSSSSSSSSSSS,2,2,3,4,5,5,6,8,9,9,10,11,12)
    S.S(bl_?).S(br_?).S.S.S(bl_?).S.S(br_?).S
    -S.?.?.?.?.?.?.?.?.S
    -S.S(r_?).?.?.?.?.?.?.?.S(l_?).S
    -S.~?.S.?.?.?.?.?.?.S.~?.S
    +S.~?.S.S(tr_?).?.?.?.S(tl_?).S.~?.S
    -S.~?.~?.~?.S.S.S(tl_?).S.~?.~?.~?.S
    +S.~?.~?.~?.~?.~?.~?.~?.~?.~?.S
    +S.S.~?.~?.~?.~?.~?.~?.S.S
    +S.S.S.S.S.S.S.S.S",
];

/// The deserts stay because they are a zone to themselves.
pub(super) const THROUGH_THE_DESERT: [&str; 3] = [
    "@points(14) @start(home) @bonus(2) @frame
    @box(JJJJCCCGGGFFMM,2,3,4,4,5,6,6,8,8,9,9,10,10,11,*3,*3,*3,L2,B2,S2,W2,O2;b:JGFFMMAA,3,4,5,5,6,8,9,12)
    @never(A6,A8)
    S.S.S.S.S
    -S.?:b.D:d.S(bl_?).?:b.S
    -S.?:b.D:d.?.S.?:b.S
    -S.?:b.D:d.?.?.S.S.S
    +S.S(br_?).?.?.S(bl_?).?:b.S
    -S.?.?.?.?.S.S.S
    +S(tr_?).?.?.?.S(tl_?).?:b.S
    +S(r_?).?.?.S(l_?).?:b.S
    +S.S(tl_?).S.S.S",
    "@points(14) @start(home) @bonus(2) @frame
    @box(JJJJJCCCCGGGGFFMM,3,3,4,4,5,5,6,6,8,8,9,9,10,10,11,11,12;b:CGFFFMMMAA,2,3,4,5,6,8,9,10,11,12)
    @never(A6,A8)
    S.S.S.S.S.S
    -S.?:b.D:d.?.S(l_?).?:b.S
    -S.?:b.D:d.?.?.S(bl_?).?:b.S
    -S.?:b.D:d.?.?.?.S.?:b.S
    +S.S(r_?).?.?.?.S(tl_?).S.S
    -S.?.?.?.?.S.?:b.?:b.S
    +S(r_?).?.?.?.S(tl_?).S.S.S
    +S.S(tl_?).?.S(l_?).?:b.?:b.S
    +S.S(tr_?).S.S.S.S",
    "@points(14) @start(home) @bonus(2) @frame
    @box(JJJJCCCCCGGGGFFFFMMMM,2,3,3,4,4,5,5,5,6,6,6,8,8,9,9,10,10,11,11,12,12;b:JJJCCGGGFFFMMMAAA,2,2,3,3,4,4,5,6,8,8,9,9,10,10,11,11,12)
    @never(A6,A8)
    S.S.S.S.S.S.S.S.S
    -S.?:b.?:b.?:b.S.?:b.?:b.?:b.?:b.S
    -S.?:b.?:b.D:d.D:d.D:d.D:d.D:d.S.S.S
    -S.S(br_?).S.S(br_?).?.?.?.?.S(l_?).S.?:b.S
    +S(br_?).?.?.?.?.?.?.?.S.S.S
    -S.?.?.?.?.?.?.?.S(tl_?).S.?:b.S
    +S(r_?).?.?.S(tl_?).S(tr_?).S.S(tr_?).S.?:b.?:b.S
    +S.?.S(tl_?).?:b.?:b.S.?:b.S.?:b.S
    +S(tr_?).S.S.S.S.S.S.S.S",
];

/// Its frame, in which any `?` may be sea, for three or four and for five or six.
pub(super) const NEW_WORLD: [&str; 2] = [
    "@bonus(1) @robber_on_twelve @frame
    @box(JJJJJCCCCGGGGGFFFFFMMMM,2,3,3,3,4,4,4,5,5,5,6,6,8,8,9,9,9,10,10,10,11,11,12)
    S.S.S.S.S.S
    -S.?.?.?.?.?.S
    -S.?.?.?.?.?.?.S
    -S.?.?.?.?.?.?.?.S
    +S.?.?.?.?.?.?.S
    -S.?.?.?.?.?.?.?.S
    +S.?.?.?.?.?.?.S
    +S.?.?.?.?.?.S
    +S.S.S.S.S.S",
    "@bonus(1) @frame
    @box(JJJJJJJCCCCCCCGGGGGGGFFFFFFFMMMMMMMAAAADDD,2,2,3,3,3,4,4,4,4,5,5,5,5,5,6,6,6,6,6,8,8,8,8,8,9,9,9,9,9,10,10,10,10,11,11,11,11,12,12)
    S.S.S.S.S.S.S.S.S
    -S.?.?.?.?.?.?.?.?.S
    -S.?.?.?.?.?.?.?.?.?.S
    -S.?.?.?.?.?.?.?.?.?.?.S
    +S.?.?.?.?.?.?.?.?.?.S
    -S.?.?.?.?.?.?.?.?.?.?.S
    +S.?.?.?.?.?.?.?.?.?.S
    +S.?.?.?.?.?.?.?.?.S
    +S.S.S.S.S.S.S.S.S",
];
