//! The printable worksheet.
