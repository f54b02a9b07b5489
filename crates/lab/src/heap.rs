//! Memory in wasm.

/// A third of the size of the standard allocator, and quicker.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The allocator grows its memory by 64 kB at a time, and V8 collects garbage at each growth. A large block that is
/// freed at once makes it grow in a few big steps, which halves the cost of a large rollout.
pub(crate) fn keep_headroom() {
    if cfg!(target_arch = "wasm32") {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    }
}
