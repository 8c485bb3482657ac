//! Makes WebAssembly's memory grow in few steps.
//!
//! The allocator grows it by 64 KiB at a time, and every growth prompts V8 to collect its own heap.
//! That was a tenth or more of HashLife's time.

const STEP: usize = 1 << 20;

/// To be called as a list of chunks, each of `chunk_bytes`, is about to get one more.
pub fn grow_ahead(chunks: usize, chunk_bytes: usize) {
    let chunks_per_step = STEP.div_ceil(chunk_bytes);
    if (chunks + 1).is_multiple_of(chunks_per_step) {
        // Handed straight back, it stays with the allocator for the chunks to come.
        let mut ahead = Vec::<u8>::new();
        ahead.try_reserve_exact(STEP).ok();
        std::hint::black_box(ahead);
    }
}
