//! What the site's first, small module leaves out.
//!
//! That module is this crate built with `--cfg starter`. It exports less, and the linker drops all
//! that only the missing exports need. A few large libraries can still be reached through the
//! settings, so the ways into them are closed here.

/// In the starter this stops the worker, and the page asks the whole module instead.
#[inline(always)]
pub(crate) fn needs_whole_module() {
    if cfg!(starter) {
        std::process::abort();
    }
}
