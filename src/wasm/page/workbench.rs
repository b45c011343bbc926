//! The workbench, for the page's worker.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Date;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::text::{Carried, DictionaryName};
use crate::wasm::convert::{out, out_all, read};
use crate::workbench::documents::Annotations;
use crate::workbench::{Interruption, Settings, Workbench};

/// How long a slice of work lasts, in milliseconds. Between slices the worker hears its messages.
const SLICE: f64 = 25.0;

/// Unfinished work is thrown as its `Progress`, which unlike a failure is not an `Error`.
impl From<Interruption> for JsValue {
    fn from(interruption: Interruption) -> Self {
        match interruption {
            Interruption::Busy(progress) => out(&progress).into(),
            Interruption::Failed(error) => error.into(),
        }
    }
}

/// Part of the page, not of the public API.
#[wasm_bindgen(js_name = Workbench)]
pub struct JsWorkbench {
    pub(super) workbench: Workbench,
    deadline: Rc<Cell<f64>>,
}

#[wasm_bindgen(js_class = Workbench)]
impl JsWorkbench {
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        let deadline = Rc::new(Cell::new(0.0));
        let seen = deadline.clone();
        Self { workbench: Workbench::new(move || Date::now() > seen.get()), deadline }
    }

    /// Sets the names and labels of the typed documents.
    pub fn annotate(&mut self, annotations: Ts<Annotations>) -> Result<()> {
        self.workbench.annotate(read("annotations", annotations)?);
        Ok(())
    }

    /// Sets the morphemes that came with the text.
    pub fn carry(&mut self, carried: Vec<Ts<Carried>>) -> Result<()> {
        self.workbench
            .carry(carried.into_iter().map(|one| read("carried", one)).collect::<Result<_>>()?);
        Ok(())
    }

    /// The dictionaries that work has gone without since the last call.
    #[wasm_bindgen(js_name = missedDictionaries)]
    pub fn missed_dictionaries(&self) -> Vec<Ts<DictionaryName>> {
        out_all(&self.workbench.missed_dictionaries())
    }

    /// Sets what the next question is about, and starts a slice.
    pub fn configure(&mut self, text: String, settings: Ts<Settings>) -> Result<()> {
        self.workbench.configure(text, read("settings", settings)?);
        self.deadline.set(Date::now() + SLICE);
        Ok(())
    }
}

/// Gives each of the workbench's questions a method that converts, asks and converts back.
macro_rules! questions {
    ($($js:ident: $name:ident($($question:ident)?) -> $answer:ident;)*) => {$(
        #[wasm_bindgen(js_class = Workbench)]
        impl JsWorkbench {
            #[wasm_bindgen(js_name = $js)]
            pub fn $name(&self $(, question: Ts<$question>)?) -> Outcome<Ts<$answer>> {
                Ok(out(&self.workbench.$name($(read::<$question>("question", question)?)?)?))
            }
        }
    )*};
}

pub(super) use questions;
