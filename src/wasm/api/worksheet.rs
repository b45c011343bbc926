//! The worksheet's question.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::wasm::convert::out;
use crate::wasm::workbench::{JsWorkbench, questions};
use crate::workbench::Outcome;
use crate::workbench::worksheet::Worksheet;

questions! {
    worksheet: worksheet() -> Worksheet;
}
