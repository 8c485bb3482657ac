//! Long work that is done in slices.
//!
//! The work is written as `async` functions, so that it reads from top to bottom and can still stop
//! anywhere. All that it ever waits for is the [`Meter`], which holds it up when a slice is spent.

use crate::error::{Code, Error, Result};
use crate::geometry::Rect;
use crate::limits::MemoryCap;
use crate::universe::{Effort, Universe};
use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// What a study looks at.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scope {
    /// Only these cells, as if there were no others.
    pub area: Option<Rect>,
    /// The longest period that is looked for. Each kind of study has its own default.
    pub max_generations: Option<u32>,
}

/// Work toward a finding. Dropping it cancels it.
pub struct Study<T> {
    meter: Rc<Meter>,
    stage: Stage<T>,
}

enum Stage<T> {
    Working(Pin<Box<dyn Future<Output = Result<T>>>>),
    Over(Result<T>),
}

impl<T> Study<T> {
    pub(super) fn new(meter: Rc<Meter>, work: impl Future<Output = Result<T>> + 'static) -> Self {
        Self { meter, stage: Stage::Working(Box::pin(work)) }
    }

    /// Spends about that much effort, and returns whether the finding is there. A refusal is final.
    pub fn work(&mut self, Effort(effort): Effort) -> Result<bool> {
        if let Stage::Working(work) = &mut self.stage {
            self.meter.effort.set(effort.max(1));
            if let Poll::Ready(outcome) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                self.stage = Stage::Over(outcome);
            }
        }
        match &self.stage {
            Stage::Working(_) => Ok(false),
            Stage::Over(outcome) => outcome.as_ref().map(|_| true).map_err(Clone::clone),
        }
    }

    /// From 0 to 1. It never falls, and it leaps to 1 when the answer comes early.
    pub fn progress(&self) -> f32 {
        if self.finding().is_some() { 1.0 } else { self.meter.progress.get() }
    }

    /// The answer, once there is one.
    pub fn finding(&self) -> Option<&T> {
        if let Stage::Over(Ok(finding)) = &self.stage { Some(finding) } else { None }
    }

    /// Does all that is left at once.
    pub fn finish(mut self) -> Result<T> {
        loop {
            if let Stage::Over(outcome) = self.stage {
                return outcome;
            }
            self.work(Effort(u64::MAX))?;
        }
    }
}

/// Hands out a study's effort and memory.
pub struct Meter {
    /// What is left of the present slice.
    effort: Cell<u64>,
    progress: Cell<f32>,
    cap: MemoryCap,
    share: usize,
}

impl Meter {
    /// A study holds about this many large things at once: grids, copies and lists of cells.
    const SHARES: usize = 4;

    pub fn beside(universe: &Universe) -> Rc<Self> {
        let (cap, room) = (universe.cap(), universe.spare_memory());
        Rc::new(Self { effort: Cell::new(0), progress: Cell::new(0.0), cap, share: room / Self::SHARES })
    }

    /// Pays for work, and waits for the next slice if this one is spent. A cell's worth is about 1.
    pub async fn spend(&self, effort: usize) {
        self.effort.set(self.effort.get().saturating_sub(effort as u64));
        self.until(|| self.effort.get() > 0).await;
    }

    /// Ends every slice at once, until something outside the study has changed.
    pub async fn until(&self, is_ready: impl Fn() -> bool) {
        poll_fn(|_| if is_ready() { Poll::Ready(()) } else { Poll::Pending }).await;
    }

    pub fn report(&self, progress: f32) {
        self.progress.set(progress.clamp(self.progress.get(), 1.0));
    }

    /// The bytes that one large thing may take.
    pub fn share(&self) -> usize {
        self.share
    }

    /// Refuses that many items of this size, if they take more than a share.
    pub fn afford(&self, items: u64, bytes_each: usize) -> Result<()> {
        if items <= (self.share / bytes_each) as u64 { Ok(()) } else { Err(self.exceeded()) }
    }

    pub fn exceeded(&self) -> Error {
        Code::Memory.because(format!(
            "Studying this pattern needs more than the memory limit of {} MiB. Choose a smaller area.",
            self.cap.bytes() >> 20
        ))
    }
}
