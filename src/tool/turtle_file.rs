//! The turtle's answers from a long file, on two threads that each read and run their own chunks.
//!
//! A chunk reduces to the end of one program, the answers to some whole ones, and the start of
//! another. Walks compose, so chunks are worked out in any order and then joined in the file's.
//! Only tidy text is taken; from the first chunk that is anything else, or that holds the last
//! program, the ordinary [`Reader`](crate::turtle::Reader) carries on.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::sync::{Condvar, Mutex};

use gridwalk_engine::input::{MAX_VALUE, tidy};
use gridwalk_engine::parallel;
use gridwalk_engine::read::Bookmark;
use gridwalk_engine::turtle::{Walk, kernel};

use super::aligned::Buffer;

/// Small enough to stay in one core's cache between being read and being run.
const CHUNK: usize = 1 << 17;
const LONG_FILE: u64 = 16 * CHUNK as u64;
/// How many chunks one thread may get ahead of the other, which bounds the memory.
const MOST_WAITING: usize = 64;

/// A run of letters within one line.
#[derive(Clone, Copy, Default)]
struct Piece {
    walk: Walk,
    letters: u64,
}

#[derive(Default)]
struct ChunkSummary {
    /// What stands before the first line end, if there is one.
    head: Option<Piece>,
    answers: Vec<u8>,
    answer_count: u64,
    tail: Piece,
}

struct Joiner<W> {
    output: W,
    bookmark: Bookmark,
    claimed: u64,
    joined: u64,
    waiting: BTreeMap<u64, Option<ChunkSummary>>,
    end: Option<io::Result<()>>,
}

/// Writes the answers to the tidy start of `file`, and leaves it where a reader should resume.
/// Fails only if writing does: the reader will meet any failed read again, and report it.
pub fn solve_start(mut file: &File, output: impl Write + Send) -> io::Result<Option<Bookmark>> {
    let Some((start, bookmark)) = read_count(file) else { return Ok(None) };
    let joiner =
        Joiner { output, bookmark, claimed: 0, joined: 0, waiting: BTreeMap::new(), end: None };
    let (joiner, progress) = (Mutex::new(joiner), Condvar::new());
    let offset = |chunk: u64| start + chunk * CHUNK as u64;
    parallel::both(CHUNK, |_| {
        // One byte more than a chunk, to see whether a last CR is half of a CRLF.
        let mut buffer = Buffer::new(CHUNK + 1, start);
        let bytes = buffer.bytes();
        let mut guard = joiner.lock().ok()?;
        while guard.end.is_none() {
            let chunk = guard.claimed;
            guard.claimed += 1;
            drop(guard);
            let is_whole = read_at(file, bytes, offset(chunk)).is_ok_and(|count| count > CHUNK);
            let summary = is_whole.then(|| ChunkSummary::of(bytes)).flatten();
            guard = joiner.lock().ok()?;
            guard.accept(chunk, summary);
            progress.notify_one();
            guard = progress
                .wait_while(guard, |it| it.waiting.len() > MOST_WAITING && it.end.is_none())
                .ok()?;
        }
        Some(())
    });
    let joiner = joiner.into_inner().map_err(|_| io::ErrorKind::Other)?;
    file.seek(SeekFrom::Start(offset(joiner.joined)))?;
    joiner.end.transpose().map(|_| Some(joiner.bookmark))
}

/// The offset of the second line, if the file is long and its first is a tidy count.
fn read_count(mut file: &File) -> Option<(u64, Bookmark)> {
    file.metadata().ok().filter(|metadata| metadata.is_file() && metadata.len() >= LONG_FILE)?;
    let (position, mut bytes) = (file.stream_position().ok()?, [0; 32]);
    let read = read_at(file, &mut bytes, position);
    // On Windows, reading at an offset moves the position.
    file.seek(SeekFrom::Start(position)).and(read).ok()?;
    let (declared, rest) = tidy::padded_number(&bytes).filter(|(count, _)| *count <= MAX_VALUE)?;
    let length = bytes.len() - tidy::line_end(rest)?.len();
    Some((
        position + length as u64,
        Bookmark { declared, done: 0, walk: Walk::default(), letters: 0 },
    ))
}

fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<usize> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_at(file, bytes, offset);
    #[cfg(windows)]
    return std::os::windows::fs::FileExt::seek_read(file, bytes, offset);
}

impl ChunkSummary {
    fn of(bytes: &[u8]) -> Option<Self> {
        let (mut summary, mut place) = (Self::default(), 0);
        let (kernel, mut digits) = (kernel::fastest(), itoa::Buffer::new());
        loop {
            let mut walk = Walk::default();
            let letters = kernel.take_letters(&mut walk, &bytes[place..CHUNK]);
            let piece = Piece { walk, letters: letters as u64 };
            place += letters;
            place += usize::from(place < CHUNK && bytes[place..].starts_with(b"\r\n"));
            if place == CHUNK {
                return Some(Self { tail: piece, ..summary });
            } else if bytes[place] != b'\n' {
                return None;
            } else if summary.head.is_none() {
                summary.head = Some(piece);
            } else if letters == 0 {
                return None;
            } else {
                // No program within a chunk has an area near 64 bits.
                summary.answers.extend(digits.format(walk.area() as u64).bytes().chain(*b"\n"));
                summary.answer_count += 1;
            }
            place += 1;
        }
    }
}

impl<W: Write> Joiner<W> {
    fn accept(&mut self, chunk: u64, summary: Option<ChunkSummary>) {
        self.waiting.insert(chunk, summary);
        while self.end.is_none()
            && let Some(next) = self.waiting.remove(&self.joined)
        {
            match next.filter(|summary| self.can_join(summary)).map(|summary| self.join(&summary)) {
                Some(Ok(())) => self.joined += 1,
                end => self.end = Some(end.unwrap_or(Ok(()))),
            }
        }
    }

    fn can_join(&self, summary: &ChunkSummary) -> bool {
        let Bookmark { declared, done, letters, .. } = self.bookmark;
        let finished = u64::from(summary.head.is_some()) + summary.answer_count;
        done + finished < declared && summary.head.is_none_or(|head| letters + head.letters > 0)
    }

    fn join(&mut self, summary: &ChunkSummary) -> io::Result<()> {
        let bookmark = &mut self.bookmark;
        if let Some(head) = summary.head {
            writeln!(self.output, "{}", bookmark.walk.then(&head.walk).area())?;
            self.output.write_all(&summary.answers)?;
            bookmark.done += 1 + summary.answer_count;
            (bookmark.walk, bookmark.letters) = (Walk::default(), 0);
        }
        bookmark.walk = bookmark.walk.then(&summary.tail.walk);
        bookmark.letters += summary.tail.letters;
        Ok(())
    }
}
