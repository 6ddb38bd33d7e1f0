//! Rewrites a format so that it prints a line of the right output.
//!
//! The format is cut at its placeholders and numbers, and the lines at their numbers. Where the
//! format's texts are found among the printed line's, the right line's take their place.

/// Texts and numbers in turn, with a text at each end.
struct Template<'a> {
    texts: Vec<&'a str>,
    numbers: Vec<&'a str>,
}

/// One for each place in the `printed` line that `format` may have made.
pub fn refitted(format: &str, printed: &str, right: &str) -> Vec<String> {
    let body = format.trim_start_matches("\\n").trim_end_matches("\\n");
    let own = Template::of(body, |rest| placeholder(rest).or_else(|| number(rest)));
    let [printed, right] = [printed, right].map(|it| Template::of(it.trim_end(), number));
    let needs_escapes = right.texts.iter().any(|it| it.contains(['"', '\'', '\\', '`', '%', '{']));
    if printed.numbers.len() != right.numbers.len() || needs_escapes || body.trim().is_empty() {
        return Vec::new();
    }
    let refit = |start: usize| {
        let mut result = String::new();
        for (index, &text) in own.texts.iter().enumerate() {
            let (seen, meant) = (*printed.texts.get(start + index)?, right.texts[start + index]);
            let is_part = index == 0 && seen.ends_with(text) && !own.numbers.is_empty()
                || index > 0 && index == own.numbers.len() && seen.starts_with(text);
            let is_whole = seen.trim_end() == text.trim_end();
            (is_whole || is_part).then_some(())?;
            result += if is_whole && seen != meant { meant } else { text };
            if let Some(slot) = own.numbers.get(index) {
                let (seen, meant) =
                    (printed.numbers.get(start + index)?, right.numbers[start + index]);
                result += &restyled(slot, seen, meant).unwrap_or_else(|| (*slot).into());
            }
        }
        (result != body).then(|| format.replacen(body, &result, 1))
    };
    (0..printed.texts.len()).filter_map(refit).collect()
}

impl<'a> Template<'a> {
    /// `length` gives that of the number or placeholder that a text begins with.
    fn of(line: &'a str, length: fn(&str) -> Option<usize>) -> Self {
        let (mut template, mut start) = (Self { texts: Vec::new(), numbers: Vec::new() }, 0);
        for (at, character) in line.char_indices() {
            // A dash straight after a number is no minus sign.
            let is_dash = character == '-' && at == start && at > 0;
            if at >= start
                && !is_dash
                && let Some(length) = length(&line[at..])
            {
                template.texts.push(&line[start..at]);
                start = at + length;
                template.numbers.push(&line[at..start]);
            }
        }
        template.texts.push(&line[start..]);
        template
    }
}

fn number(text: &str) -> Option<usize> {
    let digits =
        |text: &str| Some(text.bytes().take_while(u8::is_ascii_digit).count()).filter(|&it| it > 0);
    let sign = usize::from(text.starts_with('-'));
    let whole = sign + digits(&text[sign..])?;
    Some(whole + text[whole..].strip_prefix('.').and_then(digits).map_or(0, |it| it + 1))
}

/// Such as `%lld`, `%6.2f`, `{x:.2f}` or `${x}`.
fn placeholder(text: &str) -> Option<usize> {
    if let Some(options) = text.strip_prefix('%') {
        let conversion = options.trim_start_matches(|it| "-0123456789.l".contains(it));
        return conversion
            .starts_with(['d', 'i', 'u', 'f'])
            .then(|| text.len() - conversion.len() + 1);
    }
    text.trim_start_matches('$').starts_with('{').then(|| Some(text.find('}')? + 1))?
}

/// The placeholder with the decimals or the leading zeros that the right number has.
fn restyled(placeholder: &str, printed: &str, right: &str) -> Option<String> {
    let decimals = |number: &str| number.split_once('.').map_or(0, |it| it.1.len());
    if decimals(printed) != decimals(right) {
        let (options, end) = placeholder.split_at(placeholder.rfind('f')?);
        let (options, size) = options.split_at(options.trim_end_matches('l').len());
        let options = options
            .trim_end_matches(|it: char| it.is_ascii_digit())
            .strip_suffix('.')
            .unwrap_or(options);
        let is_format = options.starts_with('%') || options.contains(':');
        return is_format.then(|| format!("{options}.{}{size}{end}", decimals(right)));
    }
    let is_padded = right.len() > printed.len()
        && right.trim_start_matches('0') == printed.trim_start_matches('0');
    let conversion =
        placeholder.strip_prefix('%')?.trim_start_matches(|it: char| it.is_ascii_digit());
    is_padded.then(|| format!("%0{}{conversion}", right.len()))
}

#[cfg(test)]
mod tests {
    use super::refitted;

    #[test]
    fn a_format_takes_the_texts_and_the_styles_of_the_right_line() {
        for (format, printed, right, meant) in [
            ("(%d,%d),sum %d\\n", "(1,-2),sum 3", "(1, -2): sum=3", "(%d, %d): sum=%d\\n"),
            ("#{t}:{best}", "#1:20", "Case #1: 20", "Case #{t}: {best}"),
            ("${a}-${b}", "3-4", "3 4", "${a} ${b}"),
            ("%lf\\n", "0.333333", "0.33", "%.2lf\\n"),
            ("{mean:.1f}", "2.5", "2.500", "{mean:.3f}"),
            ("%d:%d", "7:5", "07:05", "%02d:%02d"),
            ("yes", "yes", "YES", "YES"),
            ("%d apples", "Case 1: 2 apples", "Case 1: 2 pears", "%d pears"),
        ] {
            assert_eq!(refitted(format, printed, right), [meant]);
        }
    }

    #[test]
    fn a_wrong_number_or_another_statements_text_is_no_fault_of_a_format() {
        for (format, printed, right) in [
            ("sum %d", "sum 3", "sum 4"),
            ("sum %d", "mean 3", "Mean 3"),
            ("%d", "3", "3 4"),
            ("{half}", "3", "3.5"),
            ("%d%%", "3%", "3 %"),
        ] {
            assert_eq!(refitted(format, printed, right), [""; 0], "{format}");
        }
    }
}
