//! Bytes as text, in whichever encoding a person's editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text of a file or of its name. Korean editors save CP949 without any mark, so the detector is
/// told to lean that way. A byte-order mark overrides it.
pub fn decoded(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    (text.into(), encoding)
}
