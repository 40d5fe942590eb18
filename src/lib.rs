//! A desktop arcade that needs no GPU.

pub mod raster;
