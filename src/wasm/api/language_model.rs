//! Language models.

use js_sys::Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::language_model::{
    self as lm, Generation, HeldOut, LanguageModel, Lexicon, NeuralOptions, NgramOptions, Part,
    Proofreading, Scoring,
};
use crate::text::Sequences;
use crate::wasm::convert::{self, out, to_js};
use crate::{Error, Limit, Result, Stepper};

/// The options of `generate`.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct GenerateOptions {
    /// The first words of the sentence.
    start: Vec<String>,
    /// The most words to add, up to 1,000.
    length: usize,
    /// The seed of the draws.
    seed: u32,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self { start: Vec::new(), length: 30, seed: 0 }
    }
}

/// A word that may come next.
#[derive(Serialize, Tsify)]
pub struct NextWord {
    word: String,
    probability: f64,
}

/// A word that may have been meant.
#[derive(Serialize, Tsify)]
pub struct WordCorrection {
    word: String,
    /// The edits from what was typed.
    distance: usize,
    /// 0.01 for each edit, times the probability of the n-grams that have the word in them.
    score: f64,
}

/// The two sides of a split.
#[derive(Serialize, Tsify)]
pub struct TrainAndTest {
    train: Vec<Vec<String>>,
    test: Vec<Vec<String>>,
}

fn sentences(lists: &JsValue) -> Result<Part> {
    let wrong = || Error::invalid("tokenLists", "expected an array of arrays of strings");
    let lists: &Array = lists.dyn_ref().ok_or_else(wrong)?;
    Limit::Documents.check(lists.length() as usize)?;
    let (mut tokens, mut bytes) = (0, 0);
    let mut list = |list: JsValue| {
        let list: Array = list.dyn_into().map_err(|_| wrong())?;
        tokens = (list.length() as usize).saturating_add(tokens);
        Limit::Entries.check(tokens)?;
        let word = |word: JsValue| {
            let word = word.as_string().ok_or_else(wrong)?;
            bytes += word.len();
            Limit::CorpusBytes.check(bytes).map(|()| word)
        };
        list.iter().map(word).collect::<Result<Vec<_>>>()
    };
    let lists = lists.iter().map(&mut list).collect::<Result<Vec<_>>>()?;
    Ok(Part::whole(Sequences::of_lists(&lists)?.into()))
}

fn context_ids(lexicon: &Lexicon, context: Option<Array>) -> Result<Vec<u32>> {
    let words = context.map(|words| convert::strings("context", &words)).transpose()?;
    Ok(lexicon.ids(&words.unwrap_or_default()))
}

fn corpus_perplexity(model: &impl LanguageModel, text: &Part) -> Result<f64> {
    let stream = model.lexicon().stream(text)?;
    let [[score]] = Scoring::new([stream], |ngram: &[u32]| [model.probability(ngram)]).fit()?;
    defined("tokenLists", score)
}

fn defined(name: &str, score: lm::Perplexity) -> Result<f64> {
    let nothing = || Error::invalid(name, "there is no word to predict");
    (score.predictions > 0).then(|| score.value()).ok_or_else(nothing)
}

/// Both kinds of model answer the same questions, and wasm-bindgen cannot export a trait.
macro_rules! model_class {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[wasm_bindgen]
        pub struct $name(lm::$name);

        #[wasm_bindgen]
        impl $name {
            /// P(word | context). Only the last n − 1 words of the context count.
            pub fn probability(
                &self,
                #[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue,
                #[wasm_bindgen(unchecked_optional_param_type = "string[]")] context: Option<Array>,
            ) -> Result<f64> {
                let mut ngram = context_ids(self.0.lexicon(), context)?;
                ngram.push(self.0.lexicon().id(&convert::string("word", word)?));
                Ok(self.0.probability(&ngram))
            }

            /// The perplexity of one sentence, which is padded first. It may be `Infinity`.
            pub fn perplexity(
                &self,
                #[wasm_bindgen(unchecked_param_type = "string[]")] tokens: &JsValue,
            ) -> Result<f64> {
                defined("tokens", self.0.perplexity(&convert::strings("tokens", tokens)?))
            }

            /// The perplexity over all the n-grams of many sentences.
            #[wasm_bindgen(js_name = corpusPerplexity)]
            pub fn corpus_perplexity(
                &self,
                #[wasm_bindgen(unchecked_param_type = "string[][]")] lists: &JsValue,
            ) -> Result<f64> {
                corpus_perplexity(&self.0, &sentences(lists)?)
            }

            /// The first n-gram of a padded sentence that has probability 0, as it was given.
            #[wasm_bindgen(js_name = firstZero)]
            pub fn first_zero(
                &self,
                #[wasm_bindgen(unchecked_param_type = "string[]")] tokens: &JsValue,
            ) -> Result<Option<Vec<String>>> {
                let (words, order) = (convert::strings("tokens", tokens)?, self.0.lexicon().order());
                let pads = |pad: &str| vec![pad.to_owned(); order - 1];
                let place = self.0.perplexity(&words).first_zero;
                let padded = [pads(Lexicon::START), words, pads(Lexicon::END)].concat();
                Ok(place.map(|place| padded[place..place + order].to_vec()))
            }

            /// Every word that can follow a context, likeliest first.
            #[wasm_bindgen(js_name = nextWords, unchecked_return_type = "NextWord[]")]
            pub fn next_words(
                &self,
                #[wasm_bindgen(unchecked_optional_param_type = "string[]")] context: Option<Array>,
            ) -> Result<JsValue> {
                let lexicon = self.0.lexicon();
                let all = self.0.likeliest(&context_ids(lexicon, context)?, lexicon.size());
                let next = |(id, probability)| NextWord { word: lexicon.word(id).into(), probability };
                Ok(to_js(&all.into_iter().map(next).collect::<Vec<_>>()))
            }

            /// Draws the words that follow `start`, up to the end of the sentence.
            pub fn generate(&self, options: Option<Ts<GenerateOptions>>) -> Result<Vec<String>> {
                let GenerateOptions { start, length, seed } = convert::options(options)?;
                let draws = Generation::new(self.0.clone(), &start, length, seed)?.fit()?;
                let words = draws.iter().map(|draw| self.0.lexicon().word(draw.word));
                Ok(words.filter(|&word| word != Lexicon::END).map(String::from).collect())
            }

            /// The sentence, with each unknown word replaced by its best candidate if it has any.
            pub fn correct(
                &self,
                #[wasm_bindgen(unchecked_param_type = "string[]")] tokens: &JsValue,
            ) -> Result<Vec<String>> {
                let words = convert::strings("tokens", tokens)?;
                Ok(Proofreading::new(self.0.clone(), words, None)?.fit()?.0)
            }

            /// The ten best candidates for the word at `index`, known or not.
            #[wasm_bindgen(unchecked_return_type = "WordCorrection[]")]
            pub fn corrections(
                &self,
                #[wasm_bindgen(unchecked_param_type = "string[]")] tokens: &JsValue,
                #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
            ) -> Result<JsValue> {
                let words = convert::strings("tokens", tokens)?;
                let index = convert::index("index", index, words.len())?;
                let (_, ranked) = Proofreading::new(self.0.clone(), words, Some(index))?.fit()?;
                let found = ranked[index].iter().map(|found| WordCorrection {
                    word: self.0.lexicon().word(found.word).into(),
                    distance: found.distance,
                    score: found.score,
                });
                Ok(to_js(&found.collect::<Vec<_>>()))
            }

            /// `<UNK>`, and then the known words and the pads, the most frequent first.
            pub fn vocabulary(&self) -> Vec<String> {
                self.0.lexicon().spell(&self.0.lexicon().numbers().collect::<Vec<_>>())
            }
        }
    };
}

model_class! {
    /// A trained n-gram model.
    NgramModel
}

model_class! {
    /// A trained feed-forward neural language model.
    NeuralModel
}

#[wasm_bindgen]
impl NeuralModel {
    /// A word's row of the embedding table. An unknown word has that of `<UNK>`.
    pub fn embedding(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue,
    ) -> Result<Vec<f64>> {
        let row = self.0.lexicon().id(&convert::string("word", word)?);
        Ok(self.0.network.embedding(row).to_vec())
    }
}

/// Counts the n-grams of some sentences, each a list of words.
#[wasm_bindgen(js_name = ngramModel)]
pub fn ngram_model(
    #[wasm_bindgen(js_name = tokenLists, unchecked_param_type = "string[][]")] lists: &JsValue,
    options: Option<Ts<NgramOptions>>,
) -> Result<NgramModel> {
    let options = convert::options(options)?;
    lm::NgramModel::fit(&sentences(lists)?, &options).map(NgramModel)
}

/// Trains a small neural language model on some sentences, each a list of words.
#[wasm_bindgen(js_name = neuralModel)]
pub fn neural_model(
    #[wasm_bindgen(js_name = tokenLists, unchecked_param_type = "string[][]")] lists: &JsValue,
    options: Option<Ts<NeuralOptions>>,
) -> Result<NeuralModel> {
    let options = convert::options(options)?;
    lm::NeuralModel::fit(&sentences(lists)?, &options).map(NeuralModel)
}

/// Keeps a seeded share of some sentences back for a test, as the page does.
#[wasm_bindgen(js_name = trainTestSplit)]
pub fn train_test_split(
    #[wasm_bindgen(js_name = tokenLists, unchecked_param_type = "string[][]")] lists: &JsValue,
    options: Option<Ts<HeldOut>>,
) -> Result<Ts<TrainAndTest>> {
    let sides = sentences(lists)?.split(convert::options(options)?)?;
    let [train, test] = sides.map(|side| side.sentences().map(|words| side.spell(words)).collect());
    Ok(out(&TrainAndTest { train, test }))
}
