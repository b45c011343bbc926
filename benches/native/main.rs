//! Times the crate, compiled natively, for `npm run bench`.
//!
//! The arguments are the job's file and any dictionaries. Each line of input asks for that job.

mod tasks;

use std::time::Instant;

use serde_json::json;
use wordglass::text::Dictionaries;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Times the one piece of a task that is given to it.
#[derive(Default)]
struct Watch {
    times: Vec<f64>,
}

impl Watch {
    fn time<T>(&mut self, work: impl FnOnce() -> wordglass::Result<T>) -> Result<T> {
        let start = Instant::now();
        let result = work()?;
        self.times.push(start.elapsed().as_secs_f64());
        Ok(result)
    }

    /// At least three runs, or fewer if they take five seconds.
    fn has_enough(&self) -> bool {
        let (total, runs): (f64, _) = (self.times.iter().sum(), self.times.len());
        total >= 5.0 || (runs >= 3 && (total >= 0.3 || runs >= 20))
    }
}

fn main() -> Result<()> {
    let mut files = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let (job, mut dictionaries) =
        (files.next().ok_or("use `npm run bench`")?, Dictionaries::default());
    for file in files {
        dictionaries.load(&std::fs::read(file)?)?;
    }
    for _ in std::io::stdin().lines() {
        let job = serde_json::from_slice(&std::fs::read(&job)?)?;
        let (mut watch, mut numbers) = (Watch::default(), Vec::new());
        while !watch.has_enough() {
            numbers = tasks::run(&job, &dictionaries, &mut watch)?;
        }
        watch.times.sort_by(f64::total_cmp);
        println!(
            "{}",
            json!({ "seconds": watch.times[watch.times.len() / 2], "numbers": numbers })
        );
    }
    Ok(())
}
