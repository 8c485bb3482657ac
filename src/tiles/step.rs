//! The hot loop: one generation of every tile that is awake.

use super::Grid;
use super::pool::Full;
use super::queue::Change;
use super::tile::{Surroundings, direction};
use crate::kernel::{Compiled, Job, Kernel, set_bits};

/// How often emptied tiles are freed. Seldom enough that a gun's tiles are not made anew each cycle.
const GENERATIONS_PER_SWEEP: u64 = 128;

/// What a call to [`Grid::run`] did.
pub struct Run {
    pub generations: u64,
    /// The number of tiles that were computed.
    pub visits: u64,
    /// Whether the next generation has no room. The present one is whole.
    pub full: bool,
}

impl Grid {
    /// Steps until it has made that many generations or visits, or has fallen asleep.
    pub fn run(&mut self, kernel: &Compiled, generations: u64, visits: u64) -> Run {
        let mut run = Run { generations: 0, visits: 0, full: false };
        while run.generations < generations && run.visits < visits && !self.is_asleep() {
            if self.extend_frontier().is_err() {
                self.tally.settle(&mut self.pool);
                if self.extend_frontier().is_err() {
                    return Run { full: true, ..run };
                }
            }
            run.visits += kernel.run(NextGeneration(self)) as u64;
            run.generations += 1;
            self.present = self.present.other();
            self.clock += 1;
            if self.clock.is_multiple_of(GENERATIONS_PER_SWEEP) || self.is_asleep() {
                self.tally.settle(&mut self.pool);
            }
        }
        run
    }

    /// Whether every tile repeats with a period of one or two, so that stepping computes nothing.
    pub fn is_asleep(&self) -> bool {
        self.queues.iter().all(|queue| queue.tiles().is_empty())
    }

    /// Steps a sleeping grid by an odd number of generations. An even number changes nothing.
    pub fn turn_in_sleep(&mut self) {
        self.present = self.present.other();
    }

    /// Makes the absent tiles that a change may spill into.
    fn extend_frontier(&mut self) -> Result<(), Full> {
        let next = self.present.other().index();
        while let Some(&(tile, directions)) = self.queues[next].frontier.last() {
            for direction in set_bits(directions.into()) {
                self.rouse(tile.place.get() + direction::offset(direction))?;
            }
            self.queues[next].frontier.pop();
        }
        Ok(())
    }
}

/// Computes the other buffer of the tiles in its queue, and returns how many they were.
struct NextGeneration<'a>(&'a mut Grid);

impl Job for NextGeneration<'_> {
    type Output = usize;

    #[inline(never)]
    fn run(self, kernel: &impl Kernel) -> usize {
        let Grid { queues: [even, odd], tally, present, .. } = self.0;
        let (present, next) = (*present, present.other());
        let (due, after) = if next.index() == 0 { (even, odd) } else { (odd, even) };
        let mut waker = after.waker();
        for &tile in due.tiles() {
            tile.queued[next.index()].set(false);
            tally.disturb(tile);
            let mut change = Change::default();
            kernel.step(
                &Surroundings::new(&tile, present),
                #[inline(always)]
                |plane, band, cells| change.add(band, tile.buffer(plane, next)[band].replace(cells) ^ cells),
            );
            waker.announce(tile, change);
        }
        let visits = due.tiles().len();
        due.clear();
        visits
    }
}
