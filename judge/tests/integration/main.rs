//! The integration tests, with a module for each subject. One program builds sooner than many.

mod builds;
mod cases;
mod doubts;
mod folders;
mod generate;
mod helpers;
mod judge;
mod languages;
mod layers;
mod mistakes;
mod other_systems;
mod packages;
mod pages;
mod reports;
mod running;
mod snapshots;
mod stress;
mod support;
mod verdicts;
