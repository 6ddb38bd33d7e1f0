//! The ways in which people misread the turtle's rules.

use gridwalk_judge::{Misreading, misreadings};

misreadings! {
    START_LEFT_OUT: BoxStart = Misreading::new("start-left-out", "1/FLF")
        .forms(&[BoxStart::AfterFirstStep, BoxStart::AfterFirstLetter]);
    MAXIMA_ONLY = Misreading::new("maxima-only", "1/FLF");
    /// Together with `start-left-out` it would explain any program that always prints 0.
    END_POINT_ONLY: Product = Misreading::new("end-point-only", "1/FBLF")
        .forms(&[Product::Absolute, Product::Signed])
        .excluding(&["start-left-out"]);
    COUNTS_CELLS = Misreading::new("counts-cells", "1/F");
    BACK_TURNS_AROUND = Misreading::new("back-turns-around", "1/FLBF");
    BOX_CARRIES_OVER = Misreading::new("box-carries-over", "2/FRF/F");
    POSITION_CARRIES_OVER: Carried = Misreading::new("position-carries-over", "2/FRF/R")
        .forms(&[Carried::Position, Carried::PositionAndHeading, Carried::PositionSeenOnMoving, Carried::PositionAsStart]);
}

/// When the box gets its first point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoxStart {
    AfterFirstStep,
    /// A turn counts as a move.
    AfterFirstLetter,
}

/// How the end point's coordinates are multiplied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Product {
    Absolute,
    Signed,
}

/// What the next program inherits. Its box holds (0, 0) all the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Carried {
    Position,
    PositionAndHeading,
    /// The box is updated only after a step, so the inherited position itself is not in it.
    PositionSeenOnMoving,
    /// The box is given the inherited position before the first letter.
    PositionAsStart,
}
