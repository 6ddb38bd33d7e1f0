//! The properties and facts that all grid walkers share.

use gridwalk_engine::grid::{Heading, Side};
use gridwalk_judge::Property;
use gridwalk_task::heading_name;

pub const fn side_name(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
    }
}

/// The property `id`, qualified by a heading.
pub const fn headed(id: &'static str, heading: Heading) -> Property {
    Property::new(id).with("heading", heading_name(heading))
}

/// What a turn to `side` from `heading` makes true, the most general first.
pub const fn turning(side: Side, heading: Heading) -> [Property; 3] {
    [
        Property::new("turns"),
        Property::new("turns-to").with("side", side_name(side)),
        headed("turns-from", heading).with("side", side_name(side)),
    ]
}
