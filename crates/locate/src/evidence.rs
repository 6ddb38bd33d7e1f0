//! Ranks all that was found into a few places.

use gridwalk_judge::{Confidence, Evidence, Location, Note, Repair};

use crate::repair::Outcome;
use crate::source::line_at;
use crate::trace::Explanation;

/// A longer list would be mostly guesses.
pub const MOST_LOCATIONS: usize = 3;

#[derive(Default)]
pub struct EvidenceSet {
    /// The index of the finding that the experiments are about, unless the program has passed.
    pub finding: Option<usize>,
    /// Each with the index of its finding.
    pub crashes: Vec<(usize, Note)>,
    /// A check that fails on the counterexample itself.
    pub undefined: Option<Note>,
    /// One that fails only on some other input.
    pub warning: Option<Note>,
    /// On the line of the stop, they say where its values were made.
    pub origins: Vec<Note>,
    pub suspects: Vec<Note>,
    pub explanation: Explanation,
    /// A value that the counterexample's run met, and no passing one.
    pub anomaly: Option<Note>,
    /// Where a run that met a limit spent its time.
    pub hot_spots: Vec<Note>,
    pub edits: Outcome,
    /// The lines that the experiments rank highest.
    pub ranked: Vec<(Confidence, Note)>,
}

/// A note, the index of its finding, and how sure it makes its line.
type Claim<'a> = (&'a Note, Option<usize>, Confidence);

impl EvidenceSet {
    /// The likeliest first.
    pub fn notes(&self) -> Vec<&Note> {
        self.claims().into_iter().map(|it| it.0).collect()
    }

    /// Where the counterexample was seen to stop, or to fail a check.
    pub fn stop(&self) -> Option<&Note> {
        let crash = self.crashes.iter().find(|it| Some(it.0) == self.finding);
        self.undefined.as_ref().or(crash.map(|it| &it.1))
    }

    pub fn locations(&self, text: &str) -> Vec<Location> {
        let mut locations = grouped(text, self.claims());
        // A finding with a place of its own keeps it, whatever the others have.
        let is_first = |index: usize, all: &[Location]| {
            all[..index].iter().all(|it| it.finding != all[index].finding)
        };
        while locations.len() > MOST_LOCATIONS {
            let spare = (0..locations.len())
                .rfind(|&it| locations[it].finding.is_none() || !is_first(it, &locations));
            locations.remove(spare.unwrap_or(locations.len() - 1));
        }
        locations
    }

    pub fn clutter(&self, text: &str) -> Vec<Location> {
        let claims =
            self.edits.clutter.iter().map(|(finding, note)| (note, *finding, Confidence::Verified));
        grouped(text, claims.collect())
    }

    fn claims<'a>(&'a self) -> Vec<Claim<'a>> {
        let is_mended =
            matches!(self.edits.repair, Repair::Verified { .. } | Repair::FailsCheck { .. });
        let seen = |note: &'a Note| (note, self.finding, Confidence::Likely);
        let crashes = |is_own: bool| {
            let crashes =
                self.crashes.iter().filter(move |it| (Some(it.0) == self.finding) == is_own);
            crashes.map(|(finding, note)| (note, Some(*finding), Confidence::Likely))
        };
        let edits = |confidence| {
            self.edits
                .notes
                .iter()
                .map(move |(finding, note)| (note, finding.or(self.finding), confidence))
        };

        // Where an update was seen to be skipped, a second copy of it only makes up for the skip.
        let skips = self.explanation.notes.iter().filter(|it| it.fact.id == "jumps-over-write");
        let mut claims = Vec::from_iter(skips.filter(|_| self.edits.only_inserts).map(seen));
        claims.extend(edits(Confidence::Verified).filter(|_| is_mended));
        claims.extend(
            crashes(true)
                .chain(self.undefined.iter().chain(&self.origins).chain(&self.suspects).map(seen)),
        );
        claims.extend(edits(Confidence::Likely).filter(|_| !is_mended));
        let is_edited = |note: &Note| self.edits.notes.iter().any(|it| it.1.overlaps(note));
        // An edit that undoes a known slip leaves nothing to guess at.
        let mut slips = self.edits.notes.iter().map(|it| &it.1).chain(&self.suspects);
        let is_settled =
            is_mended && slips.any(|it| it.evidence == Evidence::Suspect && is_edited(it));
        // A test that gave the wrong outcome is no fault if an edit elsewhere puts that outcome right.
        let is_cleared = |note: &Note| {
            !is_edited(note) && ["misses-death", "chooses-length"].contains(&note.fact.id)
        };
        let traced = self.explanation.notes.iter();
        match is_mended || self.edits.notes.iter().any(|it| it.0 == self.finding) {
            true => claims.extend(
                (traced.take(1).filter(|it| !is_cleared(it)))
                    .map(|it| (it, self.finding, Confidence::Possible)),
            ),
            false => claims.extend(traced.chain(&self.hot_spots).chain(&self.anomaly).map(seen)),
        }
        claims.extend(
            self.edits
                .rivals
                .iter()
                .filter(|it| !is_edited(it) && !is_settled)
                .map(|it| (it, self.finding, Confidence::Possible)),
        );
        let is_new = |note: &Note, claims: &[Claim]| !claims.iter().any(|it| it.0.overlaps(note));
        let has_departed = self.explanation.account.iter().any(|it| it.id == "variable-departs");
        let is_telling = |it: &Note| match it.evidence {
            // Every line of a loop that never ends is in the slice.
            Evidence::Slice => self.hot_spots.is_empty(),
            // Once a variable has gone wrong, a switched test may only undo what followed from that.
            Evidence::Switch => !has_departed,
            _ => true,
        };
        for (confidence, note) in self.ranked.iter().filter(|it| !is_mended && is_telling(&it.1)) {
            // A search that was cut short has tried the mutants of only some lines.
            let is_doubtful = self.edits.repair == Repair::OutOfTime;
            let confidence = if is_doubtful { Confidence::Possible } else { *confidence };
            claims.extend(is_new(note, &claims).then_some((note, self.finding, confidence)));
        }
        claims.extend(crashes(false));
        claims.extend(self.warning.iter().map(|it| (it, None, Confidence::Likely)));
        claims
    }
}

/// One place for each line, in the order of each line's first claim.
fn grouped(text: &str, claims: Vec<Claim>) -> Vec<Location> {
    let mut locations: Vec<Location> = Vec::new();
    for (note, finding, confidence) in claims {
        let line = line_at(text, note.span.start);
        match locations.iter_mut().find(|location| location.line == line) {
            Some(location) if location.notes.contains(note) => {}
            Some(location) => location.notes.push(note.clone()),
            None => {
                locations.push(Location { line, notes: vec![note.clone()], finding, confidence })
            }
        }
    }
    locations
}

#[cfg(test)]
mod tests {
    use gridwalk_judge::Fact;

    use super::*;
    use crate::source::line_note;

    #[test]
    fn a_test_that_missed_a_death_is_cleared_by_an_edit_that_fixes_that_finding() {
        let text = "place()\ntest()\n";
        let lines = |fixed| {
            let note = |evidence, line, id| line_note(evidence, text, line, Fact::new(id)).unwrap();
            let mut evidence = EvidenceSet { finding: Some(0), ..EvidenceSet::default() };
            evidence.edits.notes.push((Some(fixed), note(Evidence::Edit, 1, "mends-one")));
            evidence.explanation.notes.push(note(Evidence::Trace, 2, "misses-death"));
            Vec::from_iter(evidence.locations(text).iter().map(|it| it.line))
        };
        assert_eq!((lines(0), lines(1)), (vec![1], vec![1, 2]));
    }

    #[test]
    fn an_edit_that_undoes_a_known_slip_has_no_rival() {
        let text = "read()\nuse()\n";
        let lines = |reason: Option<&'static str>| {
            let note = |evidence, line, id| line_note(evidence, text, line, Fact::new(id)).unwrap();
            let mut evidence = EvidenceSet::default();
            evidence.edits.repair =
                Repair::Verified { source: text.into(), cases: 9, fails_later: false };
            evidence.edits.notes.push((None, note(Evidence::Edit, 1, "mends")));
            evidence.edits.notes.extend(reason.map(|it| (None, note(Evidence::Suspect, 1, it))));
            evidence.edits.rivals.push(note(Evidence::Edit, 2, "mends-too"));
            Vec::from_iter(evidence.locations(text).iter().map(|it| it.line))
        };
        assert_eq!((lines(Some("keeps-line-end")), lines(None)), (vec![1], vec![1, 2]));
    }

    #[test]
    fn a_switch_is_not_named_once_a_variable_has_gone_wrong() {
        let count = |account| {
            let switch = line_note(Evidence::Switch, "test()", 1, Fact::new("switches")).unwrap();
            let ranked = vec![(Confidence::Likely, switch)];
            let mut evidence = EvidenceSet { finding: Some(0), ranked, ..EvidenceSet::default() };
            evidence.explanation.account = Some(Fact::new(account));
            evidence.locations("test()").len()
        };
        assert_eq!([count("right-until"), count("variable-departs")], [1, 0]);
    }
}
