//! Fast scanning of tidy text. What these functions decline is read character by character.

/// The number of 1 to 19 digits at the start of `bytes`, and the bytes after it.
///
/// Digits are read eight at a time, so a number too near the end of `bytes` is declined.
#[inline(always)]
pub fn padded_number(bytes: &[u8]) -> Option<(u64, &[u8])> {
    const POWERS: [u64; 9] =
        [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let (mut value, mut length) = leading_digits(*bytes.first_chunk()?);
    let mut last = length;
    while last == 8 {
        let (digits, count) = leading_digits(*bytes[length..].first_chunk()?);
        (length, last) = (length + count, count);
        if length > 19 {
            return None;
        }
        value = value * POWERS[count] + digits;
    }
    (length > 0).then(|| (value, &bytes[length..]))
}

/// The value and number of the digits that `bytes` starts with.
#[inline]
fn leading_digits(bytes: [u8; 8]) -> (u64, usize) {
    const EACH: u64 = u64::from_ne_bytes([1; 8]);
    let digits = u64::from_le_bytes(bytes) ^ (EACH * 0x30);
    // Adding 0x76 sets the top bit of a byte past 9. A carry only reaches bytes after such a one.
    let others = (digits.wrapping_add(EACH * 0x76) | digits) & (EACH * 0x80);
    let count = others.trailing_zeros() / 8;
    // Pad with leading zeros, then join neighbours: 8 digits, 4 pairs, 2 fours, 1 number.
    let digits = digits.unbounded_shl(64 - 8 * count);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}

/// The bytes after the line end that `bytes` starts with.
#[inline]
pub fn line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::padded_number;

    #[test]
    fn agrees_with_the_standard_parser_at_every_length_and_before_every_byte() {
        for digits in ["12345678909876543210", "99999999999999999999", "00000000000000000001"] {
            for length in 0..=digits.len() {
                for next in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                    let rest = [&[next][..], b"7777777"].concat();
                    let text = [&digits.as_bytes()[..length], &rest].concat();
                    let value = digits[..length].parse().ok().filter(|_| length < 20);
                    assert_eq!(padded_number(&text), value.map(|value| (value, &rest[..])));
                }
            }
        }
    }
}
