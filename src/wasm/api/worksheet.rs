//! The worksheet's question.
